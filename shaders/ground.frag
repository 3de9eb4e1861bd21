// The natural view. src/look/albedo.ts mixes the same colours, without the noise.
uniform float trees;

// Turns a cover weight into a ragged edge. A weight of 0 never shows.
float shows(float weight, float ragged, float softness) {
  return smoothstep(0.5 - softness, 0.5 + softness, weight + ragged * min(4.0 * weight, 1.0));
}

void main() {
  vec2 uv = mapUv(spotAt(point));
  float level = pixelLevel();
  float mapLevel = level - log2(cellSize);
  vec4 light = textureLod(lightMap, uv, mapLevel - 0.3);
  vec4 cover = textureLod(coverMap, uv, mapLevel);
  vec4 soil = textureLod(soilMap, uv, mapLevel);
  float depth = depthAt(uv);
  float depthPerPixel = fwidth(depth) + 1e-6;
  vec2 tilt = (light.rg * 255.0 - 128.0) / 127.0;
  float steep = length(tilt);
  float hollow = soil.b - 0.5;

  // Four scales of one tile. On a cliff it is laid on from the side, as from above it would run down in streaks.
  vec4 crag = tileAt(cragMap, TURN * point.xz, 640.0, level);
  vec4 grain = tileAt(noiseMap, point.xz * TURN, 2.6 / treeHeight, level);
  bool cliff = steep + 0.5 * crag.w > 0.62;
  vec2 face = !cliff ? TURN * point.zx : vec2(abs(tilt.x) + 0.8 * crag.z > abs(tilt.y) ? point.z : point.x, point.y * 0.7);
  vec4 chips = tileAt(cragMap, face, 3100.0, level);
  vec4 stones = vec4(0.0), grit = vec4(0.0);
  if (level < -11.0) stones = tileAt(cragMap, face.yx, 21000.0, level) * smoothstep(-11.0, -12.0, level);
  if (level < -14.0) grit = tileAt(cragMap, TURN * face, 170000.0, level) * smoothstep(-14.0, -15.0, level);
  float ragged = 0.5 * chips.w + 0.4 * stones.w + 0.2 * grit.w;
  float broken = 0.6 * crag.z + 0.6 * chips.z + 0.35 * stones.z + 0.15 * grit.z;

  float forest = shows(cover.a, 0.22 * grain.x + 0.25 * ragged, 0.07);
  float sand = shows(cover.g, 0.3 * ragged, 0.1);
  float rock = shows(cover.r, 0.55 * broken + 0.3 * ragged, 0.07);
  float scree = smoothstep(0.15, 0.5, cover.r + 0.5 * hollow + 0.45 * ragged) * min(5.0 * cover.r, 1.0);
  float snow = shows(cover.b, 0.2 * ragged - 0.6 * broken, 0.04);

  float wet = soil.r + 0.3 * crag.w + 0.4 * ragged;
  vec3 albedo = mix(mix(uplandColour, lowlandColour, smoothstep(0.15, 0.55, wet)), lushColour, smoothstep(0.5, 0.95, wet));
  albedo = mix(albedo, siltColour, 0.6 * smoothstep(0.1, 0.9, soil.g + 0.5 * ragged * soil.g));
  vec3 stone = rockColour;
  if (cover.r > 0.0) stone = bedColour(point.y / exaggeration + 0.003 * crag.w + 0.0012 * chips.z + 0.012 * point.x, level + 7.4);
  albedo = mix(albedo, mix(stone, rockColour, 0.4) * 0.85, 0.6 * scree);
  albedo *= 1.0 + 0.25 * chips.w + 0.4 * stones.w + 0.6 * grit.w + 0.5 * grit.z;
  // From afar a wood is its crowns; from within it is the floor between them.
  float crowns = smoothstep(-13.5, -11.5, level);
  vec3 wood = mix(mix(forestColour, uplandColour, 0.22) * (1.0 + stones.w + 1.4 * grit.w), forestColour * (0.9 + 1.1 * grain.x + 0.6 * crag.w), crowns);
  forest *= trees;
  albedo = mix(albedo, wood, forest);
  albedo = mix(albedo, sandColour * (0.8 + 0.15 * ragged), sand);
  albedo = mix(albedo, stone * max(1.0 + (0.4 + 0.6 * air) * (0.9 * broken + 0.45 * ragged) - 0.5 * hollow, 0.2), rock);
  // Ground is dark where the water laps it.
  albedo *= 1.0 - 0.35 * smoothstep(-0.03, 0.0, depth * murk) * min(8.0 * soil.a, 1.0);
  albedo = mix(albedo, snowColour * 0.8, snow);

  float rough = mix(0.1 + 0.35 * steep + 0.25 * scree, 0.5 + 0.55 * air, rock) * (1.0 - 0.7 * max(snow, sand));
  float leafy = 0.9 * forest * crowns * (1.0 - max(rock, snow));
  vec2 bump = (0.6 * crag.xy + 0.85 * chips.yx) * rough + (0.7 * stones.xy + 0.7 * grit.xy) * (0.18 + 0.8 * rough) + grain.zw * leafy;
  vec3 normal = normalize(vec3(tilt + bump, sqrt(max(1.0 - steep * steep, 0.01))).xzy);
  vec3 colour = albedo * lightOn(normal, light.b, light.a * 1.15 * (1.0 + 0.8 * broken * rock));

  float flooded = smoothstep(-0.5, 0.5, depth / depthPerPixel);
  if (flooded > 0.0) colour = mix(colour, waterOver(colour, max(depth, 0.0), soil.a, light, tilt, uv, level), flooded);
  gl_FragColor = withHighlight(finish(colour, point), uv);
}
