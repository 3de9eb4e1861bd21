// One octave of noise, a row of samples at a time.
import { cosTurns, sinTurns } from '../terrain/exact-math.ts';
import { hash, hashUnit } from '../terrain/random.ts';

const PERIOD = 256;
const ROW = 3 * (PERIOD + 1);
/** Lattice coordinates are 32-bit fixed point: the top byte is the cell, and overflow is the wrap at PERIOD. */
const ONE = 0x1000000;
const BEARINGS = 64;
/** Pure gradient noise is 0 at every lattice point, and the eye finds that pattern. A height of its own hides it. */
const KNOT_HEIGHT = 0.6;
const KNOT_SLOPE = 1.25;

/** Carries metres east and south to lattice coordinates: u = ux·x + uy·y + u0, and likewise v. */
export interface Placement {
  ux: number;
  uy: number;
  u0: number;
  vx: number;
  vy: number;
  v0: number;
}

let lattice: Float32Array | undefined;

/** Each point's height and two slopes. The first row and column are repeated at the end, so no cell wraps. */
function buildLattice(): Float32Array {
  const slopes = Array.from({ length: BEARINGS }, (_, k) => [cosTurns(k / BEARINGS), sinTurns(k / BEARINGS)]);
  const knots = new Float32Array(ROW * (PERIOD + 1));
  for (let row = 0, at = 0; row <= PERIOD; row++) {
    for (let column = 0; column <= PERIOD; column++, at += 3) {
      const bits = hash(column % PERIOD, row % PERIOD);
      const slope = slopes[bits & (BEARINGS - 1)];
      knots[at] = (KNOT_HEIGHT * (bits >> 8)) / 0x800000;
      knots[at + 1] = KNOT_SLOPE * slope[0];
      knots[at + 2] = KNOT_SLOPE * slope[1];
    }
  }
  return knots;
}

/** The lattice, shifted and turned by the seed, with cells of `cell` metres that are `stretch` times as long toward `bearing`. */
export function placeLattice(seed: number, cell: number, stretch = 1, bearing = 0): Placement {
  const [east, south] = [sinTurns(bearing / 360), -cosTurns(bearing / 360)];
  const [along, across] = [ONE / (cell * stretch), ONE / cell];
  const turn = hashUnit(seed, 0);
  const [cos, sin] = [cosTurns(turn), sinTurns(turn)];
  return {
    ux: cos * along * east + sin * across * south,
    uy: cos * along * south - sin * across * east,
    u0: ONE * PERIOD * hashUnit(seed, 1),
    vx: sin * along * east - cos * across * south,
    vy: sin * along * south + cos * across * east,
    v0: ONE * PERIOD * hashUnit(seed, 2),
  };
}

/** A lattice whose rows run east and west, for `sampleRow`. Its columns lean by `lean`, to keep them off the grid's. */
export function placeRows(seed: number, cell: number, lean: number): Placement {
  const step = ONE / cell;
  return { ...placeLattice(seed, cell), ux: step, uy: lean * step, vx: 0, vy: step };
}

/** Writes the noise, about −1…1, at each of the points (`xs`, `ys`), in metres. */
export function sampleNoise(place: Placement, xs: Float64Array, ys: Float64Array, out: Float64Array): void {
  lattice ??= buildLattice();
  const knots = lattice;
  const stride = ROW | 0;
  const { ux, uy, u0, vx, vy, v0 } = place;
  for (let i = 0; i < out.length; i++) {
    const u = (ux * xs[i] + uy * ys[i] + u0) | 0;
    const v = (vx * xs[i] + vy * ys[i] + v0) | 0;
    const s = (u & 0xffffff) / 0x1000000;
    const t = (v & 0xffffff) / 0x1000000;
    const a = (v >>> 24) * stride + (u >>> 24) * 3;
    const b = a + stride;
    const northWest = knots[a] + knots[a + 1] * s + knots[a + 2] * t;
    const northEast = knots[a + 3] + knots[a + 4] * (s - 1) + knots[a + 5] * t;
    const southWest = knots[b] + knots[b + 1] * s + knots[b + 2] * (t - 1);
    const southEast = knots[b + 3] + knots[b + 4] * (s - 1) + knots[b + 5] * (t - 1);
    const across = s * s * (3 - 2 * s);
    const north = northWest + (northEast - northWest) * across;
    const south = southWest + (southEast - southWest) * across;
    out[i] = north + (south - north) * t * t * (3 - 2 * t);
  }
}

/** The height and the eastward slope at which a row of samples crosses each column of the lattice. */
const crossings = new Float64Array(2 * (PERIOD + 1));

/** As `sampleNoise`, along the row at `y` of a lattice from `placeRows`. The blend from north to south is done once a cell. */
export function sampleRow(place: Placement, y: number, spacing: number, out: Float64Array): void {
  lattice ??= buildLattice();
  const knots = lattice;
  const v = (place.vy * y + place.v0) | 0;
  const t = (v & 0xffffff) / 0x1000000;
  const down = t * t * (3 - 2 * t);
  const step = Math.round(place.ux * spacing) | 0;
  let u = (place.uy * y + place.u0) | 0;
  const line = crossings;
  const columns = Math.min(PERIOD, Math.ceil((step * out.length) / ONE) + 2);
  for (let k = 0, first = u >>> 24, row = (v >>> 24) * ROW; k < columns; k++) {
    const column = (first + k) & (PERIOD - 1);
    const a = row + 3 * column;
    const b = a + ROW;
    const north = knots[a] + knots[a + 2] * t;
    line[2 * column] = north + (knots[b] + knots[b + 2] * (t - 1) - north) * down;
    line[2 * column + 1] = knots[a + 1] + (knots[b + 1] - knots[a + 1]) * down;
  }
  line.copyWithin(2 * PERIOD, 0, 2);
  for (let i = 0; i < out.length; i++, u = (u + step) | 0) {
    const s = (u & 0xffffff) / 0x1000000;
    const at = (u >>> 24) << 1;
    const west = line[at] + line[at + 1] * s;
    out[i] = west + (line[at + 2] + line[at + 3] * (s - 1) - west) * s * s * (3 - 2 * s);
  }
}
