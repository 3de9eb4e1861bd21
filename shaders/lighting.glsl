// One light for everything in the scene. Colours are linear until `finish`.
uniform vec3 sunDirection;
// True where the renderer has a tone mapping, which takes the place of `toned`.
uniform bool rendererTones;
uniform float haze;
uniform float murk;
uniform float air;
uniform float banding;
// The place in VIEWS, of src/look/views.ts.
uniform int view;
uniform vec3 lowlandColour, uplandColour, lushColour, forestColour;
uniform vec3 rockColour, strataColour, sandColour;
uniform vec3 shallowsColour, deepsColour, sunColour, zenithColour, horizonColour, backdropColour;

// The share of the sun that the shadows of a program's own objects leave to this pixel.
float unshadowed = 1.0;

// 1 at sunset, 0 once the sun is high.
float dusk() {
  return air * fadeOut(0.0, 0.45, sunDirection.y);
}

vec3 sunTint() {
  return sunColour * mix(vec3(1.0), vec3(1.25, 0.7, 0.38), dusk());
}

// `sun` and `sky` are the shares of each that the point sees.
vec3 lightOn(vec3 normal, float sun, float sky) {
  // A low sun is brighter, to make up for the slant at which it meets level ground.
  vec3 beam = sunTint() * 1.62 / (0.3 + 0.7 * sunDirection.y);
  vec3 ambient = mix(horizonColour * 0.25, mix(zenithColour, horizonColour, 0.5) * 0.86, normal.y * 0.5 + 0.5);
  // The sky is brightest round the sun, which keeps some relief in the shade.
  ambient *= 1.0 + 0.35 * dot(normal.xz, sunDirection.xz);
  vec3 bounce = sunColour * (0.03 + (0.05 + 0.09 * air) * max(-dot(normal.xz, sunDirection.xz), 0.0));
  return beam * max(dot(normal, sunDirection), 0.0) * sun * unshadowed * (0.75 + 0.25 * sky) + (ambient + bounce) * sky;
}

vec3 skyToward(vec3 direction) {
  float glow = 0.5 + 0.5 * dot(direction, sunDirection);
  glow *= glow;
  glow *= glow;
  float low = 1.0 / (1.0 + 9.0 * max(direction.y, 0.0));
  vec3 colour = mix(zenithColour * 0.8, horizonColour, low * low * (2.0 - low)) * (1.0 - 0.4 * dusk());
  colour *= mix(vec3(1.0), vec3(1.3, 0.7, 0.35), dusk() * low * min(0.3 + 1.5 * glow, 1.0));
  return colour + air * sunTint() * glow * (0.2 * glow * glow + 0.6 * dusk() * low * low);
}

// Thickens with the way through the air over the block, so that stepping back does not fade the land.
vec3 hazed(vec3 colour, vec3 point) {
  float way = distance(point, eyePosition) - max(length(eyePosition) - 0.35, 0.0);
  way = max(isOrthographic ? 0.35 - dot(point, normalize(eyePosition)) : way, 0.0);
  float thick = air * haze * (0.08 + 0.9 * haze) * way * (0.5 + 0.6 * way) * (view == 0 ? 1.0 : 0.0);
  // Blue is scattered first, so a far ridge turns blue before it turns pale.
  return mix(horizonColour * (0.9 - 0.35 * dusk()), colour, exp(-thick * vec3(0.75, 0.95, 1.3)));
}

// To sRGB, dithered so that slow gradients do not band.
vec4 encode(vec3 colour) {
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
  return vec4(pow(colour, vec3(1.0 / 2.2)) + dither / 255.0, 1.0);
}

// A filmic curve, after Narkowicz's fit of ACES, with more left in the shadows.
vec3 toned(vec3 colour) {
  vec3 x = colour * 0.6;
  return clamp(x * (2.51 * x + 0.16) / (x * (2.43 * x + 0.72) + 0.14), 0.0, 1.0);
}

vec4 finish(vec3 colour, vec3 point) {
  vec3 seen = hazed(colour, point);
  return encode(rendererTones ? max(seen, 0.0) : toned(seen));
}
