// The last point that was projected, under the name that three's chunks read.
vec4 mvPosition = vec4(0.0);

vec4 project(vec3 point) {
  mvPosition = modelViewMatrix * vec4(point + tileShift, 1.0);
  return projectionMatrix * mvPosition;
}

