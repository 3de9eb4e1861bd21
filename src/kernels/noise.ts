// Octaves of noise over a grid. They are placed in metres, so every grid over the same ground shows the same shapes.
import { extentOf, type Grid } from '../terrain/heightfield.ts';
import { NOISE_STYLES, type NoiseOptions, type Octave, octavesOf } from '../terrain/octaves.ts';
import { hash } from '../terrain/random.ts';
import { allRows, type Rows } from '../terrain/rows.ts';
import { kernels, withScratch } from './module.ts';
import type { NoiseCache } from './noise-cache.ts';
import { filledPlane, newPlane, type Plane, samplesOf, valuesOf } from './plane.ts';
import { resampleRows } from './resample.ts';

/** A grid whose rows need not be `spacing` apart, so that any grid can be halved. */
interface Level extends Grid {
  rowSpacing: number;
}

/** With this many samples to a lattice cell, a smooth octave can be enlarged without a visible trace. */
const SAMPLES_PER_CELL = 6;
const WARP_REACH = 0.55;
/** A large grid is made in bands of about this many samples, which bounds the memory and stays in the cache. */
const BAND_SAMPLES = 300_000;

let cache: NoiseCache | undefined;

/** For a thread that evaluates one edit after another. */
export function cacheNoiseIn(next: NoiseCache | undefined): void {
  cache = next;
}

/** Noise about 0, most of it within −1…1. Octaves too fine for the grid fade out rather than alias. */
export function noisePlane(grid: Grid, seed: number, options: NoiseOptions, rows = allRows(grid)): Plane {
  const { width, height, spacing } = grid;
  const make = (): Plane => noiseOn({ width, height, spacing, rowSpacing: spacing }, rows, seed, options);
  if (!cache?.suits(grid)) return make();
  const { scale, octaves, style, roughness, warp, stretch, direction } = options;
  const shape = { scale, octaves, style, roughness, warp, stretch, direction } satisfies Record<
    keyof NoiseOptions,
    unknown
  >;
  const key = [width, height, spacing, rows.top, rows.end, seed, ...Object.values(shape)].join();
  return cache.plane(key, { width, height: rows.end - rows.top, spacing }, make);
}

/** As `noisePlane`, as a new array. */
export function noiseField(grid: Grid, seed: number, options: NoiseOptions, rows = allRows(grid)): Float32Array {
  const values = new Float32Array(grid.width * (rows.end - rows.top));
  const step = Math.ceil(BAND_SAMPLES / grid.width);
  for (let top = rows.top; top < rows.end; top += step) {
    const band = { top, end: Math.min(top + step, rows.end) };
    withScratch(() => valuesOf(noisePlane(grid, seed, options, band), values.subarray((top - rows.top) * grid.width)));
  }
  return values;
}

function noiseOn(level: Level, rows: Rows, seed: number, options: NoiseOptions): Plane {
  return sumOctaves(level, rows, octavesOf(seed, options, level.spacing), seed, options);
}

/** Smooth octaves that a grid half as fine can hold are summed there and enlarged. Creases need the full grid. */
function sumOctaves(level: Level, rows: Rows, octaves: Octave[], seed: number, options: NoiseOptions): Plane {
  const { style = 'fractal', warp = 0 } = options;
  const half = halve(level);
  const leastCell = SAMPLES_PER_CELL * Math.max(half.spacing, half.rowSpacing);
  const canHalve = style === 'fractal' && Math.min(level.width, level.height) > 64;
  const broad = canHalve ? octaves.filter(({ cell, leads }) => cell >= (leads ? 1 + warp : 1) * leastCell) : [];
  const sum = newPlane({ ...level, height: rows.end - rows.top });
  if (broad.length === 0) samplesOf(sum).fill(0);
  else resampleRows((needed) => sumOctaves(half, needed, broad, seed, options), half, level, rows, sum);
  withScratch(() => addOctaves(sum, level, rows, octaves.slice(broad.length), seed, options));
  return sum;
}

function halve(level: Level): Level {
  const [width, height] = [(level.width >> 1) + 1, (level.height >> 1) + 1];
  const rowSpacing = (level.rowSpacing * (level.height - 1)) / (height - 1);
  return { width, height, spacing: extentOf(level).x / (width - 1), rowSpacing };
}

function addOctaves(
  sum: Plane,
  level: Level,
  rows: Rows,
  octaves: Octave[],
  seed: number,
  options: NoiseOptions,
): void {
  const { scale, style = 'fractal', warp = 0 } = options;
  const { spacing, rowSpacing } = level;
  const weights = style === 'ridged' ? filledPlane(sum, 1).at : 0;
  const shift = (k: number): number => noiseOn(level, rows, hash(seed, k), { scale, octaves: 3, roughness: 0.45 }).at;
  const [east, south] = warp > 0 && octaves[0]?.leads ? [shift(-1), shift(-2)] : [0, 0];
  const reach = WARP_REACH * warp * scale;
  for (const { place, amplitude, leads } of octaves) {
    const u = [place.ux * spacing, place.uy * rowSpacing, place.u0] as const;
    const v = [place.vx * spacing, place.vy * rowSpacing, place.v0] as const;
    const bend = [leads ? east : 0, south, reach / spacing, reach / rowSpacing] as const;
    const fold = [amplitude, NOISE_STYLES.indexOf(style), weights] as const;
    kernels().addOctave(sum.at, sum.width, sum.height, rows.top, ...u, ...v, ...fold, ...bend);
  }
}
