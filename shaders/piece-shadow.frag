uniform float girth;
varying vec2 offset;
varying vec2 thrown;

void main() {
  float along = clamp(dot(offset, thrown) / (dot(thrown, thrown) + 1e-6), 0.0, 1.0);
  float fallen = fadeOut(0.5, 1.15, distance(offset, along * thrown) / (girth * (1.0 - 0.3 * along)));
  float contact = fadeOut(girth - 0.08, girth + 0.14, length(offset));
  gl_FragColor = vec4(0.01, 0.02, 0.04, max(0.42 * fallen, 0.72 * contact));
}
