// For the vertex shaders of trees and boulders: see src/scene/scatter/batch.ts.
attribute float copy;
uniform highp usampler2D items;
uniform float shown;
// World x and z of the middle of a square where nothing stands, and half its side.
uniform vec3 clearing;
uniform vec3 sunDirection;
// Nothing may hide a highlight.
uniform bool highlighted;
uniform float stature;
uniform float conifers;

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
// As in src/scene/scatter/tree-pictures.ts.
const float FRAME = 1.1;

struct Item {
  vec3 foot;
  vec2 spot;
  float size;
  vec3 random;
};

// False if this copy is not to be drawn.
bool findItem(out Item item) {
  vec4 stored = vec4(texelFetch(items, ivec2(copy, gl_InstanceID), 0));
  item.spot = stored.xy / 65536.0 * (gridSize - 1.0);
  item.size = stored.z / 65536.0;
  item.random = fract(stored.w / vec3(65536.0, 1021.0, 31.0));
  vec2 level = blockMin.xz + item.spot * cellSize;
  item.foot = vec3(level.x, meshAt(item.spot), level.y);
  vec2 off = abs(level - clearing.xy);
  float index = float(gl_InstanceID * textureSize(items, 0).x) + copy;
  return !highlighted && index < shown && max(off.x, off.y) > clearing.z * 1.04 + treeHeight * sign(clearing.z);
}

// 0 for a broadleaf and 1 for a conifer, which takes over higher up.
float kindOf(Item tree) {
  float altitude = (tree.foot.y - landRange.x) / (landRange.y - landRange.x);
  return step(tree.random.x, conifers + 2.2 * altitude * altitude);
}

float heightOf(Item tree, float kind) {
  return treeHeight * stature * (0.55 + 0.65 * tree.size) * (1.0 + 0.25 * kind);
}

// Where a corner of the card lies among the pictures, for a tree seen from `elevation` radians.
vec2 pictureAt(vec2 corner, float kind, float elevation) {
  float row = clamp(floor(elevation / 0.5236 + 0.5), 0.0, 3.0);
  return (vec2(kind, row) + 0.5 + 0.5 * corner) / vec2(2.0, 4.0);
}
