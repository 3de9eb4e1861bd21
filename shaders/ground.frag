varying vec3 point;

const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);

// Turns a cover weight into a ragged edge. A weight of 0 never shows.
float shows(float weight, float ragged, float softness) {
  return smoothstep(0.5 - softness, 0.5 + softness, weight + ragged * min(4.0 * weight, 1.0));
}

// `cloud` is the depth as the eye judges it: 1 hides most of the bed.
vec3 waterOver(vec3 bed, float cloud, vec4 light, vec2 ripple, float froth) {
  vec3 toEye = normalize(cameraPosition - point);
  vec3 normal = normalize(vec3(ripple.x, 1.0, ripple.y));
  vec3 body = mix(shallowsColour * 0.75, deepsColour, 1.0 - exp(-cloud * 0.8));
  vec3 colour = mix(body * lightOn(normal, 0.35 + 0.65 * light.b, 1.0), bed * mix(vec3(1.0), shallowsColour, 0.45), 0.8 * exp(-cloud * 2.6));

  vec3 mirrored = reflect(-toEye, normal);
  float fresnel = 0.02 + 0.7 * pow(1.0 - clamp(dot(toEye, normal), 0.0, 1.0), 5.0);
  colour = mix(colour, skyToward(mirrored), fresnel);
  colour += sunColour * light.b * 0.9 * pow(max(dot(mirrored, sunDirection), 0.0), 160.0);
  return mix(colour, lightOn(normal, light.b, 1.0) * 0.7, 0.55 * froth);
}

void main() {
  vec2 uv = mapUv(spotAt(point));
  vec4 light = texture(lightMap, uv);
  vec4 cover = texture(coverMap, uv);
  float depth = texture(depthMap, uv).r;
  if (awaitsWater(point.xz)) depth = min(depth, textureLod(depthBefore, uv, 0.0).r);
  float depthPerPixel = fwidth(depth) + 1e-6;
  vec4 broad = noise(TURN * point.xz * 90.0);
  vec4 grain = noise(point.xz * TURN * 340.0);
  vec4 fine = noise(TURN * point.zx * 1100.0);
  vec3 crag = texture(cragMap, TURN * point.xz * 2.3).rgb - 0.5;
  // Laid on from the side that the slope faces, as a pattern from above would run down a cliff in streaks.
  vec2 tilt = (light.rg * 255.0 - 128.0) / 127.0;
  float eastward = smoothstep(-0.15, 0.15, abs(tilt.x) - abs(tilt.y));
  vec3 chips = mix(texture(cragMap, point.xy * 7.0).rgb, texture(cragMap, point.zy * 7.0).grb, eastward) - 0.5;
  chips *= smoothstep(0.15, 0.5, length(tilt));
  float beds = noise(vec2((point.y + 0.012 * crag.z + 0.1 * point.x) * 330.0, (point.x + point.z) * 25.0)).x;
  vec4 ragged = 0.4 * broad + 0.5 * grain + 0.35 * fine;

  float forest = shows(cover.a, 0.45 * ragged.x - 0.15 * crag.z, 0.08);
  float sand = shows(cover.g, 0.25 * ragged.y, 0.12);
  float rock = shows(cover.r, 0.35 * ragged.z + 0.55 * crag.z + 0.35 * chips.z, 0.13);
  float snow = shows(cover.b, 0.3 * ragged.w - 1.1 * crag.z - 1.0 * chips.z, 0.06);

  float altitude = (point.y - landRange.x) / (landRange.y - landRange.x);
  float parched = smoothstep(0.0, 0.9, altitude + 0.45 * (0.45 - cover.a) + 0.2 * ragged.y);
  vec3 albedo = mix(lowlandColour, uplandColour, parched) * (1.0 + 0.2 * ragged.w);
  albedo = mix(albedo, forestColour * (1.05 + 0.45 * broad.y + 0.8 * grain.y + 0.7 * fine.y), forest);
  albedo = mix(albedo, sandColour * (0.9 + 0.1 * fine.z), sand);
  albedo = mix(albedo, mix(rockColour, strataColour, clamp(0.36 + 0.4 * beds + 0.2 * ragged.y - 0.7 * crag.z - 0.5 * chips.z, 0.0, 1.0)), rock);
  albedo = mix(albedo, snowColour * 0.85, snow);

  float craggy = mix(0.12 + 0.6 * length(tilt), 1.25, rock) * (1.0 - 0.4 * snow);
  float leafy = 0.08 + 0.65 * forest * (1.0 - max(rock, snow));
  vec2 bump = ((0.8 * crag.xy + 0.75 * chips.xy) * craggy + (0.8 * grain.zw + 0.7 * fine.xw) * leafy) * (1.0 - 0.8 * sand);
  vec3 normal = normalize(vec3(tilt + bump, sqrt(max(1.0 - dot(tilt, tilt), 0.01))).xzy);
  vec3 colour = albedo * lightOn(normal, light.b, light.a * 1.15);

  float wet = smoothstep(-0.5, 0.5, depth / depthPerPixel);
  if (wet > 0.0) {
    // A sheet is too thin to show by its depth, so it is drawn as if deeper, and tilted with the ground.
    float sheet = smoothstep(0.0, 0.4, textureLod(sheetMap, uv, 0.0).r);
    float cloud = max(depth * murk, 0.6 * sheet);
    float froth = smoothstep(0.07, 0.0, cloud + 0.06 * ragged.x);
    vec2 ripple = 0.04 * broad.zw + 0.1 * grain.xy + 0.12 * fine.zw + 0.7 * sheet * tilt;
    colour = mix(colour, waterOver(colour, cloud, light, ripple, froth), wet);
  }
  gl_FragColor = finish(colour, point);
}
