varying vec3 sight;
varying vec2 offCentre;

void main() {
  offCentre = position.xy + projectionMatrix[2].xy;
  vec3 inView = vec3(offCentre / vec2(projectionMatrix[0].x, projectionMatrix[1].y), -1.0);
  sight = inView * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
