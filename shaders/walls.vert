// The first sample of the strip, and the step to the next.
attribute vec4 strip;
varying vec3 point;
// From the map to the copy of it that is drawn.
varying vec3 tileShift;
varying vec3 outward;
varying float top;
varying float ground;

void main() {
  vec2 spot = min(strip.xy + position.x * strip.zw, gridSize - 1.0);
  point = topOfSample(spot);
  top = point.y;
  ground = groundAtSample(ivec2(spot));
  if (position.y > 0.0) point.y = blockMin.y;
  outward = normalize(vec3(-strip.w, 0.0, strip.z));
  tileShift = modelMatrix[3].xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(point + tileShift, 1.0);
}
