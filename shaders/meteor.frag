varying vec2 along;

void main() {
  float width = sqrt(min(along.y * 16.0, 1.0)) * (1.0 - along.y);
  float core = fadeOut(0.0, width + 1e-4, abs(along.x));
  vec3 colour = mix(vec3(1.0, 0.35, 0.05), vec3(1.0, 0.97, 0.85), core * (1.0 - along.y));
  gl_FragColor = vec4(colour, min(2.0 * core, 1.0) * (1.0 - along.y));
}
