// The natural view: a function for each material of src/look/materials.ts, which holds the constants in capitals.
// The bare numbers here shape only the noise, which the exported maps leave out.
uniform float trees;
uniform sampler2D screeMap;
uniform bool hasScree;
uniform sampler2D pavingMap;
uniform bool hasPaving;
// 1 where crags are painted on, and 0 on a terrain that has them in its heights.
uniform float paintedCrags;

// What is known of the ground under this pixel.
vec4 cover, soil;
vec2 tilt;
float level, steep, hollow, fallen;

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

vec3 meadow() {
  float shift = 0.3 * crag.w + 0.4 * ragged;
  vec3 albedo = mix(uplandColour, lowlandColour, fadeIn(LOWLAND_EDGE, soil[LOWLAND_CHANNEL] + shift));
  return mix(albedo, lushColour, fadeIn(LUSH_EDGE, soil[LUSH_CHANNEL] + shift));
}

// The colour of the bed of rock here, and how far it juts out.
vec3 bedrock(out float ledge) {
  ledge = 0.0;
  if (cover[ROCK_CHANNEL] == 0.0) return rockColour;
  if (paintedCrags == 0.0) {
    float slope = steep / sqrt(max(1.0 - steep * steep, 1e-4)) / exaggeration;
    float face = BEDS_DARKEST_FACE * fadeIn(BEDS_FACE_EDGE, slope);
    return mix(mix(strataColour, rockColour, BEDS_PLAIN), strataColour, face) * (1.0 + 0.5 * crag.w + 0.9 * chips.w + 0.3 * grain.y);
  }
  float dip = mix(BEDS_DIP.x, BEDS_DIP.y, banding);
  float bed = point.y / exaggeration + (0.006 - 0.005 * banding) * crag.w + 0.0005 * chips.z + dip * point.x;
  vec4 thin = tileAt(noiseMap, vec2(bed, 0.04 * (point.x + point.z)), 1500.0, level);
  // From near, the edge of a bed is sharp.
  thin.x = mix(thin.x, clamp(6.0 * thin.x + 3.0 * stones.z, -0.3, 0.3), fadeOut(-13.0, -11.0, level));
  ledge = banding * smoothstep(0.25, 0.7, steep) * thin.x;

  vec4 thick = textureLod(noiseMap, vec2(bed * BEDS_COUNT, 0.5) / 256.0, level + 8.0);
  vec3 bold = mix(strataColour, rockColour, fadeIn(BEDS_PALE_EDGE, thick.x));
  bold = mix(bold, sandColour, BEDS_SANDIEST * fadeIn(BEDS_SANDY_EDGE, thick.y));
  return mix(mix(strataColour, rockColour, BEDS_PLAIN), bold, banding) * (1.0 + 0.9 * ledge);
}

// Each of these lays its material over `albedo`, and most give the share that it covers.

void laySilt(inout vec3 albedo) {
  albedo = mix(albedo, siltColour, SILT_OPACITY * fadeIn(SILT_EDGE, soil[SILT_CHANNEL] * (1.0 + 0.5 * ragged)));
}

float layRubble(inout vec3 albedo, vec3 stone) {
  float weight = cover[RUBBLE_CHANNEL];
  float share = fadeIn(RUBBLE_EDGE, weight + RUBBLE_IN_HOLLOWS * hollow + 0.45 * ragged) * min(RUBBLE_ONSET * weight, 1.0);
  albedo = mix(albedo, mix(stone, rockColour, RUBBLE_WEATHERING) * RUBBLE_SHADE, RUBBLE_OPACITY * share);
  return share;
}

// Mottles open ground, with patches of heath and of dry grass.
void layHeath(inout vec3 albedo) {
  albedo *= 1.0 + 0.4 * chips.w + 0.55 * stones.w + 0.7 * grit.w + 0.6 * grit.z + 0.9 * blades.x;
  albedo *= 1.0 + 0.35 * crag.w;
  float heath = smoothstep(0.07, 0.17, 0.35 * crag.w - 0.45 * chips.w + 0.3 * grain.y + 0.45 * stones.w + 0.25 * grit.z - 0.1 * soil[SILT_CHANNEL]);
  albedo = mix(albedo, forestColour * (1.2 + 1.5 * grit.w + blades.w), 0.55 * heath * trees);
  albedo = mix(albedo, uplandColour * (1.0 + blades.y), 0.6 * smoothstep(0.06, 0.25, 0.6 * grit.w - 0.7 * stones.w + 0.2 * blades.z));
}

// From afar a wood is its crowns; from within it is the floor between them. Gives the share of crowns.
float layForest(inout vec3 albedo) {
  float share = trees * shows(FOREST_EDGE, cover[FOREST_CHANNEL], 0.22 * grain.x + 0.25 * ragged);
  float crowns = smoothstep(-13.5, -11.5, level);
  vec3 litter = mix(forestColour, uplandColour, 0.22) * (1.0 + stones.w + 1.4 * grit.w);
  albedo = mix(albedo, mix(litter, forestColour * (FOREST_SHADE + 1.1 * grain.x + 0.6 * crag.w), crowns), share);
  return share * crowns;
}

