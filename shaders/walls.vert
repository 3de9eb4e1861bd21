varying vec3 point;
varying vec3 outward;
varying float top;
varying float ground;

void main() {
  // The first sample of the strip, and the step to the next.
  vec4 strip = instanceTexel(gl_InstanceID);
  vec2 spot = min(strip.xy + position.x * strip.zw, gridSize - 1.0);
  point = topOfSample(spot);
  top = point.y;
  ground = groundAtSample(ivec2(spot));
  if (position.y > 0.0) point.y = blockMin.y;
  outward = normalize(vec3(-strip.w, 0.0, strip.z));
  gl_Position = project(point);
}
