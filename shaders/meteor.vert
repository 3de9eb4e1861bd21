// A streak from `head` to `tail`, turned to face the camera.
uniform vec3 head;
uniform vec3 tail;
uniform float girth;
varying vec2 along;

void main() {
  along = vec2(position.x * 2.0 - 1.0, position.y);
  vec3 centre = mix(head, tail, position.y);
  vec3 side = normalize(cross(tail - head, cameraPosition - centre));
  gl_Position = projectionMatrix * viewMatrix * vec4(centre + side * along.x * girth, 1.0);
}
