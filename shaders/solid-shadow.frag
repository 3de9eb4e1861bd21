varying vec3 traits;

void main() {
  gl_FragColor = vec4(vec3(0.03, 0.06, 0.08) * air, (0.85 - 0.3 * air) * traits.x);
}
