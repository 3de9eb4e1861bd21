// Where each octave of noise lies on the ground, and how high it is.
import { clamp, cosTurns, sinTurns } from './exact-math.ts';
import { hash, hashUnit } from './random.ts';

export const NOISE_STYLES = ['fractal', 'ridged', 'billowed'] as const;

export interface NoiseOptions {
  /** Size in metres of the broadest octave's features. */
  scale: number;
  octaves: number;
  style?: (typeof NOISE_STYLES)[number];
  /** Each octave's height as a share of the one before. */
  roughness?: number;
  /** From 0 to 1: how far the pattern is bent. */
  warp?: number;
  /** How many times longer than wide the broad features are. */
  stretch?: number;
  /** Degrees clockwise from north along which they are stretched. */
  direction?: number;
}

/** Carries metres east and south to lattice coordinates: u = ux·x + uy·y + u0, and likewise v. */
export interface Placement {
  ux: number;
  uy: number;
  u0: number;
  vx: number;
  vy: number;
  v0: number;
}

export interface Octave {
  place: Placement;
  /** Metres from knot to knot. */
  cell: number;
  amplitude: number;
  /** Only the broadest octaves are stretched and warped. The finer ones would smear into streaks. */
  leads: boolean;
}

const LEADING_OCTAVES = 3;
/** One cell, and the whole lattice, in its fixed-point coordinates. */
const CELL = 0x1000000;
const LATTICE = 256 * CELL;

/** The octaves that a grid of this `spacing` can show, broadest first. */
export function octavesOf(seed: number, options: NoiseOptions, spacing: number): Octave[] {
  const { roughness = 0.5, direction = 0 } = options;
  const octaves: Octave[] = [];
  let { scale: cell, stretch = 1 } = options;
  let power = 0;
  for (let k = 0, amplitude = 1; k < options.octaves; k++, cell /= 2, amplitude *= roughness) {
    const shown = amplitude * clamp(2 * (cell / spacing) - 2, 0, 1);
    const leads = k < LEADING_OCTAVES;
    const place = placeLattice(hash(seed, k), cell, leads ? stretch : 1, direction);
    if (shown > 0) octaves.push({ place, cell, amplitude: shown, leads });
    power += amplitude * amplitude;
    stretch = 1 + 0.6 * (stretch - 1);
  }
  return octaves.map((octave) => ({ ...octave, amplitude: octave.amplitude / Math.sqrt(power) }));
}

/** The lattice, shifted and turned by the seed, with cells of `cell` metres that are `stretch` times as long toward `bearing`. */
export function placeLattice(seed: number, cell: number, stretch = 1, bearing = 0): Placement {
  const [east, south] = [sinTurns(bearing / 360), -cosTurns(bearing / 360)];
  const [along, across] = [CELL / (cell * stretch), CELL / cell];
  const turn = hashUnit(seed, 0);
  const [cos, sin] = [cosTurns(turn), sinTurns(turn)];
  return {
    ux: cos * along * east + sin * across * south,
    uy: cos * along * south - sin * across * east,
    u0: LATTICE * hashUnit(seed, 1),
    vx: sin * along * east - cos * across * south,
    vy: sin * along * south + cos * across * east,
    v0: LATTICE * hashUnit(seed, 2),
  };
}
