// Words for a flood or a pour that leaves too little to see.
import type { Terrain } from '../../terrain/land.ts';

type Wet = Pick<Terrain, 'water' | 'spacing'>;

/** A flood's mode, or what was poured. */
export type Wish = 'sheet' | 'fill' | { volume: number };

/** New water on a smaller share of the map than this is easily missed. */
const VISIBLE_SHARE = 0.0003;

/** Returns nothing if the new water speaks for itself. */
export function reportOnWater(before: Wet, after: Wet, wish: Wish): string | undefined {
  let [samples, depths] = [0, 0];
  for (let i = 0; i < after.water.length; i++) {
    const rise = after.water[i] - before.water[i];
    if (rise > 0.001) {
      if (++samples > VISIBLE_SHARE * after.water.length) return undefined;
      depths += rise;
    }
  }
  if (wish === 'fill' && samples === 0) return 'The water there is as high as it can stand.';
  if (wish === 'fill') return 'There is little to fill at that spot. Strike it with a meteor first, for a lake.';
  if (wish === 'sheet') return 'Little ground lies downhill of that spot, so the flood is small. Try higher up.';
  if (depths * after.spacing * after.spacing >= wish.volume / 2)
    return 'That made only a small pond. Raise the volume for a lake.';
  return 'The water ran off the map or into the sea. Pour it into a hollow, such as a crater.';
}
