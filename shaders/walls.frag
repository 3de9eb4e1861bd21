varying vec3 point;
varying vec3 outward;
varying float top;
varying float ground;

void main() {
  float along = point.x + point.z;
  float buried = ground - point.y;
  // The beds follow the ground a little, as if folded with it.
  float level = point.y - 0.3 * ground + 0.004 * sin(along * 11.0) + 0.0015 * noise(vec2(along * 40.0, 3.0)).x;
  vec4 thick = noise(vec2(level * 130.0, along * 1.5));
  vec4 thin = noise(vec2(level * 520.0, along * 7.0));
  float grit = noise(vec2(along, point.y) * 900.0).x;
  vec3 albedo = mix(strataColour, rockColour, smoothstep(-0.35, 0.5, thick.x + 0.5 * thin.x));
  albedo = mix(albedo, sandColour * 0.6, 0.5 * smoothstep(0.1, 0.3, thick.y)) * (0.8 + 0.25 * grit);
  albedo = mix(strataColour * 0.45, albedo, smoothstep(0.002, 0.005, buried + 0.002 * thin.y));

  // The cut faces get a lamp of their own, so that they can be read on the shaded side too.
  vec3 light = 0.4 * lightOn(outward, 1.0, 1.0) + vec3(0.5, 0.46, 0.42);
  vec3 colour = albedo * light * mix(0.45, 1.0, smoothstep(0.0, 0.06, point.y - blockMin.y));

  float sunk = top - point.y;
  vec3 water = mix(shallowsColour * 0.6, deepsColour * 0.9, 1.0 - exp(-(0.5 + 0.7 * sunk / lift * murk))) * (light + 0.35);
  water += horizonColour * 0.25 * smoothstep(0.0012, 0.0, sunk);
  float wet = smoothstep(0.0, fwidth(buried) + 1e-7, -buried) * step(1e-6, top - ground);
  gl_FragColor = finish(mix(colour, water, wet), point);
}
