// First column, first row and stride of the patch.
attribute vec4 placement;
// Strides along the west, east, north and south edges.
attribute vec4 seams;
varying vec3 point;
// From the map to the copy of it that is drawn.
varying vec3 tileShift;

const float LAST = 32.0;

void main() {
  vec2 spot = placement.xy + position.xy * placement.z;
  // An edge's vertices move onto those of a coarser neighbour, which leaves no crack.
  vec2 snap = vec2(
    position.y == 0.0 ? seams.z : position.y == LAST ? seams.w : 1.0,
    position.x == 0.0 ? seams.x : position.x == LAST ? seams.y : 1.0
  );
  point = topOfSample(min(floor(spot / snap) * snap, gridSize - 1.0));
  tileShift = modelMatrix[3].xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(point + tileShift, 1.0);
}
