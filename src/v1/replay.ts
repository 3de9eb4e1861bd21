// How water settles ahead of version 1's rivers. Their beds depend on the lakes, so these too are frozen to the byte.
import type { Replay } from '../layers/define.ts';
import { isSame } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { carriesWater } from '../terrain/paths.ts';
import { pouredDepths } from '../water/pour.ts';

/** Pours every lake again where it lay, and runs each earlier layer of running water again, in order. */
export function replayWater(land: Land, replays: readonly Replay[]): void {
  if (land.standing) land.standing = pouredDepths(land, []);
  land.running = land.bedless = land.springs = undefined;
  land.paths = land.paths?.filter((path) => !carriesWater(path));
  // A layer that finds the lakes as its twin left them would add nothing.
  const lakesAfter = new Map<string, Float32Array | undefined>();
  for (const { twins, run } of replays) {
    const lakes = land.standing;
    if (twins && lakesAfter.has(twins) && lakesAfter.get(twins) === lakes) continue;
    run();
    if (lakes && land.standing && isSame(lakes, land.standing)) land.standing = lakes;
    if (twins) lakesAfter.set(twins, land.standing);
  }
}
