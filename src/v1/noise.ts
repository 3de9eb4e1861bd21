// Octaves of noise over a grid. They are placed in metres, so every grid over the same ground shows the same shapes.
import { clamp } from '../terrain/exact-math.ts';
import { extentOf, type Grid } from '../terrain/heightfield.ts';
import { hash } from '../terrain/random.ts';
import { allRows, type Rows } from '../terrain/rows.ts';
import { type Placement, placeLattice, placeRows, sampleNoise, sampleRow } from './gradient-noise.ts';
import { resampleRows } from './resample.ts';

export type NoiseStyle = 'fractal' | 'ridged' | 'billowed';

export interface NoiseOptions {
  /** Size in metres of the broadest octave's features. */
  scale: number;
  octaves: number;
  style?: NoiseStyle;
  /** Each octave's height as a share of the one before. */
  roughness?: number;
  /** From 0 to 1: how far the pattern is bent. */
  warp?: number;
  /** How many times longer than wide the broad features are. */
  stretch?: number;
  /** Degrees clockwise from north along which they are stretched. */
  direction?: number;
}

interface Octave {
  place: Placement;
  cell: number;
  amplitude: number;
  leads: boolean;
}

/** A grid whose rows need not be `spacing` apart, so that any grid can be halved. */
interface Level extends Grid {
  rowSpacing: number;
}

/** With this many samples to a lattice cell, a smooth octave can be enlarged without a visible trace. */
const SAMPLES_PER_CELL = 6;
const WARP_REACH = 0.55;
/** Only the broadest octaves are turned, stretched and warped. The finer ones would smear into streaks. */
const LEADING_OCTAVES = 3;
const LEANS = [0.41, -0.29, 0.23, -0.37];

/** A new array of noise about 0, most of it within −1…1. Octaves too fine for the grid fade out rather than alias. */
export function noiseField(grid: Grid, seed: number, options: NoiseOptions, rows = allRows(grid)): Float32Array {
  const { width, height, spacing } = grid;
  return noiseOn({ width, height, spacing, rowSpacing: spacing }, rows, seed, options);
}

function noiseOn(level: Level, rows: Rows, seed: number, options: NoiseOptions): Float32Array {
  return sumOctaves(level, rows, octavesOf(seed, options, level.spacing), seed, options);
}

function octavesOf(seed: number, options: NoiseOptions, spacing: number): Octave[] {
  const { roughness = 0.5, direction = 0 } = options;
  const octaves: Octave[] = [];
  let { scale: cell, stretch = 1 } = options;
  let power = 0;
  for (let k = 0, amplitude = 1; k < options.octaves; k++, cell /= 2, amplitude *= roughness) {
    const shown = amplitude * clamp(2 * (cell / spacing) - 2, 0, 1);
    const leads = k < LEADING_OCTAVES;
    const place = leads
      ? placeLattice(hash(seed, k), cell, stretch, direction)
      : placeRows(hash(seed, k), cell, LEANS[k % LEANS.length]);
    if (shown > 0) octaves.push({ place, cell, amplitude: shown, leads });
    power += amplitude * amplitude;
    stretch = 1 + 0.6 * (stretch - 1);
  }
  return octaves.map((octave) => ({ ...octave, amplitude: octave.amplitude / Math.sqrt(power) }));
}

/** Smooth octaves that a grid half as fine can hold are summed there and enlarged. Creases need the full grid. */
function sumOctaves(level: Level, rows: Rows, octaves: Octave[], seed: number, options: NoiseOptions): Float32Array {
  const { style = 'fractal', warp = 0 } = options;
  const half = halve(level);
  const leastCell = SAMPLES_PER_CELL * Math.max(half.spacing, half.rowSpacing);
  const canHalve = style === 'fractal' && Math.min(level.width, level.height) > 64;
  const broad = canHalve ? octaves.filter(({ cell, leads }) => cell >= (leads ? 1 + warp : 1) * leastCell) : [];
  const values = broad.length
    ? resampleRows((needed) => sumOctaves(half, needed, broad, seed, options), half, level, rows)
    : new Float32Array(level.width * (rows.end - rows.top));
  const fine = octaves.slice(broad.length);
  if (fine.length === 0) return values;
  const bent = warp > 0 && fine[0].leads;
  addOctaves(values, level, rows, fine, style, bent ? warpOf(level, rows, seed, options) : undefined);
  return values;
}

function halve(level: Level): Level {
  const [width, height] = [(level.width >> 1) + 1, (level.height >> 1) + 1];
  const rowSpacing = (level.rowSpacing * (level.height - 1)) / (height - 1);
  return { width, height, spacing: extentOf(level).x / (width - 1), rowSpacing };
}

interface Warp {
  east: Float32Array;
  south: Float32Array;
  reach: number;
}

function warpOf(level: Level, rows: Rows, seed: number, { scale, warp = 0 }: NoiseOptions): Warp {
  const [east, south] = [-1, -2].map((k) =>
    noiseOn(level, rows, hash(seed, k), { scale, octaves: 3, roughness: 0.45 }),
  );
  return { east, south, reach: WARP_REACH * warp * scale };
}

function addOctaves(
  values: Float32Array,
  level: Level,
  { top, end }: Rows,
  octaves: Octave[],
  style: NoiseStyle,
  warp?: Warp,
): void {
  const { width, spacing, rowSpacing } = level;
  const [xs, ys, noise, sum, weights] = Array.from({ length: 5 }, () => new Float64Array(width));
  for (let x = 0; x < width; x++) xs[x] = x * spacing;
  for (let y = top, start = 0; y < end; y++, start += width) {
    ys.fill(y * rowSpacing);
    if (warp) bendRow(xs, ys, spacing, warp, start);
    sum.set(values.subarray(start, start + width));
    weights.fill(1);
    for (const { place, amplitude, leads } of octaves) {
      if (leads) sampleNoise(place, xs, ys, noise);
      else sampleRow(place, y * rowSpacing, spacing, noise);
      FOLDS[style](sum, noise, amplitude, weights);
    }
    values.set(sum, start);
  }
}

function bendRow(xs: Float64Array, ys: Float64Array, spacing: number, warp: Warp, start: number): void {
  const { east, south, reach } = warp;
  for (let x = 0; x < xs.length; x++) {
    xs[x] = x * spacing + reach * east[start + x];
    ys[x] += reach * south[start + x];
  }
}

type Fold = (sum: Float64Array, noise: Float64Array, amplitude: number, weights: Float64Array) => void;

/** How each style adds an octave to a row. Each averages about 0, so an octave that fades out moves no level. */
const FOLDS: Record<NoiseStyle, Fold> = {
  fractal(sum, noise, amplitude) {
    for (let x = 0; x < sum.length; x++) sum[x] += amplitude * noise[x];
  },
  // Detail gathers on the crests of the octaves before, and leaves the valleys smooth.
  ridged(sum, noise, amplitude, weights) {
    for (let x = 0; x < sum.length; x++) {
      const near = 1 - 0.85 * Math.abs(noise[x]);
      const crest = near * near;
      sum[x] += 1.7 * amplitude * weights[x] * (crest - 0.585);
      weights[x] = (0.3 + 0.7 * weights[x]) * (0.25 + crest);
    }
  },
  billowed(sum, noise, amplitude) {
    for (let x = 0; x < sum.length; x++) sum[x] += 1.7 * amplitude * (Math.abs(noise[x]) - 0.3);
  },
};
