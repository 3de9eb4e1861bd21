varying vec3 sight;
varying vec2 offCentre;
// 0 where the block is seen from above, as a model on a table; 1 where it is seen as a landscape.
varying float outdoors;

void main() {
  offCentre = position.xy + projectionMatrix[2].xy;
  vec3 inView = vec3(offCentre / vec2(projectionMatrix[0].x, projectionMatrix[1].y), -1.0);
  sight = inView * mat3(viewMatrix);
  float downward = viewMatrix[1].z;
  float near = fadeOut(0.9, 1.15, length(cameraPosition)) * fadeOut(0.5, 0.7, downward);
  outdoors = max(fadeOut(0.3, 0.4, downward), near);
  gl_Position = vec4(position.xy * float(OPEN_AIR == (outdoors > 0.0)), 1.0, 1.0);
}
