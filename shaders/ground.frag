// The natural view. src/scene/coats.ts writes LAY_COATS, a call for each of the recipe's materials, and its uniforms.
uniform vec3 coatColours[COATS];
uniform float coatVariations[COATS];
uniform float coatOpacities[COATS];
uniform mediump sampler2DArray coatMasks;

void main() {
  vec2 uv = mapUv(spotAt(point));
  level = pixelLevel();
  float mapLevel = level - log2(cellSize);
  vec4 light = textureLod(lightMap, uv, mapLevel);
  cover = textureLod(coverMap, uv, mapLevel);
  soil = textureLod(soilMap, uv, mapLevel);
  fallen = hasScree ? textureLod(screeMap, uv, mapLevel)[SCREE_CHANNEL] : 0.0;
  paved = hasPaving ? textureLod(pavingMap, uv, mapLevel)[PAVING_CHANNEL] : 0.0;
  float depth = depthAt(uv);
  float depthPerPixel = fwidth(depth) + 1e-6;
  tilt = (light.rg * 255.0 - 128.0) / 127.0;
  steep = length(tilt);
  hollow = soil.b - 0.5;
  readNoise();

  startGround();
  LAY_COATS
  // Ground is dark where the water laps it.
  vec3 albedo = groundColour * (1.0 - 0.35 * smoothstep(-0.03, 0.0, depth * murk) * min(8.0 * soil.a, 1.0) * (1.0 - dry));

  vec2 bump = (0.7 * crag.xy * sides.y + chips.xy) * rough + 0.7 * (stones.xy + grit.xy) * (0.18 + 0.8 * rough) + grain.zw * leafy;
  vec3 normal = normalize(vec3(tilt * (1.0 - 0.7 * bedLedge * rocky) + bump, sqrt(max(1.0 - steep * steep, 0.01))).xzy);
  vec3 colour = albedo * lightOn(normal, smoothstep(0.1, 0.9, light.b + 2.0 * light.b * (1.0 - light.b) * broken), light.a * 1.15 * (1.0 + 0.8 * broken * rocky));

  float flooded = smoothstep(-0.5, 0.5, depth / depthPerPixel);
  if (flooded > 0.0) colour = mix(colour, waterOver(colour, max(depth, 0.0), soil.a, light, tilt, uv, level), flooded);
  gl_FragColor = withHighlight(finish(colour, point + tileShift), uv);
}
