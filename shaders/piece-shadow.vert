// From the foot of the piece, in its own size.
varying vec2 offset;
// Where the shadow of its top falls.
varying vec2 thrown;

uniform vec3 sunDirection;
uniform float stature;

void main() {
  float size = length(instanceMatrix[0].xyz);
  thrown = -sunDirection.xz * stature * 0.55;
  offset = 0.5 * thrown + position.xz * 1.5;
  vec3 point = onBoard(instanceMatrix[3].xz + offset * size);
  // Moved toward the eye, which keeps its place on screen and clears the ground's mesh.
  point += normalize(cameraPosition - point) * 0.5 * board.z;
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}