float layScree(inout vec3 albedo) {
  float share = shows(SCREE_EDGE, fallen, 0.3 * ragged + 0.4 * broken);
  float speckle = 0.45 * chips.w + 0.3 * grain.y + 0.6 * stones.z + 1.2 * grit.z + 0.6 * blades.x;
  albedo = mix(albedo, mix(rockColour, sandColour, SCREE_DUST) * (SCREE_SHADE + speckle), share);
  return share;
}

float laySand(inout vec3 albedo) {
  float share = shows(SAND_EDGE, cover[SAND_CHANNEL], 0.3 * ragged);
  albedo = mix(albedo, sandColour * (SAND_SHADE + 0.15 * ragged), share);
  return share;
}

float layRock(inout vec3 albedo, vec3 stone) {
  float share = shows(ROCK_EDGE, cover[ROCK_CHANNEL], 0.75 * broken + 0.35 * ragged);
  float relief = (0.4 + 0.6 * air) * (1.25 * broken + 0.45 * ragged);
  albedo = mix(albedo, stone * max(1.0 + relief - ROCK_IN_HOLLOWS * hollow, 0.25), share);
  return share;
}

float laySnow(inout vec3 albedo) {
  float share = shows(SNOW_EDGE, cover[SNOW_CHANNEL], 0.2 * ragged - (0.3 + 1.1 * steep) * broken);
  albedo = mix(albedo, snowColour, share);
  return share;
}

float layPaving(inout vec3 albedo, float weight) {
  float share = shows(PAVING_EDGE, weight, 0.1 * ragged);
  float speckle = 0.12 * chips.w + 0.25 * stones.w + 0.5 * grit.z + 0.4 * blades.x;
  albedo = mix(albedo, mix(sandColour, rockColour, PAVING_GRAVEL) * (PAVING_SHADE + speckle), share);
  return share;
}

void main() {
  vec2 uv = mapUv(spotAt(point));
  level = pixelLevel();
  float mapLevel = level - log2(cellSize);
  vec4 light = textureLod(lightMap, uv, mapLevel);
  cover = textureLod(coverMap, uv, mapLevel);
  soil = textureLod(soilMap, uv, mapLevel);
  fallen = hasScree ? textureLod(screeMap, uv, mapLevel)[SCREE_CHANNEL] : 0.0;
  float depth = depthAt(uv);
  float depthPerPixel = fwidth(depth) + 1e-6;
  tilt = (light.rg * 255.0 - 128.0) / 127.0;
  steep = length(tilt);
  hollow = soil.b - 0.5;
  readNoise();

  float ledge;
  vec3 stone = bedrock(ledge);
  vec3 albedo = meadow();
  laySilt(albedo);
  float rubble = layRubble(albedo, stone);
  layHeath(albedo);
  float crowns = layForest(albedo);
  float scree = layScree(albedo);
  float sand = laySand(albedo);
  float rock = layRock(albedo, stone);
  // Ground is dark where the water laps it.
  albedo *= 1.0 - 0.35 * smoothstep(-0.03, 0.0, depth * murk) * min(8.0 * soil.a, 1.0);
  float snow = laySnow(albedo);
  float paving = hasPaving ? layPaving(albedo, textureLod(pavingMap, uv, mapLevel)[PAVING_CHANNEL]) : 0.0;

  float rough = mix(0.1 + 0.35 * steep + 0.25 * max(rubble, scree), 0.4 + 0.9 * air, rock) * (1.0 - 0.7 * max(max(snow, sand), paving));
  float leafy = 0.9 * crowns * (1.0 - max(rock, snow));
  vec2 bump = (0.7 * crag.xy * sides.y + chips.xy) * rough + 0.7 * (stones.xy + grit.xy) * (0.18 + 0.8 * rough) + grain.zw * leafy;
  vec3 normal = normalize(vec3(tilt * (1.0 - 0.7 * ledge * rock) + bump, sqrt(max(1.0 - steep * steep, 0.01))).xzy);
  vec3 colour = albedo * lightOn(normal, smoothstep(0.1, 0.9, light.b + 2.0 * light.b * (1.0 - light.b) * broken), light.a * 1.15 * (1.0 + 0.8 * broken * rock));

  float flooded = smoothstep(-0.5, 0.5, depth / depthPerPixel);
  if (flooded > 0.0) colour = mix(colour, waterOver(colour, max(depth, 0.0), soil.a, light, tilt, uv, level), flooded);
  gl_FragColor = withHighlight(finish(colour, point + tileShift), uv);
}
