import { floodTo } from '../kernels/arrays.ts';
import type { Land } from '../terrain/land.ts';

/** A new array of the depth of water at each sample: a lake's, the sea's or a river's, or else a sheet's or a stream's. */
export function waterDepths({ heights, seaLevel, standing, running, bedless }: Land): Float32Array {
  const depths = (standing ?? running)?.slice() ?? new Float32Array(heights.length);
  if (standing && running) {
    // A lake swallows a sheet, which would otherwise stand above its shallows. A river runs over the puddles in its bed.
    for (let i = 0; i < depths.length; i++) {
      if (running[i] > depths[i] && (depths[i] === 0 || running[i] !== bedless?.[i])) depths[i] = running[i];
    }
  }
  if (seaLevel !== undefined) floodTo(depths, heights, seaLevel);
  return depths;
}

/** Raises `depths` to `others` wherever those are greater. */
export function deepen(depths: Float32Array, others: Float32Array): void {
  for (let i = 0; i < depths.length; i++) if (others[i] > depths[i]) depths[i] = others[i];
}

/** Takes `depths` as the land's standing water, but for where that stood higher already. */
export function raiseLakes(land: Land, depths: Float32Array): void {
  if (land.standing) deepen(depths, land.standing);
  land.standing = depths;
}

/** The running water without sheets and streams. */
export function riverDepths({ running, bedless }: Land): Float32Array | undefined {
  if (running === bedless) return undefined;
  return bedless ? running?.map((depth, i) => (depth === bedless[i] ? 0 : depth)) : running;
}

/** The surface of the lake or the sea at a sample, or −Infinity. A puddle under a river is no lake. */
export function stillLevel({ heights, standing, running, seaLevel = -Infinity }: Land, sample: number): number {
  const lake = standing && standing[sample] > (running ? running[sample] : 0) ? standing[sample] : -Infinity;
  return Math.max(heights[sample] + lake, heights[sample] < seaLevel ? seaLevel : -Infinity);
}
