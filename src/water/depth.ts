import type { Land } from '../terrain/land.ts';

/** A new array of the depth of water at each sample: a lake's or the sea's, and elsewhere that of running water. */
export function waterDepths({ heights, seaLevel, standing, running }: Land): Float32Array {
  const depths = (standing ?? running)?.slice() ?? new Float32Array(heights.length);
  // A lake swallows a sheet, which would otherwise stand above its shallows.
  if (standing && running) for (let i = 0; i < depths.length; i++) depths[i] ||= running[i];
  if (seaLevel === undefined) return depths;
  for (let i = 0; i < depths.length; i++) if (seaLevel - heights[i] > depths[i]) depths[i] = seaLevel - heights[i];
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
