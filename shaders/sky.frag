varying vec3 sight;
varying vec2 offCentre;

// Distance outside the block's footprint.
float outside(vec2 at) {
  return length(max(abs(at) - blockMax.xz, 0.0));
}

void main() {
  vec3 direction = normalize(sight);
  // A pool of light round the block, which fades into the dark of the panels.
  vec3 colour = backdropColour * (0.3 + 1.0 / (1.0 + 1.6 * dot(offCentre, offCentre)));

  float toSun = max(dot(direction, sunDirection), 0.0);
  vec3 dusk = mix(horizonColour * 0.3, zenithColour * 0.2, smoothstep(0.0, 0.3, direction.y));
  dusk += sunColour * vec3(0.3, 0.2, 0.12) * toSun * toSun * toSun;
  float skyward = smoothstep(-0.3, 0.04, direction.y);
  colour = mix(colour, dusk, skyward * skyward * skyward);

  if (direction.y < 0.0) {
    vec2 onFloor = cameraPosition.xz + direction.xz * (blockMin.y - cameraPosition.y) / direction.y;
    float contact = exp(-outside(onFloor) * 45.0);
    float thrown = exp(-outside(onFloor + sunDirection.xz * 0.06) * 13.0);
    colour *= (1.0 - 0.6 * contact) * (1.0 - 0.65 * thrown);
  }
  gl_FragColor = encode(colour);
}
