// Masks: which ground a layer may change.

import {
  across,
  choice,
  flag,
  type NumberParam,
  number,
  optional,
  type Params,
  share,
  type ValuesOf,
} from '../../params/params.ts';
import { clamp, length, smoothstep, tanDegrees } from '../../terrain/exact-math.ts';
import type { Filters } from '../../terrain/filters.ts';
import { type Grid, gridWithCells, type Heightfield, rangeOf, regrid } from '../../terrain/heightfield.ts';
import { hash, hashUnit } from '../../terrain/random.ts';
import type { LayerContext } from '../define.ts';

type MaskContext = Pick<LayerContext, 'seed' | 'filters'>;

const bound = (help: string): NumberParam & { optional: true } =>
  optional(number({ min: -1_000_000, max: 1_000_000, help }));

export const maskParams = {
  by: choice(['height', 'slope', 'noise'], 'What chooses the ground. Height and slope are those before the layer.'),
  min: bound('The least that is chosen: metres of height, degrees of slope, or noise from 0 to 1.'),
  max: bound('The most that is chosen, in the same unit.'),
  softness: share(0.2, "Width of the edge, as a share of the land's height range, of 45°, or of the noise's range."),
  scale: across(1000, [100, 4000], 'Size of the patches of a noise mask.'),
  invert: flag(false, 'Chooses the rest of the ground instead.'),
};

export type Mask = ValuesOf<typeof maskParams>;

const UNITS = { height: 'm', slope: '°', noise: undefined };

/** The parameters that mean something for one kind of mask, with the unit of its bounds. */
export function maskParamsBy(by: Mask['by']): Params {
  const { scale, invert, ...first } = maskParams;
  const [min, max] = [first.min, first.max].map((param) => ({ ...param, unit: UNITS[by] }));
  return { ...first, min, max, ...(by === 'noise' && { scale }), invert };
}

/** Slopes are measured on this many cells, as finer grids would find steeper ones and so choose other ground. */
const SLOPE_CELLS = 128;
const NOISE_OCTAVES = [
  { frequency: 1.5, weight: 0.62 },
  { frequency: 4, weight: 0.26 },
  { frequency: 11, weight: 0.12 },
];

/** From 0 to 1 for each sample: how far the mask chooses it. */
export function maskWeights(land: Heightfield, mask: Mask, context: MaskContext): Float32Array {
  const { values, span, toValue } = measure(land, mask, context);
  const half = Math.max((mask.softness * span) / 2, 1e-9);
  const [from, to] = [mask.min, mask.max].map((at) =>
    at === undefined ? undefined : [toValue(at - half), toValue(at + half)],
  );
  for (let i = 0; i < values.length; i++) {
    const weight = (from ? rise(from, values[i]) : 1) * (to ? 1 - rise(to, values[i]) : 1);
    values[i] = mask.invert ? 1 - weight : weight;
  }
  return values;
}

function rise(edge: number[], value: number): number {
  return edge[0] < edge[1] ? smoothstep(edge[0], edge[1], value) : Number(value >= edge[0]);
}

function measure(
  land: Heightfield,
  { by, scale }: Mask,
  { seed, filters }: MaskContext,
): { values: Float32Array; span: number; toValue(bound: number): number } {
  if (by === 'noise') return { values: patches(land, scale, seed, filters), span: 1, toValue: Number };
  if (by === 'slope')
    return { values: gradients(land, filters), span: 45, toValue: (degrees) => tanDegrees(clamp(degrees, -89, 89)) };
  const { min, max } = rangeOf(land.heights);
  return { values: land.heights.slice(), span: max - min, toValue: Number };
}

function gradients(land: Heightfield, filters: Filters): Float32Array {
  const coarse = coarseGradients(land, filters);
  return filters.resample(coarse.gradients, coarse.grid, land);
}

/** Rise over run, on the grid where a mask measures it. */
export function coarseGradients(land: Heightfield, { resample }: Filters): { grid: Grid; gradients: Float32Array } {
  const grid = regrid(land, SLOPE_CELLS);
  const { width, height, spacing } = grid;
  const heights = resample(land.heights, land, grid);
  const slopes = heights.map((_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const [west, east, north, south] = [Number(x > 0), Number(x < width - 1), Number(y > 0), Number(y < height - 1)];
    const across = (heights[i + east] - heights[i - west]) / (west + east);
    const down = (heights[i + south * width] - heights[i - north * width]) / (north + south);
    return length(across, down) / spacing;
  });
  return { grid, gradients: slopes };
}

function patches(land: Grid, scale: number, seed: number, { resample }: Filters): Float32Array {
  const finest = gridWithCells(land, scale / 24, 1024);
  const sum = new Float32Array(finest.width * finest.height);
  NOISE_OCTAVES.forEach(({ frequency, weight }, octave) => {
    const grid = gridWithCells(land, scale / frequency, 1024);
    const stream = hash(seed, -100 - octave);
    const lattice = new Float32Array(grid.width * grid.height).map((_, i) =>
      hashUnit(hash(stream, Math.floor(i / grid.width)), i % grid.width),
    );
    const smooth = resample(lattice, grid, finest);
    for (let i = 0; i < sum.length; i++) sum[i] += weight * smooth[i];
  });
  return resample(sum, finest, land);
}
