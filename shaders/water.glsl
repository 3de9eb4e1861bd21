// Water and the highlight, for both programs that draw the ground. WATER_ constants are in src/look/covers.ts.
uniform float time;
uniform bool highlighted;
uniform sampler2D highlightMap;
uniform vec3 mirroredGround, mirroredForest, mirroredRock, mirroredSnow;
varying vec3 point;

const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);

// The side of a pixel on the ground, as a power of 2. It favours the short side, so ground seen at a slant stays sharp.
float pixelLevel() {
  vec3 across = dFdx(point), down = dFdy(point);
  vec2 sides = log2(vec2(dot(across, across), dot(down, down)) + 1e-20);
  return 0.3 * max(sides.x, sides.y) + 0.2 * min(sides.x, sides.y) - 0.35;
}

// A tile, -0.5 to 0.5, with `texels` texels in a unit of the world.
vec4 tileAt(sampler2D tile, vec2 at, float texels, float level) {
  return textureLod(tile, at * texels / 256.0, level + log2(texels)) - 0.5;
}

// Metres of water; below 0 on dry ground.
float depthAt(vec2 uv) {
  float depth = textureLod(depthMap, uv, 0.0).r;
  return awaitsWater(point.xz) ? min(depth, textureLod(depthBefore, uv, 0.0).r) : depth;
}

vec4 withHighlight(vec4 shown, vec2 uv) {
  if (!highlighted) return shown;
  vec3 tint = vec3(1.0, 0.25, 0.55) * (0.55 + 0.7 * shown.g);
  return vec4(mix(shown.rgb, tint, 0.7 * textureLod(highlightMap, uv, 0.0).r), 1.0);
}

// A rough colour of the land that a ray from the water meets, and how surely it meets any.
vec4 landToward(vec3 direction) {
  float reach = min((blockMax.y - point.y) / max(direction.y, 1e-3), 0.6);
  float blocked = -1.0, gapBefore = 1e-6;
  vec2 before = spotAt(point);
  vec2 found = vec2(0.0);
  for (float stride = 0.1; stride < 1.0 && blocked < 0.02; stride += 0.1) {
    float way = reach * stride * stride;
    vec3 at = point + direction * way;
    vec2 spot = clamp(spotAt(at), vec2(0.0), gridSize - 1.0);
    float gap = at.y - groundAtSample(ivec2(spot + 0.5));
    float rise = -gap / (way + 0.004);
    if (rise > blocked && blocked < 0.0) found = gap < 0.0 ? mix(before, spot, gapBefore / (gapBefore - gap)) : spot;
    before = spot;
    gapBefore = max(gap, 1e-6);
    blocked = max(blocked, rise);
  }
  vec4 cover = smoothstep(0.3, 0.7, textureLod(coverMap, mapUv(found), 1.5));
  vec3 albedo = mix(mix(mix(mirroredGround, mirroredForest, cover.a), mirroredRock * 0.7, cover.r), mirroredSnow * 0.7, cover.b);
  float sun = textureLod(lightMap, mapUv(found), 1.5).b;
  return vec4(albedo * (0.5 * horizonColour + sun * sunColour), smoothstep(-0.02, 0.02, blocked) * step(0.0, direction.y));
}

// Noise, about -0.5 to 0.5, drawn out along the fall of the ground.
float streaksAlong(vec2 tilt, float level) {
  vec2 stride = tilt / (length(tilt) + 0.02) * 0.0008;
  float sum = 0.0;
  for (float tap = -3.0; tap <= 3.0; tap++) {
    // The taps slide downhill and fade in and out, so the streaks flow and stay in place.
    float along = tap + fract(time * 1.5) - 0.5;
    sum += (1.0 - abs(along) / 3.5) * tileAt(noiseMap, TURN * (point.xz - along * stride), 1100.0, level - 0.5).x;
  }
  return 0.6 * sum;
}

