// One light for everything in the scene. Colours are linear until `finish`.
uniform vec3 sunDirection;
uniform float haze;
uniform float murk;
uniform vec3 lowlandColour, uplandColour, forestColour, rockColour, strataColour, sandColour, snowColour;
uniform vec3 shallowsColour, deepsColour, sunColour, zenithColour, horizonColour, backdropColour;

// `sun` and `sky` are the shares of each that the point sees.
vec3 lightOn(vec3 normal, float sun, float sky) {
  // A low sun is redder, and brighter to make up for the slant at which it meets level ground.
  vec3 beam = sunColour * mix(vec3(1.25, 0.72, 0.42), vec3(1.0), smoothstep(0.0, 0.5, sunDirection.y));
  beam *= 1.55 / (0.3 + 0.7 * sunDirection.y);
  vec3 ambient = mix(horizonColour * 0.3, mix(zenithColour, horizonColour, 0.25) * 0.62, normal.y * 0.5 + 0.5);
  vec3 bounce = sunColour * 0.12 * max(-dot(normal.xz, sunDirection.xz), 0.0);
  return beam * max(dot(normal, sunDirection), 0.0) * sun * (0.7 + 0.3 * sky) + (ambient + bounce) * sky;
}

vec3 skyToward(vec3 direction) {
  float glow = max(dot(direction, sunDirection), 0.0);
  glow *= glow;
  return mix(horizonColour, zenithColour, sqrt(max(direction.y, 0.0))) + sunColour * 0.5 * glow * glow;
}

// Thickens with the way through the air over the block, so that stepping back does not fade the land.
vec3 hazed(vec3 colour, vec3 point) {
  float way = max(distance(point, cameraPosition) - max(length(cameraPosition) - 0.45, 0.0), 0.0);
  return mix(colour, mix(horizonColour, zenithColour, 0.5), 1.0 - exp(-haze * haze * 1.1 * way * way));
}

// To sRGB, dithered so that slow gradients do not band.
vec4 encode(vec3 colour) {
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
  return vec4(pow(colour, vec3(1.0 / 2.2)) + dither / 255.0, 1.0);
}

// Haze, then a filmic curve (Narkowicz's fit of ACES).
vec4 finish(vec3 colour, vec3 point) {
  vec3 x = hazed(colour, point) * 0.66;
  return encode(clamp(x * (2.51 * x + 0.09) / (x * (2.43 * x + 0.59) + 0.14), 0.0, 1.0));
}
