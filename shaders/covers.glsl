// The share of each cover under a pixel. Its constants, in capitals, are those of src/look/covers.ts.
// The bare numbers here shape only the noise, which the exported maps leave out.
uniform sampler2D screeMap;
uniform bool hasScree;
uniform sampler2D pavingMap;
uniform bool hasPaving;
// 1 where crags are painted on, and 0 on a terrain that has them in its heights.
uniform float paintedCrags;

// What is known of the ground under this pixel.
vec4 cover, soil;
vec2 tilt;
float level, steep, hollow, fallen, paved;

// Noise, from coarse to fine. In a tile of rock, xy is its tilt, z its height and w a mottling.
vec4 crag, grain, chips, stones, grit, blades;
// The shares of a tile as laid on along x, y and z.
vec3 sides;
// Sums over all scales, of the mottling and of the height.
float ragged, broken;

float fadeIn(vec2 edge, float weight) {
  return smoothstep(0.0, 1.0, (weight - edge.x) / (edge.y - edge.x));
}

vec4 facets(float texels) {
  vec4 sum = vec4(0.0);
  if (sides.x > 0.0) sum += sides.x * tileAt(facetMap, point.zy, texels, level).yxzw;
  if (sides.y > 0.0) sum += sides.y * tileAt(facetMap, point.xz * TURN, texels, level);
  if (sides.z > 0.0) sum += sides.z * tileAt(facetMap, point.xy, texels, level);
  return sum;
}

void readNoise() {
  // One tile at several scales. On a cliff it is laid on from the side, as from above it would run down in streaks.
  sides = vec3(0.0, 1.0 - smoothstep(0.72, 0.84, steep), 0.0);
  sides.x = (1.0 - sides.y) * smoothstep(-0.12, 0.12, abs(tilt.x) - abs(tilt.y));
  sides.z = 1.0 - sides.y - sides.x;
  crag = tileAt(facetMap, TURN * point.xz, 560.0, level);
  grain = tileAt(noiseMap, point.xz * TURN, 2.6 / treeHeight, level);
  chips = facets(2100.0);
  // Finer tiles are smaller than a cell, and so claim nothing of the heights.
  crag.xyz *= paintedCrags;
  chips.xyz *= paintedCrags;
  stones = grit = blades = vec4(0.0);
  if (level < -10.5) stones = facets(13000.0) * fadeOut(-11.5, -10.5, level);
  if (level < -13.5) grit = facets(80000.0) * fadeOut(-14.5, -13.5, level);
  if (level < -15.5) blades = tileAt(noiseMap, TURN * point.xz + point.y, 190000.0, level - 0.5) * fadeOut(-16.5, -15.5, level);
  ragged = 0.5 * chips.w + 0.4 * stones.w + 0.2 * grit.w;
  broken = 0.6 * crag.z * sides.y + 0.7 * chips.z + 0.55 * stones.z + 0.35 * grit.z + 0.15 * blades.x;
}

// Turns a weight into a ragged edge. A weight of 0 never shows.
float shows(vec2 edge, float weight, float shift) {
  return fadeIn(edge, weight + shift * min(4.0 * weight, 1.0));
}

// Moves the edges between parched, middling and lush ground.
float wetness() {
  return soil[LUSH_CHANNEL] + 0.3 * crag.w + 0.4 * ragged;
}

float lushCover() {
  return fadeIn(LUSH_EDGE, wetness());
}

float siltCover() {
  return fadeIn(SILT_EDGE, soil[SILT_CHANNEL] * (1.0 + 0.5 * ragged));
}

float rubbleCover() {
  float weight = cover[RUBBLE_CHANNEL];
  return fadeIn(RUBBLE_EDGE, weight + RUBBLE_IN_HOLLOWS * hollow + 0.45 * ragged) * min(RUBBLE_ONSET * weight, 1.0);
}

float forestCover() {
  return shows(FOREST_EDGE, cover[FOREST_CHANNEL], 0.22 * grain.x + 0.25 * ragged);
}

float screeCover() {
  return shows(SCREE_EDGE, fallen, 0.3 * ragged + 0.4 * broken);
}

float sandCover() {
  return shows(SAND_EDGE, cover[SAND_CHANNEL], 0.3 * ragged);
}

float rockCover() {
  return shows(ROCK_EDGE, cover[ROCK_CHANNEL], 0.75 * broken + 0.35 * ragged);
}

float snowCover() {
  return shows(SNOW_EDGE, cover[SNOW_CHANNEL], 0.2 * ragged - (0.3 + 1.1 * steep) * broken);
}

float pavingCover() {
  return shows(PAVING_EDGE, paved, 0.1 * ragged);
}

// Frays the soft edge of a material's own mask, and leaves 0 and 1 as they are.
float frayed(float share) {
  return clamp(share + 4.0 * share * (1.0 - share) * (0.7 * ragged + 0.3 * broken), 0.0, 1.0);
}
