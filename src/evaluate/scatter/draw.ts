// Lays the tiles over a map, and draws lots for their points. Where the points lie depends on no grid.
import type { Grid } from '../../terrain/heightfield.ts';
import { hash, hashUnit } from '../../terrain/random.ts';
import type { Candidates } from './sites.ts';
import { blueNoiseTiles, TILE, TILE_COUNT } from './tiles.ts';

/** For each sample, the chance that a point there is taken: 255 is certain. */
export interface Chances extends Grid {
  levels: Uint8Array;
}

export interface Pattern {
  spacing: number;
  seed: number;
  /** Metres east and south from the north-west corner: of the map, and of the part that is to be covered. */
  extent: { x: number; y: number };
  region: { x: number; y: number };
}

/** The most points that a tile holds. */
const FULLEST = TILE * TILE;

export function drawCandidates(chances: Chances, { spacing, seed, extent, region }: Pattern): Candidates {
  const tiles = blueNoiseTiles();
  const side = TILE * spacing;
  let drawn = withRoom(undefined, 16 * FULLEST);
  for (let row = 0, north = -side * hashUnit(seed, -1); north < region.y; row++, north += side) {
    for (let column = 0, west = -side * hashUnit(seed, -2); west < region.x; column++, west += side) {
      if (isBarren(chances, west / extent.x, north / extent.y, side / extent.x, side / extent.y)) continue;
      if (drawn.count + FULLEST > drawn.x.length) drawn = withRoom(drawn, 2 * drawn.x.length);
      const tileSeed = hash(hash(seed, row), column);
      drawTile(drawn, chances, tiles[(tileSeed >>> 0) % TILE_COUNT], tileSeed, {
        west,
        north,
        spacing,
        extent,
        region,
      });
    }
  }
  return drawn;
}

function drawTile(
  drawn: Candidates,
  chances: Chances,
  points: Float32Array,
  seed: number,
  { west, north, spacing, extent, region }: { west: number; north: number } & Omit<Pattern, 'seed'>,
): void {
  const { levels, width, height } = chances;
  const { x: across, y: down } = extent;
  const [perX, perY] = [(width - 1) / across, (height - 1) / down];
  const { x: east, y: south } = region;
  let { count } = drawn;
  for (let n = 0; n < points.length; n += 2) {
    // Rounded as finely at one edge as at the other, so that a mirror image is exact.
    const x = Math.fround(across + west + points[n] * spacing) - across;
    const y = Math.fround(down + north + points[n + 1] * spacing) - down;
    if (!(x > 0 && y > 0 && x < east && y < south)) continue;
    const u = x * perX;
    const v = y * perY;
    const i = (v | 0) * width + (u | 0);
    const northWest = levels[i];
    const northEast = levels[i + 1];
    const southWest = levels[i + width];
    const southEast = levels[i + width + 1];
    if ((northWest | northEast | southWest | southEast) === 0) continue;
    const above = northWest + (northEast - northWest) * (u - (u | 0));
    const below = southWest + (southEast - southWest) * (u - (u | 0));
    const random = hash(seed, n);
    drawn.x[count] = x;
    drawn.y[count] = y;
    drawn.random[count] = random;
    // No branch, as chance cannot be predicted.
    count += +((random & 0xffff) < 257.1 * (above + (below - above) * (v - (v | 0))));
  }
  drawn.count = count;
}

/** Whether there is no chance within a box, given in shares of the map. */
function isBarren({ levels, width, height }: Chances, x: number, y: number, across: number, down: number): boolean {
  const first = Math.max(Math.floor(x * (width - 1)), 0);
  const last = Math.min(Math.ceil((x + across) * (width - 1)), width - 1);
  const lastRow = Math.min(Math.ceil((y + down) * (height - 1)), height - 1);
  for (let row = Math.max(Math.floor(y * (height - 1)), 0); row <= lastRow; row++) {
    for (let column = first; column <= last; column++) if (levels[row * width + column] > 0) return false;
  }
  return true;
}

function withRoom(old: Candidates | undefined, room: number): Candidates {
  const grown = { count: 0, x: new Float32Array(room), y: new Float32Array(room), random: new Int32Array(room) };
  if (old) for (const name of ['x', 'y', 'random'] as const) grown[name].set(old[name]);
  return { ...grown, count: old?.count ?? 0 };
}
