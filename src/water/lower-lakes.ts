import type { Grid } from '../terrain/heightfield.ts';

/** A lake has to stay level, so it sinks as a whole until no sample has more than its share of the rise. */
export function lowerLakes(
  { width }: Grid,
  depths: Float32Array,
  earlier: Float32Array,
  shareAt: (sample: number) => number,
): void {
  const unseen = new Uint8Array(depths.length).map((_, i) => +(depths[i] > earlier[i]));
  for (let start = 0; start < depths.length; start++) {
    if (!unseen[start]) continue;
    unseen[start] = 0;
    const lake = [start];
    let fall = 0;
    for (const i of lake) {
      fall = Math.max(fall, (depths[i] - earlier[i]) * (1 - shareAt(i)));
      // No lake reaches the map's edge, so these neighbours exist.
      for (const beside of [i - 1, i + 1, i - width, i + width]) {
        if (unseen[beside]) lake.push(beside);
        unseen[beside] = 0;
      }
    }
    for (const i of lake) depths[i] = earlier[i] + Math.max(0, depths[i] - earlier[i] - fall);
  }
}
