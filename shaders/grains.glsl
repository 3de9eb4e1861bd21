// A function for each grain of src/look/grains.ts, which lays a material over those before it.
// A shade multiplies a material's colour, as in src/look/colour-tables.ts. The bare numbers shape only noise and relief.
uniform float trees;

// The ground so far: its colour, how uneven it is, and its shares of crowns, of rock and of what water does not darken.
vec3 groundColour;
float rough, leafy, rocky, dry;
// The shade of the bed of rock here, and how far it juts out.
vec3 bedShade;
float bedLedge;
// The grass that lies here, as a shade of the palette's, and how patchy it is.
vec4 sward;

// The colour of the bed of rock here, and how far it juts out.
vec3 bedrock(out float ledge) {
  ledge = 0.0;
  if (!BEDS_ANYWHERE && cover[ROCK_CHANNEL] == 0.0) return rockColour;
  if (paintedCrags == 0.0) {
    float slope = steep / sqrt(max(1.0 - steep * steep, 1e-4)) / exaggeration;
    float face = BEDS_DARKEST_FACE * fadeIn(BEDS_FACE_EDGE, slope);
    return mix(mix(strataColour, rockColour, BEDS_PLAIN), strataColour, face) * (1.0 + 0.5 * crag.w + 0.9 * chips.w + 0.3 * grain.y);
  }
  float dip = mix(BEDS_DIP.x, BEDS_DIP.y, banding);
  float bed = point.y / exaggeration + (0.006 - 0.005 * banding) * crag.w + 0.0005 * chips.z + dip * point.x;
  vec4 thin = tileAt(noiseMap, vec2(bed, 0.04 * (point.x + point.z)), 1500.0, level);
  // From near, the edge of a bed is sharp.
  thin.x = mix(thin.x, clamp(6.0 * thin.x + 3.0 * stones.z, -0.3, 0.3), fadeOut(-13.0, -11.0, level));
  ledge = banding * smoothstep(0.25, 0.7, steep) * thin.x;

  vec4 thick = textureLod(noiseMap, vec2(bed * BEDS_COUNT, 0.5) / 256.0, level + 8.0);
  vec3 bold = mix(strataColour, rockColour, fadeIn(BEDS_PALE_EDGE, thick.x));
  bold = mix(bold, sandColour, BEDS_SANDIEST * fadeIn(BEDS_SANDY_EDGE, thick.y));
  return mix(mix(strataColour, rockColour, BEDS_PLAIN), bold, banding) * (1.0 + 0.9 * ledge);
}

float evenGround() {
  return 0.1 + 0.35 * steep;
}

void startGround() {
  groundColour = vec3(0.0);
  rough = evenGround();
  leafy = rocky = dry = 0.0;
  sward = vec4(1.0, 1.0, 1.0, 0.0);
  bedShade = bedrock(bedLedge) / rockColour;
}

void lay(vec3 colour, float share, float roughness) {
  groundColour = mix(groundColour, colour, share);
  rough = mix(rough, roughness, share);
  leafy *= 1.0 - share;
  rocky *= 1.0 - share;
  dry *= 1.0 - share;
}

// Open ground, with patches of heath and of dry grass.
vec3 mottled(vec3 colour) {
  colour *= (1.0 + 0.4 * chips.w + 0.55 * stones.w + 0.7 * grit.w + 0.6 * grit.z + 0.9 * blades.x) * (1.0 + 0.35 * crag.w);
  float heath = smoothstep(0.07, 0.17, 0.35 * crag.w - 0.45 * chips.w + 0.3 * grain.y + 0.45 * stones.w + 0.25 * grit.z - 0.1 * soil[SILT_CHANNEL]);
  float straw = smoothstep(0.06, 0.25, 0.6 * grit.w - 0.7 * stones.w + 0.2 * blades.z);
  colour = mix(colour, sward.rgb * forestColour * (1.2 + 1.5 * grit.w + blades.w), 0.55 * heath * trees * sward.a);
  return mix(colour, sward.rgb * uplandColour * (1.0 + blades.y), 0.6 * straw * sward.a);
}

void layEarth(vec3 colour, float variation, float share) {
  float speckle = 0.3 * crag.w + 0.4 * chips.w + 0.5 * stones.w + 0.7 * grit.z + 0.5 * blades.x;
  lay(colour * (1.0 + speckle), share, evenGround());
}

void layGrass(vec3 colour, float variation, float share) {
  vec3 meadow = mix(mix(uplandColour, lowlandColour, fadeIn(WETNESS_LOWLAND_EDGE, wetness())), lushColour, lushCover());
  sward = mix(sward, vec4(colour / lowlandColour, variation), share);
  lay(mottled(colour * mix(vec3(1.0), meadow / lowlandColour, variation)), share, evenGround());
}

void layDust(vec3 colour, float variation, float share) {
  layGrass(colour, variation, share);
}

void laySilt(vec3 colour, float variation, float share) {
  lay(mottled(colour), share, evenGround());
}

void layRubble(vec3 colour, float variation, float share) {
  lay(mottled(colour * mix(vec3(1.0), bedShade, variation * (1.0 - BEDS_WEATHERING))), share, evenGround() + 0.42);
}

// From afar a wood is its crowns; from within it is the floor between them.
void layForest(vec3 colour, float variation, float share) {
  float crowns = smoothstep(-13.5, -11.5, level);
  vec3 litter = mix(1.11 * colour, sward.rgb * uplandColour, 0.22) * (1.0 + stones.w + 1.4 * grit.w);
  lay(mix(litter, colour * (1.0 + 1.22 * grain.x + 0.67 * crag.w), crowns), share, rough);
  leafy += 0.9 * crowns * share;
}

void layScree(vec3 colour, float variation, float share) {
  float speckle = 0.5 * chips.w + 0.33 * grain.y + 0.67 * stones.z + 1.33 * grit.z + 0.67 * blades.x;
  lay(colour * (1.0 + speckle), share, evenGround() + 0.25);
}

void laySand(vec3 colour, float variation, float share) {
  lay(colour * (1.0 + 0.19 * ragged), share, 0.3 * rough);
}

void layRock(vec3 colour, float variation, float share) {
  float relief = (0.4 + 0.6 * air) * (1.25 * broken + 0.45 * ragged);
  float shade = max(1.0 + relief - variation * BEDS_IN_HOLLOWS * hollow, 0.25);
  lay(colour * mix(vec3(1.0), bedShade, variation) * shade, share, 0.4 + 0.9 * air);
  rocky += share;
}

// The rock under it still shapes it.
void laySnow(vec3 colour, float variation, float share) {
  float under = rocky;
  lay(colour, share, 0.3 * rough);
  rocky = under;
  dry += share;
}

void layGravel(vec3 colour, float variation, float share) {
  float speckle = 0.15 * chips.w + 0.31 * stones.w + 0.63 * grit.z + 0.5 * blades.x;
  lay(colour * (1.0 + speckle), share, 0.3 * rough);
  dry += share;
}
