// Rounding to whole levels turns a gentle slope into stairs. Each place takes the widest smoothing that differs from the
// file by no more than rounding would explain, so plains are smoothed over many samples and crests hardly at all.
import { clamp, smoothstep } from '../../terrain/exact-math.ts';
import { rangeOf } from '../../terrain/heightfield.ts';

/** Heights with more distinct values than 16 bits hold were not rounded in a way that shows. */
const MAX_LEVELS = 65_536;
/** The mean square of the error of rounding, in steps. */
const ROUNDING = 1 / 12;
/** A smoothing is trusted while its mean square difference from the file lies below these multiples of that. */
const [TRUSTED, DOUBTED] = [1.0, 1.5];
const MAX_STRIDE = 64;
/** A bend of more steps than this from one sample to the next is a crest or a foot. */
const SHARP = 0.4;
const EASING_ROUNDS = 6;

/** The usual gap between the distinct heights, or 0 where they are continuous or all one. NaN is passed over. */
export function levelStepOf(heights: Float32Array): number {
  const levels = new Set<number>();
  for (let i = 0; i < heights.length; i++) {
    if (heights[i] !== heights[i - 1] && levels.add(heights[i]).size > MAX_LEVELS) return 0;
  }
  levels.delete(Number.NaN);
  if (levels.size > heights.length / 2) return 0;
  const sorted = Float64Array.from(levels).sort();
  const gaps = sorted.subarray(1).map((level, i) => level - sorted[i]);
  return gaps.sort()[(gaps.length - 1) >> 1] ?? 0;
}

/** No height moves by more than half a `step`, or leaves the range of the file. */
export function smoothTerraces(heights: Float32Array, width: number, height: number, step: number): void {
  const { min, max } = rangeOf(heights);
  const [stored, smooth] = [heights.slice(), heights.slice()];
  const [misfit, spare] = [new Float32Array(heights.length), new Float32Array(heights.length)];
  const trust = new Uint8Array(heights.length).fill(255);
  const perRounding = 1 / (ROUNDING * step * step);
  for (let stride = 1; stride <= MAX_STRIDE && 2 * stride < Math.min(width, height); stride *= 2) {
    smoothRows(smooth, spare, width, stride);
    smoothColumns(spare, smooth, width, stride);
    for (let i = 0; i < misfit.length; i++) {
      const difference = smooth[i] - stored[i];
      // Bounded, so that a cliff spoils only its own neighbourhood.
      misfit[i] = Math.min(difference * difference * perRounding, 50);
    }
    for (let pass = 0; pass < 2; pass++) average(misfit, spare, width, height, stride + 1);
    let isTrusted = false;
    for (let i = 0; i < heights.length; i++) {
      if (trust[i] === 0) continue;
      trust[i] = Math.min(trust[i], 255 * smoothstep(DOUBTED, TRUSTED, misfit[i]));
      // The finest ripples are part rounding and part ground, and lose less the more of them is ground.
      const share = stride === 1 ? Math.min(1, 0.35 / misfit[i] + trust[i] / 255) : trust[i] / 255;
      heights[i] += share * (smooth[i] - heights[i]);
      isTrusted ||= trust[i] > 0;
    }
    if (!isTrusted) break;
  }
  for (let round = 0; round < EASING_ROUNDS; round++) ease(heights, spare, width, SHARP * step);
  const hasSea = hasSeaAtZero(stored, step);
  for (let i = 0; i < heights.length; i++) {
    if (hasSea && stored[i] === 0) heights[i] = 0;
    else heights[i] = clamp(heights[i], Math.max(min, stored[i] - step / 2), Math.min(max, stored[i] + step / 2));
  }
}

/** Far more of the map lies at 0 than one step higher. That is water, which is level, and whose coast must stay. */
function hasSeaAtZero(heights: Float32Array, step: number): boolean {
  let [atZero, above] = [0, 0];
  for (let i = 0; i < heights.length; i++) {
    if (heights[i] === 0) atZero++;
    else if (heights[i] > 0 && heights[i] < 1.5 * step) above++;
  }
  return atZero > 3 * above;
}

