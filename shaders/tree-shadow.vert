// A tree's picture, laid on the ground away from the sun.
varying vec2 onPicture;
varying float darkness;

void main() {
  Item tree;
  gl_Position = NOWHERE;
  if (!findItem(tree)) return;
  float height = tree.height;
  float away = distance(eyeAt(tree.foot), tree.foot) / height;
  darkness = 0.55 * fadeOut(200.0, 330.0, away) * textureLod(lightMap, mapUv(tree.spot), 0.0).b;
  if (darkness < 0.02) return;

  float rise = max(sunDirection.y, 0.4);
  vec2 along = -normalize(sunDirection.xz + 1e-6);
  float reach = (0.5 * sqrt(1.0 - rise * rise) + 0.5 * FRAME * position.y) / rise;
  vec2 level = tree.foot.xz + (along * reach + vec2(-along.y, along.x) * 0.5 * FRAME * position.x) * height;
  level = clamp(level, blockMin.xz, blockMax.xz);
  vec3 point = vec3(level.x, meshAt(spotAt(level.xxy)), level.y);
  // Moved toward the eye, which keeps its place on screen and clears the ground's mesh.
  point = mix(point, eyeAt(point), min(0.35 / away, 0.2));
  onPicture = pictureAt(position.xy, tree.picture, asin(rise));
  gl_Position = project(point);
}
