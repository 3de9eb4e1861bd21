// Heights along a line that change by at most `rises[k]` on the way to station k.
import { clamp } from '../terrain/exact-math.ts';
import { SampleHeap } from '../water/settle/heap.ts';
import type { Tie } from './junctions.ts';

export const risesAt = (grade: number, chainage: number[]): number[] =>
  chainage.map((at, k) => grade * (at - (chainage[k - 1] ?? 0)));

/** Carries a floor (`sign` 1) or a ceiling (−1) along the line and over its ties, as far as the grade binds it. In place. */
export function spread(bound: number[], rises: number[], sign: number, ties: readonly Tie[]): number[] {
  for (let hasMoved = true; hasMoved; ) {
    for (let k = 1; k < bound.length; k++) bound[k] = sign * Math.max(sign * bound[k], sign * bound[k - 1] - rises[k]);
    for (let k = bound.length - 1; k > 0; k--) {
      bound[k - 1] = sign * Math.max(sign * bound[k - 1], sign * bound[k] - rises[k]);
    }
    hasMoved = false;
    for (const { one, other, slack } of ties) {
      const [high, low] = sign * bound[one] > sign * bound[other] ? [one, other] : [other, one];
      const least = sign * bound[high] - slack * rises[one || 1];
      if (!(sign * bound[low] < least)) continue;
      bound[low] = sign * least;
      hasMoved = true;
    }
  }
  return bound;
}

/** Heights that keep the ties too: each side of one goes half the way. */
export function tied(heights: number[], rises: number[], ties: readonly Tie[]): number[] {
  const [above, below] = [1, -1].map((sign) => spread(heights.slice(), rises, sign, ties));
  return above.map((height, k) => (height + below[k]) / 2);
}

/**
 * The heights with the least sum of cut and fill.
 * That sum is convex in the latest height, and two heaps hold its corners on either side of the least (the slope trick).
 */
export function nearestWithin(ground: number[], rises: number[]): number[] {
  const [below, above] = [new SampleHeap(), new SampleHeap()];
  let shift = 0;
  const heights = ground.map((height, k) => {
    shift += rises[k];
    below.push(k, -height - shift);
    above.push(k, -below.lowestLevel - 2 * shift);
    below.pop();
    above.push(k, height - shift);
    below.push(k, -above.lowestLevel - 2 * shift);
    above.pop();
    return clamp(height, -below.lowestLevel - shift, above.lowestLevel + shift);
  });
  for (let k = ground.length - 1; k > 0; k--) {
    heights[k - 1] = clamp(heights[k - 1], heights[k] - rises[k], heights[k] + rises[k]);
  }
  return heights;
}
