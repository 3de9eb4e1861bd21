// The last point that was projected, and the same as the camera sees it, under the name that three's chunks read.
vec4 projected = vec4(0.0), mvPosition = vec4(0.0);

vec4 project(vec3 point) {
  projected = vec4(point + tileShift, 1.0);
  mvPosition = modelViewMatrix * projected;
  return projectionMatrix * mvPosition;
}


// The data of an `InstancedGrid`.
uniform highp sampler2D instances;

vec4 instanceTexel(int index) {
  int width = textureSize(instances, 0).x;
  return texelFetch(instances, ivec2(index % width, index / width), 0);
}
