// Which of the land's nested basins a person means by pointing at a place.
import { length } from '../terrain/exact-math.ts';
import { indexAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { type Basins, depthsUnder, findBasins } from './basins.ts';
import { measureCapacity } from './capacity.ts';
import { OUTSIDE } from './catchments.ts';

interface Point {
  x: number;
  y: number;
}

/** A basin under this share of the depth of the deepest on the water's way is a puddle on a floor or a wall. */
const PUDDLE = 1 / 12;
/** One area is far smaller than another below this share of it. */
const FAR_SMALLER = 1 / 4;
/** How far a hollow's wall reaches from the middle of its lake, in radii of that lake. */
const WALL_REACH = 2.5;

/** The surface of each basin when it is full: its samples, and the sums of their columns and of their rows. */
interface Surfaces {
  area: Float64Array;
  columns: Float64Array;
  rows: Float64Array;
}

/** Depths of water with the hollow round each source full to its brim, and the sources that lie in no hollow. */
export function fillHollows(land: Land, sources: readonly Point[]): { depths: Float32Array; astray: Point[] } {
  const { heights, spacing, seaLevel = -Infinity } = land;
  // Without the sea, so that a crater whose floor lies below sea level is a hollow too.
  const basins = findBasins({ ...land, seaLevel: undefined });
  const { count, parent, brim, catchmentOf } = basins;
  const { area, columns, rows } = measureSurfaces(land, basins);
  const levels = new Float64Array(count).fill(-Infinity);
  const astray: Point[] = [];
  for (const source of sources) {
    const isNear = (basin: number): boolean =>
      length(source.x / spacing - columns[basin] / area[basin], source.y / spacing - rows[basin] / area[basin]) <=
      WALL_REACH * Math.sqrt(area[basin] / Math.PI);
    const start = indexAt(land, source.x, source.y);
    const hollow = hollowsBelow(basins, area, catchmentOf[start], seaLevel).find(
      (basin) => isNear(basin) || (heights[start] < brim[basin] && wayUp(basins, catchmentOf[start]).includes(basin)),
    );
    if (hollow === undefined) astray.push(source);
    else levels[hollow] = brim[hollow];
  }
  for (let basin = count - 1; basin > OUTSIDE; basin--) levels[basin] = Math.max(levels[basin], levels[parent[basin]]);
  return { depths: depthsUnder(levels, basins, heights), astray };
}

/** The basins that stand out as hollows, in the order in which water from a pit would fill them. */
function hollowsBelow(basins: Basins, area: Float64Array, pit: number, seaLevel: number): number[] {
  const { parent, floor, brim, spillsTo } = basins;
  const way: { basin: number; outermost: number }[] = [];
  for (let next = pit; next !== OUTSIDE; ) {
    const nested = wayUp(basins, next);
    const outermost = nested[nested.length - 1];
    for (const basin of nested) if (brim[basin] > seaLevel) way.push({ basin, outermost });
    next = spillsTo[outermost];
  }
  const depthOf = (basin: number): number => brim[basin] - floor[basin];
  const deepest = way.reduce((most, { basin }) => Math.max(most, depthOf(basin)), 0);
  // A crater in a closed valley spills over wide ground outside it. A part of a crater only takes in the next puddle.
  const standsApart = (basin: number, outermost: number): boolean => {
    if (area[basin] >= FAR_SMALLER * area[outermost]) return false;
    const neighbour = wayUp(basins, spillsTo[basin]).find((other) => parent[other] === parent[basin]) ?? OUTSIDE;
    return area[neighbour] >= FAR_SMALLER * area[basin];
  };
  return way
    .filter(({ basin }) => depthOf(basin) >= PUDDLE * deepest)
    .filter(({ basin, outermost }) => basin === outermost || standsApart(basin, outermost))
    .map(({ basin }) => basin);
}

/** A basin and all those that it is part of. */
function wayUp({ parent }: Basins, start: number): number[] {
  const nested: number[] = [];
  for (let basin = start; basin !== OUTSIDE; basin = parent[basin]) nested.push(basin);
  return nested;
}

function measureSurfaces({ width, height, heights }: Land, basins: Basins): Surfaces {
  const { coveredBy } = measureCapacity(basins, heights);
  const [area, columns, rows] = Array.from({ length: 3 }, () => new Float64Array(basins.count));
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++, i++) {
      area[coveredBy[i]]++;
      columns[coveredBy[i]] += column;
      rows[coveredBy[i]] += row;
    }
  }
  for (const sums of [area, columns, rows]) {
    for (let basin = 1; basin < basins.count; basin++) sums[basins.parent[basin]] += sums[basin];
  }
  return { area, columns, rows };
}
