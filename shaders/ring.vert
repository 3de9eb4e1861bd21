// The centre's x and z, the radius, and 1 for a diamond or 0 for a circle.
uniform vec4 ring;
varying float across;

void main() {
  vec2 outward = normalize(position.xy);
  outward /= mix(1.0, abs(outward.x) + abs(outward.y), ring.w);
  across = 2.0 * length(position.xy) - 3.0;
  // The line keeps its width on screen, near or far.
  float width = 0.0022 * distance(cameraPosition, vec3(ring.x, blockMax.y * 0.5, ring.y));
  vec2 at = clamp(ring.xy + outward * (max(ring.z, 3.0 * width) + across * width), blockMin.xz, blockMax.xz);
  vec2 spot = spotAt(at.xxy);
  float top = groundAt(spot) + max(textureLod(depthMap, mapUv(spot), 0.0).r, 0.0) * lift;
  gl_Position = projectionMatrix * viewMatrix * vec4(at.x, top, at.y, 1.0);
}
