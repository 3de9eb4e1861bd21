// Shaders work in the block's own units (see src/scene/world.ts), wherever its object stands in the scene.
// So they take the camera from `eyeAt`, and vertex shaders place a point with `project`.

// The camera's position or, if it is orthographic, the step to it from any point.
uniform vec3 eyePosition;
// From the map to the copy of it that is drawn.
uniform vec3 tileShift;

vec3 eyeAt(vec3 point) {
  return isOrthographic ? point + eyePosition : eyePosition;
}

