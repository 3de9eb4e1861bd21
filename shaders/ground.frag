// The natural view. src/look/albedo.ts mixes the same colours, without the noise.
uniform float trees;

// Turns a cover weight into a ragged edge. A weight of 0 never shows.
float shows(float weight, float ragged, float softness) {
  return smoothstep(0.5 - softness, 0.5 + softness, weight + ragged * min(4.0 * weight, 1.0));
}

// `sides` are the shares of the tile as laid on along x, y and z.
vec4 facets(vec3 sides, float texels, float level) {
  vec4 sum = vec4(0.0);
  if (sides.x > 0.0) sum += sides.x * tileAt(facetMap, point.zy, texels, level).yxzw;
  if (sides.y > 0.0) sum += sides.y * tileAt(facetMap, point.xz * TURN, texels, level);
  if (sides.z > 0.0) sum += sides.z * tileAt(facetMap, point.xy, texels, level);
  return sum;
}

void main() {
  vec2 uv = mapUv(spotAt(point));
  float level = pixelLevel();
  float mapLevel = level - log2(cellSize);
  vec4 crag = tileAt(facetMap, TURN * point.xz, 560.0, level);
  vec4 light = textureLod(lightMap, uv, mapLevel);
  vec4 cover = textureLod(coverMap, uv, mapLevel);
  vec4 soil = textureLod(soilMap, uv, mapLevel);
  float depth = depthAt(uv);
  float depthPerPixel = fwidth(depth) + 1e-6;
  vec2 tilt = (light.rg * 255.0 - 128.0) / 127.0;
  float steep = length(tilt);
  float hollow = soil.b - 0.5;

  // One tile at three scales. On a cliff it is laid on from the side, as from above it would run down in streaks.
  vec3 sides = vec3(0.0, 1.0 - smoothstep(0.72, 0.84, steep), 0.0);
  sides.x = (1.0 - sides.y) * smoothstep(-0.12, 0.12, abs(tilt.x) - abs(tilt.y));
  sides.z = 1.0 - sides.y - sides.x;
  vec4 grain = tileAt(noiseMap, point.xz * TURN, 2.6 / treeHeight, level);
  vec4 chips = facets(sides, 2100.0, level);
  vec4 stones = vec4(0.0), grit = vec4(0.0), blades = vec4(0.0);
  if (level < -10.5) stones = facets(sides, 13000.0, level) * fadeOut(-11.5, -10.5, level);
  if (level < -13.5) grit = facets(sides, 80000.0, level) * fadeOut(-14.5, -13.5, level);
  if (level < -15.5) blades = tileAt(noiseMap, TURN * point.xz + point.y, 190000.0, level - 0.5) * fadeOut(-16.5, -15.5, level);
  float ragged = 0.5 * chips.w + 0.4 * stones.w + 0.2 * grit.w;
  float broken = 0.6 * crag.z * sides.y + 0.7 * chips.z + 0.55 * stones.z + 0.35 * grit.z + 0.15 * blades.x;

  float forest = shows(cover.a, 0.22 * grain.x + 0.25 * ragged, 0.07);
  float sand = shows(cover.g, 0.3 * ragged, 0.1);
  float rock = shows(cover.r, 0.75 * broken + 0.35 * ragged, 0.05);
  float scree = smoothstep(0.15, 0.5, cover.r + 0.5 * hollow + 0.45 * ragged) * min(5.0 * cover.r, 1.0);
  float snow = shows(cover.b, 0.2 * ragged - (0.3 + 1.1 * steep) * broken, 0.03);

  float wet = soil.r + 0.3 * crag.w + 0.4 * ragged;
  vec3 albedo = mix(mix(uplandColour, lowlandColour, smoothstep(0.15, 0.55, wet)), lushColour, smoothstep(0.5, 0.95, wet));
  albedo = mix(albedo, siltColour, 0.6 * smoothstep(0.1, 0.9, soil.g + 0.5 * ragged * soil.g));
  vec3 stone = rockColour;
  float ledge = 0.0;
  if (cover.r > 0.0) {
    float bed = point.y / exaggeration + (0.006 - 0.005 * banding) * crag.w + 0.0005 * chips.z + (0.3 - 0.29 * banding) * point.x;
    vec4 thin = tileAt(noiseMap, vec2(bed, 0.04 * (point.x + point.z)), 1500.0, level);
    // From near, the edge of a bed is sharp.
    thin.x = mix(thin.x, clamp(6.0 * thin.x + 3.0 * stones.z, -0.3, 0.3), fadeOut(-13.0, -11.0, level));
    ledge = banding * smoothstep(0.25, 0.7, steep) * thin.x;
    stone = bedColour(bed, level + 8.0) * (1.0 + 0.9 * ledge);
  }
  albedo = mix(albedo, mix(stone, rockColour, 0.4) * 0.85, 0.6 * scree);
  albedo *= 1.0 + 0.4 * chips.w + 0.55 * stones.w + 0.7 * grit.w + 0.6 * grit.z + 0.9 * blades.x;
  albedo *= 1.0 + 0.35 * crag.w;
  float heath = smoothstep(0.07, 0.17, 0.35 * crag.w - 0.45 * chips.w + 0.3 * grain.y + 0.45 * stones.w + 0.25 * grit.z - 0.1 * soil.g);
  albedo = mix(albedo, forestColour * (1.2 + 1.5 * grit.w + blades.w), 0.55 * heath * trees);
  albedo = mix(albedo, uplandColour * (1.0 + blades.y), 0.6 * smoothstep(0.06, 0.25, 0.6 * grit.w - 0.7 * stones.w + 0.2 * blades.z));
  // From afar a wood is its crowns; from within it is the floor between them.
  float crowns = smoothstep(-13.5, -11.5, level);
  vec3 wood = mix(mix(forestColour, uplandColour, 0.22) * (1.0 + stones.w + 1.4 * grit.w), forestColour * (0.9 + 1.1 * grain.x + 0.6 * crag.w), crowns);
  forest *= trees;
  albedo = mix(albedo, wood, forest);
  albedo = mix(albedo, sandColour * (0.8 + 0.15 * ragged), sand);
  albedo = mix(albedo, stone * max(1.0 + (0.4 + 0.6 * air) * (1.25 * broken + 0.45 * ragged) - 0.5 * hollow, 0.25), rock);
  // Ground is dark where the water laps it.
  albedo *= 1.0 - 0.35 * smoothstep(-0.03, 0.0, depth * murk) * min(8.0 * soil.a, 1.0);
  albedo = mix(albedo, snowColour, snow);

  float rough = mix(0.1 + 0.35 * steep + 0.25 * scree, 0.4 + 0.9 * air, rock) * (1.0 - 0.7 * max(snow, sand));
  float leafy = 0.9 * forest * crowns * (1.0 - max(rock, snow));
  vec2 bump = (0.7 * crag.xy * sides.y + 1.0 * chips.xy) * rough + (0.7 * stones.xy + 0.7 * grit.xy) * (0.18 + 0.8 * rough) + grain.zw * leafy;
  vec3 normal = normalize(vec3(tilt * (1.0 - 0.7 * ledge * rock) + bump, sqrt(max(1.0 - steep * steep, 0.01))).xzy);
  vec3 colour = albedo * lightOn(normal, smoothstep(0.1, 0.9, light.b + 2.0 * light.b * (1.0 - light.b) * broken), light.a * 1.15 * (1.0 + 0.8 * broken * rock));

  float flooded = smoothstep(-0.5, 0.5, depth / depthPerPixel);
  if (flooded > 0.0) colour = mix(colour, waterOver(colour, max(depth, 0.0), soil.a, light, tilt, uv, level), flooded);
  gl_FragColor = withHighlight(finish(colour, point), uv);
}
