// How much of the water that a layer added stays, when only a share of its change to the ground does.
import type { Land } from '../terrain/land.ts';

type Water = Pick<Land, 'standing' | 'running'>;
type ShareAt = (sample: number) => number;

/** Thins the water that `land` has gained since `before`. A river's depth shrinks with its bed, so it stays inside. */
export function keepWater(land: Land, before: Water, shareAt: ShareAt): void {
  const { running, standing } = land;
  if (running && running !== before.running) {
    for (let i = 0; i < running.length; i++) {
      const earlier = before.running?.[i] ?? 0;
      running[i] = earlier + (running[i] - earlier) * shareAt(i);
    }
  }
  if (standing && standing !== before.standing) {
    lowerLakes(land, standing, before.standing ?? new Float32Array(standing.length), shareAt);
  }
}

/** A lake has to stay level, so it sinks as a whole until no sample has more than its share of the rise. */
function lowerLakes({ width }: Land, depths: Float32Array, earlier: Float32Array, shareAt: ShareAt): void {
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
