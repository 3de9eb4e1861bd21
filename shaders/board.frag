// One texel a square, holding the flags of src/scene/daleks/squares.ts.
uniform highp usampler2D squares;
uniform vec2 doctor;
uniform vec3 doctorTint;
// Two waves: a centre, a radius and a strength each.
uniform vec4 waves[2];
uniform vec3 waveTint;
varying vec3 point;

const uint WATER = 1u, CLIFF = 2u, THREATENED = 4u, SAFE = 8u, HINT = 16u, AIM = 32u, RANGE = 64u;
const vec3 INK = vec3(0.04, 0.06, 0.09);
const vec3 IVORY = vec3(1.0, 0.97, 0.88);

// Premultiplied sRGB.
vec4 painted = vec4(0.0);
// The side of a pixel, in squares.
float pixel;
// Falls from 1 to 0 as squares get too small for patterns, which would then drown the pieces.
float detail;
ivec2 size;
ivec2 square;
// From the middle of the square.
vec2 local;

void paint(vec3 colour, float cover) {
  painted = mix(painted, vec4(colour, 1.0), cover);
}

// Cover of a shape whose signed distance is `gap`.
float inside(float gap) {
  return clamp(0.5 - gap / pixel, 0.0, 1.0);
}

// Cover of a line. One thinner than a pixel fades, so that it does not shimmer.
float stroke(float gap, float reach) {
  float drawn = max(reach, 0.5 * pixel);
  return inside(abs(gap) - drawn) * reach / drawn;
}

float longer(vec2 offset) {
  return max(abs(offset.x), abs(offset.y));
}

bool has(ivec2 at, uint flag) {
  return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, size)) && (texelFetch(squares, at, 0).r & flag) != 0u;
}

// How far inside the region of squares with this flag the point lies, up to half a square.
float depthIn(uint flag) {
  ivec2 toward = ivec2(step(0.0, local)) * 2 - 1;
  vec2 gap = 0.5 - abs(local);
  float depth = has(square + toward, flag) ? 0.5 : max(gap.x, gap.y);
  if (!has(square + ivec2(toward.x, 0), flag)) depth = min(depth, gap.x);
  if (!has(square + ivec2(0, toward.y), flag)) depth = min(depth, gap.y);
  return depth;
}

void paintGround() {
  // A wash evens out forest, rock and snow, and leaves the relief to show through.
  bool light = ((square.x + square.y) & 1) == 0;
  paint(vec3(0.42, 0.5, 0.42) + (light ? 1.0 : -1.0) * mix(0.04, 0.12, detail), 0.5);
  if (has(square, WATER)) {
    paint(vec3(0.07, 0.33, 0.66), light ? 0.6 : 0.68);
    float ripple = abs(local.y + 0.04 * sin(local.x * 21.0)) - 0.11;
    paint(vec3(0.72, 0.9, 1.0), mix(0.3, 0.7, detail) * stroke(ripple, 0.022) * inside(abs(local.x) - 0.3));
    paint(vec3(0.72, 0.9, 1.0), 0.8 * stroke(depthIn(WATER) - 0.03, 0.02));
  } else if (has(square, CLIFF)) {
    paint(vec3(0.2, 0.15, 0.13), light ? 0.56 : 0.63);
    float peak = max(0.83 * abs(local.x) - 0.55 * (local.y + 0.18), local.y - 0.14);
    paint(vec3(0.93, 0.8, 0.6), mix(0.25, 0.6, detail) * stroke(peak, 0.022));
    paint(vec3(0.93, 0.8, 0.6), 0.7 * stroke(depthIn(CLIFF) - 0.03, 0.018));
  }
  paint(INK, 0.5 * stroke(0.5 - longer(local), 0.014));
}

