// The country that a road is routed over, and what it costs there. Places are in samples, heights in metres, and costs
// in steps along level ground. See earthworks/country.ts.

/** The bits of a sample's mark. */
const BARRED = 1;
const BUILT = 2;
const RIVERSIDE = 4;
/** A cutting or an embankment costs by the square of its depth in steps until that is this much, and then in proportion. */
const DEEP: f32 = 0.15;
/** Metres. A longer step does not make deeper earthworks acceptable. */
const LONGEST_STEP: f32 = 52;
/** Missing the height of a pad or another road, or cutting below a river, costs so many times as much. */
const CLASH: f32 = 30;

let heights: usize = 0;
let tolls: usize = 0;
let marks: usize = 0;
let columns = 0;
/** The last place on the map that still has a cell beyond it. */
export let eastEnd: f32 = 0;
export let southEnd: f32 = 0;
/** The length of a step in samples. */
export let step: f32 = 0;
let stepsPerMetre: f32 = 0;
let earthworkPrice: f32 = 0;
/** The most metres that a road rises along one sample. */
export let climb: f32 = 0;

export function setCountry(
  ground: usize,
  tollsThere: usize,
  marksThere: usize,
  width: i32,
  height: i32,
  spacing: f32,
  stepSamples: f32,
  grade: f32,
  priceOfEarthworks: f32,
): void {
  heights = ground;
  tolls = tollsThere;
  marks = marksThere;
  columns = width;
  eastEnd = f32(width - 1) * 0.999999;
  southEnd = f32(height - 1) * 0.999999;
  step = stepSamples;
  stepsPerMetre = 1 / min<f32>(stepSamples * spacing, LONGEST_STEP);
  earthworkPrice = priceOfEarthworks;
  climb = grade * spacing;
}

export function between(value: f32, low: f32, high: f32): f32 {
  return f32x4.extract_lane(f32x4.pmin(f32x4.pmax(f32x4.splat(value), f32x4.splat(low)), f32x4.splat(high)), 0);
}

export function distance(east: f32, south: f32): f32 {
  return sqrt<f32>(east * east + south * south);
}

/** A whole number under 2²² in size, as an integer. A cast checks its range, which would double the search's time. */
export function integer(whole: f32): i32 {
  return reinterpret<i32>(whole + 12582912) - 0x4b400000;
}

export function isOnMap(x: f32, y: f32): bool {
  return x >= 0 && x <= eastEnd && y >= 0 && y <= southEnd;
}

export function groundAt(x: f32, y: f32): f32 {
  const column = floor<f32>(x);
  const row = floor<f32>(y);
  const at = heights + (usize(integer(row) * columns + integer(column)) << 2);
  const below = at + (usize(columns) << 2);
  const east = x - column;
  const north = load<f32>(at) + (load<f32>(at, 4) - load<f32>(at)) * east;
  const south = load<f32>(below) + (load<f32>(below, 4) - load<f32>(below)) * east;
  return north + (south - north) * (y - row);
}

function nearestTo(x: f32, y: f32): usize {
  return usize(integer(nearest<f32>(y)) * columns + integer(nearest<f32>(x)));
}

export function tollAt(x: f32, y: f32): f32 {
  return load<f32>(tolls + (nearestTo(x, y) << 2));
}

export function earthwork(depth: f32): f32 {
  const share = abs<f32>(depth) * stepsPerMetre;
  return earthworkPrice * share * between(share, 0, DEEP);
}

/** What a whole step would cost if all of it were like this place, where the road lies `depth` off the ground. */
export function priceAt(x: f32, y: f32, depth: f32): f32 {
  const sample = nearestTo(x, y);
  const mark = load<u8>(marks + sample);
  if (mark & BARRED) return Infinity;
  const clashes = mark & (depth > 0 ? BUILT | RIVERSIDE : BUILT);
  return 1 + load<f32>(tolls + (sample << 2)) + earthwork(depth) * select<f32>(CLASH, 1, clashes);
}

/** For a whole step between two places. */
export function priceBetween(x: f32, y: f32, level: f32, toX: f32, toY: f32, toLevel: f32, toGround: f32): f32 {
  const midX = (x + toX) * 0.5;
  const midY = (y + toY) * 0.5;
  const midDepth = groundAt(midX, midY) - (level + toLevel) * 0.5;
  return (priceAt(midX, midY, midDepth) + priceAt(toX, toY, toGround - toLevel)) * 0.5;
}
