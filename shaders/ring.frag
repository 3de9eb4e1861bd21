uniform vec3 tint;
varying float across;

void main() {
  // A dark edge keeps the line readable on snow and sand.
  float edge = smoothstep(0.45, 0.75, abs(across));
  gl_FragColor = vec4(encode(tint * (1.0 - edge)).rgb, 1.0 - 0.6 * edge);
}
