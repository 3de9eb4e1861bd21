varying vec3 point;

const float LAST = 32.0;

void main() {
  // First column, first row and stride of the patch.
  vec4 placement = instanceTexel(2 * gl_InstanceID);
  // Strides along the west, east, north and south edges.
  vec4 seams = instanceTexel(2 * gl_InstanceID + 1);
  vec2 spot = placement.xy + position.xy * placement.z;
  // An edge's vertices move onto those of a coarser neighbour, which leaves no crack.
  vec2 snap = vec2(
    position.y == 0.0 ? seams.z : position.y == LAST ? seams.w : 1.0,
    position.x == 0.0 ? seams.x : position.x == LAST ? seams.y : 1.0
  );
  point = topOfSample(min(floor(spot / snap) * snap, gridSize - 1.0));
  gl_Position = project(point);
}
