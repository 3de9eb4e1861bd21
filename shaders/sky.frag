varying vec3 sight;
varying vec2 offCentre;
varying float outdoors;

// Distance outside the block's footprint.
float outside(vec2 at) {
  return length(max(abs(at) - blockMax.xz, 0.0));
}

vec3 clouded(vec3 colour, vec3 direction) {
  vec2 at = direction.xz / (direction.y + 0.1);
  float puffs = 0.9 * textureLod(cragMap, at * 0.045, 0.0).w + 0.3 * textureLod(cragMap, at.yx * 0.21, 0.0).w - 0.6;
  float cover = smoothstep(0.04, 0.26, puffs) * smoothstep(0.01, 0.14, direction.y);
  vec3 cloud = mix((sunTint() + 0.5) * 1.3, horizonColour * 1.15, smoothstep(0.14, 0.4, puffs));
  return mix(colour, cloud * (1.0 - 0.3 * dusk()), 0.85 * cover);
}

float stars(vec3 direction) {
  vec3 cell = floor(direction * 260.0);
  vec3 mixed = fract(cell * 0.1031);
  mixed += dot(mixed, mixed.zyx + 31.32);
  float random = fract((mixed.x + mixed.y) * mixed.z);
  return smoothstep(0.988, 1.0, random) * fadeOut(0.1, 0.4, length(direction * 260.0 - cell - 0.5));
}

vec3 openAir(vec3 direction) {
  vec3 colour = skyToward(direction);
  if (direction.y < 0.0) {
    // Past the block's edge lies more sea, or a plain lost in haze.
    vec3 lit = lightOn(vec3(0.0, 1.0, 0.0), 1.0, 1.0);
    vec3 sea = mix(deepsColour * lit, skyToward(direction * vec3(1.0, -1.0, 1.0)), 0.035 + 0.6 * pow(1.0 + direction.y, 4.5));
    vec3 plain = mix(lowlandColour * lit * 0.2, mix(zenithColour, horizonColour, 0.15) * 0.6, 0.6);
    if (seaHeight > 0.0) return air * mix(mix(sea, horizonColour, 0.1 * haze), colour, 0.7 * exp(direction.y * 45.0));
    return air * mix(plain, colour, 0.95 * exp(direction.y * 10.0));
  }
  if (air > 0.0) colour = clouded(colour, direction);
  else colour += 0.6 * stars(direction);
  float offSun = distance(direction, sunDirection);
  return colour + sunTint() * (12.0 * fadeOut(0.01, 0.014, offSun) + air * exp(-offSun * 16.0));
}

void main() {
  vec3 direction = normalize(sight);
  // A pool of light round the block, which fades into the dark of the panels.
  vec3 colour = backdropColour * (0.3 + 1.0 / (1.0 + 1.6 * dot(offCentre, offCentre)));
  if (OPEN_AIR) colour = mix(colour, toned(openAir(direction)), outdoors);

  if (direction.y < 0.0) {
    vec2 onFloor = cameraPosition.xz + direction.xz * (blockMin.y - cameraPosition.y) / direction.y;
    float contact = exp(-outside(onFloor) * 45.0);
    float thrown = exp(-outside(onFloor + sunDirection.xz * 0.06) * 13.0);
    colour *= (1.0 - 0.6 * contact) * (1.0 - 0.65 * thrown);
  }
  gl_FragColor = encode(colour);
}