/** Evens out slight bends and leaves sharp ones, so it reaches the ripples beside a crest, which wide filters must avoid. */
function ease(heights: Float32Array, change: Float32Array, width: number, sharp: number): void {
  change.fill(0);
  const relax = (i: number, gap: number): void => {
    const bend = heights[i - gap] - 2 * heights[i] + heights[i + gap];
    const ratio = (bend * bend) / (sharp * sharp);
    const push = bend / (20 * (1 + ratio * ratio));
    change[i - gap] -= push;
    change[i] += 2 * push;
    change[i + gap] -= push;
  };
  for (let row = 0; row < heights.length; row += width) for (let x = 1; x < width - 1; x++) relax(row + x, 1);
  for (let i = width; i < heights.length - width; i++) relax(i, width);
  for (let i = 0; i < heights.length; i++) heights[i] += change[i];
}

/** Five taps that leave a cubic as it is, and so flatten no hilltop. */
function filtered(farBefore: number, before: number, here: number, after: number, farAfter: number): number {
  return (10 * here + 4 * (before + after) - farBefore - farAfter) / 16;
}

/** Beyond an edge the ground is mirrored through the edge's sample, so that a slope runs on. */
function extended(values: Float32Array, first: number, pitch: number, count: number, at: number): number {
  if (at >= 0 && at < count) return values[first + at * pitch];
  const edge = at < 0 ? 0 : count - 1;
  return 2 * values[first + edge * pitch] - values[first + (2 * edge - at) * pitch];
}

function filteredAt(
  from: Float32Array,
  first: number,
  pitch: number,
  count: number,
  at: number,
  stride: number,
): number {
  const [i, gap] = [first + at * pitch, stride * pitch];
  if (at >= 2 * stride && at < count - 2 * stride) {
    return filtered(from[i - 2 * gap], from[i - gap], from[i], from[i + gap], from[i + 2 * gap]);
  }
  return filtered(
    extended(from, first, pitch, count, at - 2 * stride),
    extended(from, first, pitch, count, at - stride),
    from[i],
    extended(from, first, pitch, count, at + stride),
    extended(from, first, pitch, count, at + 2 * stride),
  );
}

function smoothRows(from: Float32Array, to: Float32Array, width: number, stride: number): void {
  for (let row = 0; row < from.length; row += width) {
    for (let x = 0; x < width; x++) to[row + x] = filteredAt(from, row, 1, width, x, stride);
  }
}

function smoothColumns(from: Float32Array, to: Float32Array, width: number, stride: number): void {
  const height = from.length / width;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) to[y * width + x] = filteredAt(from, x, width, height, y, stride);
  }
}

/** Each value becomes the mean of those within `reach` of it, by running sums. */
function average(values: Float32Array, spare: Float32Array, width: number, height: number, reach: number): void {
  const countAt = (at: number, count: number): number => Math.min(at + reach + 1, count) - Math.max(at - reach, 0);
  for (let row = 0; row < values.length; row += width) {
    for (let x = -reach, sum = 0; x < width; x++) {
      if (x + reach < width) sum += values[row + x + reach];
      if (x > reach) sum -= values[row + x - reach - 1];
      if (x >= 0) spare[row + x] = sum / countAt(x, width);
    }
  }
  const sums = new Float64Array(width);
  for (let y = -reach; y < height; y++) {
    if (y + reach < height) for (let x = 0; x < width; x++) sums[x] += spare[(y + reach) * width + x];
    if (y > reach) for (let x = 0; x < width; x++) sums[x] -= spare[(y - reach - 1) * width + x];
    const count = countAt(y, height);
    if (y >= 0) for (let x = 0; x < width; x++) values[y * width + x] = Math.max(0, sums[x] / count);
  }
}
