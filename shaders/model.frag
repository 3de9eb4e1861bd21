uniform vec3 modelColour;
varying vec3 point;
varying vec3 offset;
varying vec3 traits;

void main() {
  vec3 normal = normalize(cross(dFdx(offset), dFdy(offset)));
  gl_FragColor = finish(modelColour * (0.85 + 0.3 * traits.z) * lightOn(normal, traits.x, traits.y), point);
}