void paintMarks() {
  float bold = max(0.04, pixel);
  if (has(square, THREATENED)) {
    float stripe = (fract((local.x + local.y) * 3.0) - 0.5) / 4.24;
    paint(vec3(0.86, 0.13, 0.1), 0.26 + 0.36 * stroke(stripe, 0.034));
    paint(vec3(1.0, 0.3, 0.22), 0.9 * stroke(depthIn(THREATENED) - 0.035, 0.028));
  }
  if (has(square, RANGE)) {
    paint(vec3(1.0, 0.8, 0.4), 0.2);
    float dash = step(0.3, fract((local.x + local.y) * 3.0));
    paint(mix(INK, vec3(1.0, 0.85, 0.45), dash), inside(depthIn(RANGE) - 1.6 * bold));
  }
  if (has(square, SAFE)) {
    // A tile as well as a dot, since the Doctor's head may hide the middle of the square behind him.
    float tile = length(max(abs(local) - 0.3, 0.0)) - 0.12;
    paint(vec3(0.45, 1.0, 0.68), 0.3 * inside(tile));
    paint(vec3(0.72, 1.0, 0.8), 0.85 * stroke(tile, 0.02));
    paint(INK, 0.55 * inside(length(local) - 0.165));
    paint(vec3(0.72, 1.0, 0.8), inside(length(local) - 0.125));
  }
  if (has(square, AIM)) {
    paint(IVORY, 0.3);
    paint(INK, 0.6 * inside(depthIn(AIM) - 2.4 * bold));
    paint(IVORY, inside(depthIn(AIM) - 1.6 * bold));
  }
  if (has(square, HINT)) {
    float star = (pow(abs(local.x), 0.6) + pow(abs(local.y), 0.6) - 0.6) * 0.45;
    paint(INK, 0.6);
    paint(vec3(1.0, 0.86, 0.2), max(inside(star), inside(0.5 - longer(local) - 1.8 * bold)));
  }
}

void paintDoctor(vec2 place) {
  // His ring never gets too small to find on a large board.
  float radius = max(0.43, 13.0 * pixel);
  float gap = distance(place, doctor) - radius;
  float reach = max(0.04, 1.2 * pixel);
  paint(doctorTint, 0.45 * fadeOut(-0.3 * radius, 0.7 * radius, gap));
  paint(INK, 0.6 * stroke(gap, reach * 1.8));
  paint(mix(doctorTint, vec3(1.0), 0.55), stroke(gap, reach));
}

void paintWave(vec2 place, vec4 wave) {
  if (wave.w <= 0.0) return;
  // A rounded square, as distance on the board counts diagonals as 1.
  vec2 offset = abs(place - wave.xy) - 0.6 * wave.z;
  float gap = length(max(offset, 0.0)) + min(max(offset.x, offset.y), 0.0) - 0.4 * wave.z;
  paint(waveTint, wave.w * inside(gap) * exp(min(gap, 0.0) * 0.9) * (0.6 + 0.25 * cos(gap * 13.0)));
  paint(vec3(1.0), wave.w * stroke(gap, 0.05));
}

void main() {
  vec2 place = (point.xz - board.xy) / board.z;
  pixel = max(length(vec2(length(dFdx(place)), length(dFdy(place)))) * 0.72, 1e-4);
  detail = fadeOut(0.06, 0.16, pixel);
  size = textureSize(squares, 0);
  vec2 beyond = abs(place - 0.5 * vec2(size)) - 0.5 * vec2(size);
  float outside = max(beyond.x, beyond.y);
  square = ivec2(floor(place));
  local = fract(place) - 0.5;

  float rim = 0.06 + 0.008 * float(size.x);
  // The land round the board is dimmed, which leads the eye to the game.
  if (outside > 0.0) paint(INK, 0.3 + 0.25 * fadeOut(0.0, 5.0 * rim, outside));
  else {
    paintGround();
    paintMarks();
  }
  paint(vec3(0.08, 0.11, 0.17), 0.92 * stroke(outside - 0.5 * rim, 0.5 * rim));
  paint(vec3(0.93, 0.78, 0.46), max(stroke(outside - rim, 0.13 * rim), 0.7 * stroke(outside, 0.07 * rim)));
  paintDoctor(place);
  if (outside < 0.0) {
    paintWave(place, waves[0]);
    paintWave(place, waves[1]);
  }
  gl_FragColor = painted;
}
