varying vec3 point;
varying vec3 outward;
varying float top;
varying float ground;

void main() {
  float along = point.x + point.z;
  float buried = ground - point.y;
  // The beds follow the ground a little, as if folded with it.
  float level = point.y - 0.3 * ground + 0.004 * sin(along * 11.0) + 0.0015 * noise(vec2(along * 40.0, 3.0)).x;
  vec4 thick = noise(vec2(level * 95.0, along * 2.5));
  vec4 thin = noise(vec2(level * 480.0, along * 60.0));
  vec3 crag = texture(cragMap, vec2(along * 5.0, level * 9.0)).rgb - 0.5;
  float grit = noise(vec2(along, point.y) * 700.0).x + 1.6 * crag.z + 1.2 * crag.y;
  vec3 albedo = mix(strataColour, rockColour, 0.15 + 0.55 * smoothstep(-0.08, 0.08, thick.x + 0.2 * thin.x) + 0.3 * thick.z);
  albedo = mix(albedo, sandColour * 0.6, 0.45 * smoothstep(0.17, 0.24, thick.y)) * (0.85 + 0.4 * grit);
  albedo = mix(strataColour * 0.45, albedo, smoothstep(0.002, 0.005, buried + 0.002 * thin.y));

  // The cut faces get a lamp of their own, so that they can be read on the shaded side too.
  vec3 light = 0.4 * lightOn(outward, 1.0, 1.0) + vec3(0.55, 0.54, 0.54);
  vec3 colour = albedo * light * mix(0.45, 1.0, smoothstep(0.0, 0.06, point.y - blockMin.y));

  float sunk = top - point.y;
  vec3 water = mix(shallowsColour * 0.6, deepsColour * 0.9, 1.0 - exp(-(0.5 + 0.7 * sunk / lift * murk))) * (light + 0.35);
  water += horizonColour * 0.25 * fadeOut(0.0, 0.0012, sunk);
  float wet = smoothstep(0.0, fwidth(buried) + 1e-7, -buried) * step(1e-6, top - ground);
  gl_FragColor = finish(mix(colour, water, wet), point + tileShift);
}
