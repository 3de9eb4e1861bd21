// Water that runs downhill, fills a basin, spills into the next and merges with it.
import { indexAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { type Basins, depthsUnder, endOfLinks, findBasins, selfLinks } from './basins.ts';
import { type Capacity, measureCapacity } from './capacity.ts';
import { OUTSIDE } from './catchments.ts';

export interface PourSource {
  x: number;
  y: number;
  /** Cubic metres. */
  volume: number;
}

/** The share of a lake that may be the rounding of its stored depths. It must not spill over and wet dry ground. */
const ROUNDING = 2e-7;

/** Depths of standing water once the sources, and the water that stands on the land already, have come to rest. */
export function pouredDepths(land: Land, sources: readonly PourSource[]): Float32Array {
  const { heights, spacing, standing } = land;
  const basins = findBasins(land);
  const { catchmentOf } = basins;
  const inflow = new Float64Array(basins.count);
  if (standing) for (let i = 0; i < standing.length; i++) inflow[catchmentOf[i]] += standing[i];
  for (const { x, y, volume } of sources) inflow[catchmentOf[indexAt(land, x, y)]] += volume / (spacing * spacing);
  const capacity = measureCapacity(basins, heights);
  const held = fillAndSpill(basins, capacity, inflow);
  return depthsUnder(findLevels(basins, capacity, held, heights), basins, heights);
}

/** What each basin comes to hold on top of its halves. */
function fillAndSpill({ count, parent, spillsTo }: Basins, capacity: Capacity, inflow: Float64Array): Float64Array {
  const { room, halvesVolume } = capacity;
  const held = new Float64Array(count);
  const hasFullHalf = new Uint8Array(count);
  // A full basin links to where its overflow goes, so later water skips a chain of full lakes at once.
  const onward = selfLinks(count);
  for (let pit = 1; pit < count; pit++) {
    for (let left = inflow[pit], basin = pit; left > 0; ) {
      basin = endOfLinks(onward, basin);
      if (basin === OUTSIDE) break;
      held[basin] += left;
      left = held[basin] - room[basin];
      if (left < 0) break;
      held[basin] = room[basin];
      if (left <= ROUNDING * (halvesVolume[basin] + room[basin])) left = 0;
      const whole = parent[basin];
      onward[basin] = whole !== OUTSIDE && hasFullHalf[whole] ? whole : spillsTo[basin];
      hasFullHalf[whole] = 1;
    }
  }
  return held;
}

/** The level of the water over each basin. */
function findLevels(basins: Basins, capacity: Capacity, held: Float64Array, heights: Float32Array): Float64Array {
  const { count, parent, joins, brim } = basins;
  const { coveredBy, room, halvesArea, halvesVolume } = capacity;
  const partlyFull = held.map((volume, basin) => +(volume > 0 && volume < room[basin]));

  // The ground that only a partly full basin covers, grouped by basin.
  const starts = new Int32Array(count + 1);
  for (let i = 0; i < heights.length; i++) if (partlyFull[coveredBy[i]]) starts[coveredBy[i]]++;
  for (let basin = 0; basin < count; basin++) starts[basin + 1] += starts[basin];
  const banks = new Float32Array(starts[count]);
  for (let i = 0; i < heights.length; i++) if (partlyFull[coveredBy[i]]) banks[--starts[coveredBy[i]]] = heights[i];

  const levels = new Float64Array(count).fill(-Infinity);
  for (let basin = count - 1; basin > OUTSIDE; basin--) {
    if (levels[parent[basin]] > -Infinity) levels[basin] = levels[parent[basin]];
    else if (partlyFull[basin]) {
      const bank = banks.subarray(starts[basin], starts[basin + 1]).sort();
      const slack = ROUNDING * (halvesVolume[basin] + held[basin]);
      levels[basin] = levelAfterRise(joins[basin], halvesArea[basin], bank, held[basin], slack);
    } else if (held[basin] > 0) levels[basin] = brim[basin];
  }
  return levels;
}

/** Adds `volume` to a lake of `area` samples at level `from`, which widens over the sorted heights of its `bank`. */
function levelAfterRise(from: number, area: number, bank: Float32Array, volume: number, slack: number): number {
  let level = from;
  let left = volume;
  let covered = 0;
  for (; covered < bank.length; covered++) {
    const needed = (area + covered) * (bank[covered] - level);
    if (needed > left) break;
    left -= needed;
    level = bank[covered];
  }
  return left > slack ? level + left / (area + covered) : level;
}
