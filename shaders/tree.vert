// A card that faces the eye.
varying vec3 point;
varying vec2 onPicture;
// The picture's own axes in the world.
varying vec3 right, upward;
// The shares of sun and of sky, 1 for a conifer, and a random number.
varying vec4 traits;

void main() {
  Item tree;
  gl_Position = NOWHERE;
  if (!findItem(tree)) return;
  float height = tree.height;
  vec3 middle = tree.foot + vec3(0.0, 0.47 * height, 0.0);
  vec3 toEye = eyeAt(middle) - middle;
  // A tree that would fill the screen is left out.
  if (length(toEye) < 0.75 * height) return;
  toEye.y = max(toEye.y, 0.0);
  toEye = normalize(toEye + vec3(0.0, 0.0, 1e-9));
  right = normalize(vec3(toEye.z, 0.0, -toEye.x));
  upward = cross(toEye, right);
  float flip = tree.random.y < 0.5 ? -1.0 : 1.0;
  point = middle + (right * position.x * (0.85 + 0.4 * tree.random.z) + upward * position.y) * 0.5 * FRAME * height;
  right *= flip;
  onPicture = pictureAt(position.xy * vec2(flip, 1.0), tree.picture, asin(min(toEye.y, 1.0)) + 0.2 * (tree.random.z - 0.5));

  vec4 light = textureLod(lightMap, mapUv(tree.spot), 0.0);
  // A slope that is turned from the sun shades its trees, and so do their neighbours low down.
  vec2 tilt = light.rg * 2.0 - 1.0;
  float facing = dot(vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0))).xzy, sunDirection) / (0.15 + sunDirection.y);
  traits = vec4(light.b * clamp(0.25 + 0.85 * facing, 0.0, 1.25), light.a, float(tree.picture == 1.0), fract(2.0 * tree.random.y));
  gl_Position = project(point);
}