// `open` is the share of water near by, and `tilt` is that of the ground.
vec3 waterOver(vec3 bed, float depth, float open, vec4 light, vec2 tilt, vec2 uv, float level) {
  float sheet = smoothstep(0.0, 0.4, textureLod(sheetMap, uv, 0.0).r);
  float inland = smoothstep(0.002, 0.02, abs(point.y - seaHeight) / blockMax.y);
  // The depth as the eye judges it: 1 hides most of the bed. Fresh water is darker, and a sheet is drawn as if deep.
  float cloud = depth * murk * mix(WATER_CLOUDING.x, WATER_CLOUDING.y, inland);
  cloud += min(WATER_PEAT_ONSET * cloud, 1.0) * inland * mix(WATER_PEAT.x, WATER_PEAT.y, open);
  cloud = mix(cloud, clamp(cloud, WATER_SHEET_CLOUD.x, WATER_SHEET_CLOUD.y), sheet);

  vec2 drift = vec2(time, 0.0) * 0.1;
  vec4 swell = tileAt(cragMap, TURN * point.xz * vec2(1.0, 0.45) + drift * 15.0 / 3000.0, 3000.0, level);
  vec4 chop = tileAt(cragMap, point.xz * TURN * vec2(1.0, 0.6) - drift * 45.0 / 17000.0, 17000.0, level);
  vec4 lap = vec4(0.0);
  if (level < -13.0) lap = tileAt(cragMap, TURN * point.zx + drift * 140.0 / 90000.0, 90000.0, level) * fadeOut(-14.0, -13.0, level);
  vec2 ripple = (0.2 * swell.xy + 0.24 * chop.xy + 0.2 * lap.xy) * (1.0 - 0.55 * inland + 0.7 * sheet);
  vec3 normal = normalize(vec3(ripple + 0.5 * sheet * tilt, 1.0).xzy);

  float falling = sheet * smoothstep(0.08, 0.6, length(tilt));
  float streaks = falling > 0.0 ? streaksAlong(tilt, level) : 0.0;

  vec3 lit = lightOn(normalize(vec3(0.7 * sheet * tilt, 1.0).xzy), 0.3 + 0.7 * light.b, 1.0);
  vec3 shallows = shallowsColour * mix(WATER_SHALLOWS_SHADE.x, WATER_SHALLOWS_SHADE.y, inland);
  vec3 deeps = deepsColour * mix(WATER_DEEPS_SHADE.x, WATER_DEEPS_SHADE.y, inland);
  vec3 body = mix(shallows, deeps, 1.0 - exp(-cloud * WATER_DEEPENING));
  body += sheet * mix(shallowsColour, zenithColour, 0.5) * (WATER_SHEET_SHEEN + 0.1 * falling) * max(1.0 + 1.5 * swell.w + chop.z + 1.8 * falling * streaks, 0.0);
  vec3 stain = mix(vec3(1.0), shallowsColour, min(WATER_STAIN.x + WATER_STAINING * cloud, WATER_STAIN.y));
  vec3 colour = mix(body * lit, bed * stain, WATER_CLEAREST * exp(-cloud * WATER_FADING));
  colour *= 1.0 + 1.2 * dot(ripple, sunDirection.xz);

  vec3 toEye = normalize(eyeAt(point + tileShift) - point - tileShift);
  vec3 mirrored = reflect(-toEye, normal);
  float grazing = 1.0 - clamp(dot(toEye, normal), 0.0, 1.0);
  vec3 above = skyToward(mirrored);
  if (grazing > 0.68) {
    vec4 land = landToward(reflect(-toEye, normalize(normal + vec3(0.0, 1.5, 0.0))));
    above = mix(above, land.rgb, land.a * smoothstep(0.68, 0.76, grazing) * (0.9 - 0.5 * sheet));
  }
  colour = mix(colour, above, 0.035 + 0.6 * pow(grazing, 4.5));
  colour += sunTint() * light.b * 1.3 * pow(max(dot(mirrored, sunDirection), 0.0), 260.0);

  // Breakers run up the sea's shallows, and running water has white streaks where it falls.
  float offshore = max(depth * lift / (length(tilt) + 0.02) * 130.0, 0.8 * cloud);
  float breaker = 0.5 + 0.5 * sin(offshore * 17.0 + time * 1.1781 + 9.0 * swell.z + 14.0 * swell.w);
  float surf = fadeOut(0.0, 1.0, offshore + 1.2 * swell.w) * (0.22 + breaker * breaker * clamp(0.35 + 2.5 * swell.z - 2.0 * swell.w, 0.0, 0.7)) * (1.0 - 0.75 * inland);
  float foam = smoothstep(0.15, 0.9, surf * (1.0 - falling) * (1.0 + 2.2 * chop.z + 1.5 * lap.z + swell.z));
  float rapids = falling * smoothstep(0.0, 0.6, streaks + 0.5 * chop.z + 0.3 * lap.z + 0.3 * swell.w);
  return mix(mix(colour, lit * 0.62, 0.8 * foam), lit * vec3(0.6, 0.75, 0.85), (0.7 - 0.45 * open) * rapids);
}
