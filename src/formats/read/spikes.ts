// A spike or a pit is up to three samples across. It stands out from the ring of samples round it by far more than
// the ground there varies. A ridge, a wall or a ditch crosses that ring twice, and a summit's slopes are as steep as it is tall.

const REACH = 2;
const SIDE = 2 * REACH + 1;
/** How many times the local steps between samples a spike stands out by. */
const LOCAL_FACTOR = 5;
/** And how many times the whole map's usual bump, which spares the noise on plains. */
const USUAL_FACTOR = 6;
/** Spikes that hide one another are found in a later round. */
const ROUNDS = 3;
const PROBES = 20_000;

/** Makes each spike and pit a NaN, and counts them. `step` is that between the file's levels, if it has any. */
export function voidSpikes(heights: Float32Array, width: number, height: number, step: number): number {
  const least = Math.max(USUAL_FACTOR * usualBump(heights, width, height), 2.5 * step);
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
    const spikes = suspects.filter((i) => standsOut(windowAt(heights, width, height, i, window), least));
    if (spikes.length === 0) break;
    for (const i of spikes) heights[i] = Number.NaN;
    count += spikes.length;
    suspects = suspects.filter((i) => !Number.isNaN(heights[i]));
  }
  return count;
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

function standsOut(window: Float64Array, least: number): boolean {
  const [eastward, southward, ring]: number[][] = [[], [], []];
  const keep = (list: number[], value: number): unknown => Number.isNaN(value) || list.push(value);
  for (let at = 0; at < window.length; at++) {
    if (at % SIDE > 0) keep(eastward, window[at] - window[at - 1]);
    if (at >= SIDE) keep(southward, window[at] - window[at - SIDE]);
  }
  const [east, south] = [quantile(eastward, 0.5), quantile(southward, 0.5)];
  const middle = window[window.length >> 1];
  for (let y = -REACH, at = 0; y <= REACH; y++) {
    for (let x = -REACH; x <= REACH; x++, at++) {
      if (Math.abs(x) === REACH || Math.abs(y) === REACH) keep(ring, window[at] - east * x - south * y - middle);
    }
  }
  if (ring.length < SIDE) return false;
  ring.sort((a, b) => a - b);
  // Where the ring is broken, a line may cross it only once.
  const spared = ring.length === 4 * (SIDE - 1) ? 1 : 0;
  const excess = Math.max(-ring[ring.length - 1 - spared], ring[spared]);
  if (!(excess > least)) return false;
  const steps = [...eastward.map((step) => Math.abs(step - east)), ...southward.map((step) => Math.abs(step - south))];
  return excess > LOCAL_FACTOR * quantile(steps, 0.6);
}

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)];
}
