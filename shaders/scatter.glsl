// For the vertex shaders of the scatter: see src/scene/scatter/batch.ts and src/look/planting.ts.
attribute float copy;
uniform highp sampler2D items;
uniform float shown;
// World x and z of the middle of a square where nothing stands, and half its side.
uniform vec3 clearing;
uniform vec3 sunDirection;
// Nothing may hide a highlight.
uniform bool highlighted;
// The items were placed on an earlier ground.
uniform bool stale;

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
// As in src/scene/scatter/tree-pictures.ts.
const float FRAME = 1.1;

struct Item {
  vec3 foot;
  vec2 spot;
  float height;
  // Radians, clockwise from north.
  float turn;
  float picture;
  vec3 random;
};

// False if this copy is not to be drawn.
bool findItem(out Item item) {
  vec4 stored = texelFetch(items, ivec2(copy, gl_InstanceID), 0);
  float degrees = mod(stored.w, 512.0);
  item.spot = stored.xy * (gridSize - 1.0);
  item.height = stored.z;
  item.turn = radians(degrees);
  item.picture = mod(floor(stored.w / 512.0), 4.0);
  item.random = fract(degrees * vec3(0.618, 1.7549, 2.5698));
  vec2 level = blockMin.xz + item.spot * cellSize;
  item.foot = vec3(level.x, meshAt(item.spot), level.y);
  if (stale) {
    vec3 bareness = textureLod(coverMap, mapUv(item.spot), 0.0).rgb;
    bool isStripped = stored.w >= 2048.0 && any(greaterThan(bareness, vec3(0.75)));
    if (isStripped || textureLod(depthMap, mapUv(item.spot), 0.0).r > 0.0) return false;
  }
  vec2 off = abs(level - clearing.xy);
  float index = float(gl_InstanceID * textureSize(items, 0).x) + copy;
  return !highlighted && index < shown && max(off.x, off.y) > clearing.z * 1.04 + item.height * sign(clearing.z);
}

// East and south, turned clockwise as seen from above.
vec2 turned(vec2 level, float turn) {
  return mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * level;
}

// Where a corner of the card lies among the pictures, for a tree seen from `elevation` radians.
vec2 pictureAt(vec2 corner, float picture, float elevation) {
  float row = clamp(floor(elevation / 0.5236 + 0.5), 0.0, 3.0);
  return (vec2(picture, row) + 0.5 + 0.5 * corner) / vec2(3.0, 4.0);
}
