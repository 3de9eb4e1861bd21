// The land, for any shader that stands on it. A "spot" is a column and a row of the grid, not always whole.
uniform highp sampler2D heights;
uniform highp sampler2D depthMap;
uniform sampler2D sheetMap;
uniform sampler2D lightMap;
uniform sampler2D coverMap;
uniform sampler2D soilMap;
uniform sampler2D noiseMap;
uniform sampler2D cragMap;
uniform sampler2D facetMap;
uniform vec2 gridSize;
uniform float cellSize;
uniform vec3 blockMin;
uniform vec3 blockMax;
uniform float lowest;
uniform float lift;
uniform float exaggeration;
uniform vec2 landRange;
// World y of the sea, or -1.
uniform float seaHeight;
uniform float treeHeight;
// While new water spreads: x and z of its source, and how far it has come. Beyond that, the water is as before.
uniform vec3 spread;
uniform highp sampler2D depthBefore;

// From 1 at `low` to 0 at `high`. GLSL leaves smoothstep undefined unless its edges rise.
float fadeOut(float low, float high, float value) {
  return 1.0 - smoothstep(low, high, value);
}

vec2 mapUv(vec2 spot) {
  return (spot + 0.5) / gridSize;
}

vec2 spotAt(vec3 point) {
  return (point.xz - blockMin.xz) / cellSize;
}

// World y of the ground at a sample.
float groundAtSample(ivec2 at) {
  return (texelFetch(heights, at, 0).r - lowest) * lift;
}

// World y of the ground anywhere. Interpolated here, as many devices cannot filter a float texture.
float groundAt(vec2 spot) {
  ivec2 at = ivec2(clamp(spot, vec2(0.0), gridSize - 2.0));
  vec2 part = clamp(spot - vec2(at), 0.0, 1.0);
  float north = mix(groundAtSample(at), groundAtSample(at + ivec2(1, 0)), part.x);
  float south = mix(groundAtSample(at + ivec2(0, 1)), groundAtSample(at + ivec2(1, 1)), part.x);
  return mix(north, south, part.y);
}

// World y of the mesh's own triangles, where it is drawn in full.
float meshAt(vec2 spot) {
  ivec2 at = ivec2(clamp(spot, vec2(0.0), gridSize - 2.0));
  vec2 part = clamp(spot - vec2(at), 0.0, 1.0);
  bool far = part.x + part.y > 1.0;
  float corner = groundAtSample(far ? at + 1 : at);
  vec2 rise = vec2(groundAtSample(at + ivec2(1, 0)), groundAtSample(at + ivec2(0, 1))) - corner;
  return corner + dot(rise, far ? 1.0 - part.yx : part);
}

bool awaitsWater(vec2 at) {
  return distance(at, spread.xy) > spread.z;
}

// The world position of a sample's ground, or of the water on it.
vec3 topOfSample(vec2 spot) {
  ivec2 at = ivec2(spot);
  vec2 level = blockMin.xz + spot * cellSize;
  float depth = texelFetch(depthMap, at, 0).r;
  if (awaitsWater(level)) depth = min(depth, textureLod(depthBefore, mapUv(spot), 0.0).r);
  return vec3(level.x, groundAtSample(at) + max(depth, 0.0) * lift, level.y);
}

// Four independent noises, -0.5 to 0.5, with features about 1 apart.
vec4 noise(vec2 at) {
  return texture(noiseMap, at / 256.0) - 0.5;
}
