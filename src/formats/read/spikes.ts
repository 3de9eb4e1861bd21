// A spike or a pit is up to three samples across. It stands out from the ring of samples round it by far more than
// the ground there varies. A ridge, a wall or a ditch crosses that ring twice, and a summit's slopes are as steep as it is tall.

const REACH = 2;
const SIDE = 2 * REACH + 1;
const STEPS = Array.from({ length: SIDE * SIDE }, (_, at) => [(at % SIDE) - REACH, Math.floor(at / SIDE) - REACH]);
const RING = STEPS.filter((step) => step.some((each) => Math.abs(each) === REACH));
const WITHIN = STEPS.filter((step) => !RING.includes(step));
/** How many times the local steps between samples a spike stands out by. */
const LOCAL_FACTOR = 5;
/** And how many times the whole map's usual bump, which spares the noise on plains. */
const USUAL_FACTOR = 6;
/** Spikes that hide one another are found in a later round. */
const ROUNDS = 3;
/** On level ground, the only gap between levels may be a spike's own height. */
const FEWEST_LEVELS = 16;
const PROBES = 20_000;

/** Makes each spike and pit a NaN, and counts them. `step` is that between the file's levels, if it has any. */
export function voidSpikes(heights: Float32Array, width: number, height: number, step: number): number {
  const least = Math.max(
    USUAL_FACTOR * usualBump(heights, width, height),
    2.5 * Math.min(step, spanOf(heights) / FEWEST_LEVELS),
  );
  let suspects: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isCalm = bumpAt(heights, width, height, x, y) <= least / 2;
      if (!isCalm && !Number.isNaN(heights[y * width + x])) suspects.push(y * width + x);
    }
  }
  const window = new Float64Array(SIDE * SIDE);
  let count = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const spikes = new Set(
      suspects.flatMap((i) =>
        spikeIn(windowAt(heights, width, height, i, window), least).map(([x, y]) => i + y * width + x),
      ),
    );
    if (spikes.size === 0) break;
    for (const i of spikes) heights[i] = Number.NaN;
    count += spikes.size;
    suspects = suspects.filter((i) => !Number.isNaN(heights[i]));
  }
  return count;
}

function spanOf(heights: Float32Array): number {
  let [min, max] = [Infinity, -Infinity];
  for (let i = 0; i < heights.length; i++) {
    if (heights[i] < min) min = heights[i];
    if (heights[i] > max) max = heights[i];
  }
  return max - min;
}

/** How far a sample lies from the mean of four on its ring. NaN beside an edge or a void. */
function bumpAt(heights: Float32Array, width: number, height: number, x: number, y: number): number {
  if (x < REACH || y < REACH || x >= width - REACH || y >= height - REACH) return Number.NaN;
  const [i, down] = [y * width + x, REACH * width];
  return Math.abs(heights[i] - (heights[i - REACH] + heights[i + REACH] + heights[i - down] + heights[i + down]) / 4);
}

/** Level water is left out, or a coast would have no usual bump. */
function usualBump(heights: Float32Array, width: number, height: number): number {
  const bumps: number[] = [];
  const stride = Math.ceil(Math.sqrt(heights.length / PROBES));
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride) bumps.push(bumpAt(heights, width, height, x, y));
  }
  const uneven = bumps.filter((bump) => bump > 0);
  // On ground that is level but for its spikes, they are the only bumps.
  return uneven.length < bumps.length / 8 ? 0 : quantile(uneven, 0.5);
}

function windowAt(heights: Float32Array, width: number, height: number, i: number, window: Float64Array): Float64Array {
  const [left, top] = [(i % width) - REACH, Math.floor(i / width) - REACH];
  for (let y = top, at = 0; y < top + SIDE; y++) {
    for (let x = left; x < left + SIDE; x++) {
      window[at++] = x < 0 || y < 0 || x >= width || y >= height ? Number.NaN : heights[y * width + x];
    }
  }
  return window;
}

/** The samples of the spike at the window's middle, as steps from there. None if there is no spike. */
function spikeIn(window: Float64Array, least: number): number[][] {
  const [eastward, southward, ring]: number[][] = [[], [], []];
  const keep = (list: number[], value: number): unknown => Number.isNaN(value) || list.push(value);
  for (let at = 0; at < window.length; at++) {
    if (at % SIDE > 0) keep(eastward, window[at] - window[at - 1]);
    if (at >= SIDE) keep(southward, window[at] - window[at - SIDE]);
  }
  const [east, south] = [quantile(eastward, 0.5), quantile(southward, 0.5)];
  const middle = window[window.length >> 1];
  const aboveMiddle = ([x, y]: number[]): number =>
    window[(y + REACH) * SIDE + x + REACH] - east * x - south * y - middle;
  for (const step of RING) keep(ring, aboveMiddle(step));
  if (ring.length < SIDE) return [];
  ring.sort((a, b) => a - b);
  // Where the ring is broken, a line may cross it only once.
  const spared = ring.length === RING.length ? 1 : 0;
  const excess = Math.max(-ring[ring.length - 1 - spared], ring[spared]);
  if (!(excess > least)) return [];
  const steps = [...eastward.map((step) => Math.abs(step - east)), ...southward.map((step) => Math.abs(step - south))];
  if (!(excess > LOCAL_FACTOR * quantile(steps, 0.6))) return [];
  return WITHIN.filter((step) => Math.abs(aboveMiddle(step)) < excess / 2);
}

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)];
}
