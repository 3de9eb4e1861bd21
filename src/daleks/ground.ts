// How a board lies on the land.
import { clamp, length, lerp } from '../terrain/exact-math.ts';
import { indexAt, valueAt } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { CLIFF, OPEN, squaresOf, WATER } from './board.ts';
import type { Placement, Square } from './game.ts';

/** Rise over run, about 31°. */
const CLIFF_SLOPE = 0.6;
/** Only the steepest squares are cliffs, so that mountains stay playable. */
const MOST_CLIFFS = 0.15;

/** Where a board may lie, along each axis, and how many points along its side judge each place. */
const PLACES = 25;
const PROBES = 16;
/** A wet point counts as much as this slope. Dry ones count 1 at most. */
const WET = 3;
/** Settles a tie, as on flat land, for the middle of the map. */
const OFF_CENTRE = 1e-3;

/** The middle of a square in metres, on a board of `size` squares a side. */
export function centreOf({ x, y, side }: Placement, size: number, square: Square): { x: number; y: number } {
  return { x: x + ((square.x + 0.5) * side) / size, y: y + ((square.y + 0.5) * side) / size };
}

/** The `ground` of a game that is played there. */
export function groundOf(terrain: Terrain, placement: Placement, size: number): string {
  const slopes = survey(terrain, placement, size);
  const dry = slopes.filter((slope) => slope !== undefined).sort((a, b) => b - a);
  const steepestOpen = Math.max(CLIFF_SLOPE, dry[Math.floor(dry.length * MOST_CLIFFS)] ?? 0);
  return slopes.map((slope) => (slope === undefined ? WATER : slope > steepestOpen ? CLIFF : OPEN)).join('');
}

/** The driest and gentlest place for a board on a map of `extent` metres. */
export function placeBoard(terrain: Terrain, extent: { x: number; y: number }, size: number): Placement {
  const share = lerp(1 / 4, 1 / 3, clamp((size - 10) / 30, 0, 1));
  const side = Math.min(share * Math.sqrt(extent.x * extent.y), extent.x, extent.y);
  let best = { x: 0, y: 0, side };
  let lowest = Infinity;
  for (const place of squaresOf({ width: PLACES, height: PLACES })) {
    const [east, south] = [place.x / (PLACES - 1), place.y / (PLACES - 1)];
    const placement = { x: east * (extent.x - side), y: south * (extent.y - side), side };
    let cost = OFF_CENTRE * (Math.abs(east - 0.5) + Math.abs(south - 0.5));
    for (const slope of survey(terrain, placement, PROBES)) cost += slope === undefined ? WET : Math.min(slope, 1);
    if (cost < lowest) [best, lowest] = [placement, cost];
  }
  return best;
}

/** Each square's slope from edge to edge, or undefined where its middle is under water. */
function survey(terrain: Terrain, placement: Placement, size: number): (number | undefined)[] {
  const half = placement.side / size / 2;
  const heightAt = (x: number, y: number): number => valueAt(terrain, terrain.heights, x, y);
  return squaresOf({ width: size, height: size }).map((square) => {
    const { x, y } = centreOf(placement, size, square);
    if (terrain.water[indexAt(terrain, x, y)] > 0) return undefined;
    const east = heightAt(x + half, y) - heightAt(x - half, y);
    const south = heightAt(x, y + half) - heightAt(x, y - half);
    // Single precision keeps an even slope even, where rounding would scatter cliffs over it.
    return Math.fround(length(east, south) / (2 * half));
  });
}
