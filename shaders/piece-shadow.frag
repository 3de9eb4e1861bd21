uniform float girth;
varying vec2 offset;
varying vec2 thrown;

void main() {
  float along = clamp(dot(offset, thrown) / (dot(thrown, thrown) + 1e-6), 0.0, 1.0);
  float fallen = smoothstep(1.15, 0.5, distance(offset, along * thrown) / (girth * (1.0 - 0.3 * along)));
  float contact = smoothstep(girth + 0.14, girth - 0.08, length(offset));
  gl_FragColor = vec4(0.01, 0.02, 0.04, max(0.42 * fallen, 0.72 * contact));
}
