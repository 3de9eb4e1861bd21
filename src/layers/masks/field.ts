import { allocate, kernels, withScratch } from '../../kernels/module.ts';
import { planeOf, valuesOf } from '../../kernels/plane.ts';
import { across, number, optional, share, text } from '../../params/params.ts';
import { clamp, smoothstep } from '../../terrain/exact-math.ts';
import { type FieldName, fieldOf } from '../../terrain/fields.ts';
import type { Grid } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { deepen, waterDepths } from '../../water/depth.ts';
import { defineMask } from './define.ts';

/** The name of all water together: the sea, lakes and what runs. */
export const WATER = 'water';

const bound = (help: string) => optional(number({ min: 0, max: 1e16, slider: [0, 1], help }));

export const field = defineMask({
  summary:
    'Chooses the ground on or near what earlier layers have made: water, a field, or the footprint of a named layer.',
  params: {
    name: text(WATER, 'The name of an earlier layer, "water", or a field that an earlier layer makes.'),
    min: bound('The least value that is chosen, in its own unit. Without bounds, all where it is present is chosen.'),
    max: bound('The greatest value that is chosen.'),
    softness: share(0.2, 'Width of the edge at a bound, as a share of that bound.'),
    distance: across(0, [0, 1000], 'The ground within this distance of it is chosen too.'),
    feather: optional({
      ...across(0, [0, 1000], 'The further distance over which it fades to nothing. Half the distance, unless given.'),
      default: undefined,
    }),
  },
  weights(land, { name, min, max, softness, distance, feather = distance / 2 }, { layersRead }) {
    const isLayer = layersRead?.includes(name);
    const weights = isLayer ? footprintOn(land, name) : fieldOn(land, name);
    if (min !== undefined || max !== undefined) keepBetween(weights, min ?? 0, max ?? Infinity, softness);
    else {
      const isShare = isLayer || (name !== WATER && !fieldOf(name as FieldName).unit);
      for (let i = 0; i < weights.length; i++) weights[i] = isShare ? clamp(weights[i], 0, 1) : Number(weights[i] > 0);
    }
    if (distance + feather > 0) deepen(weights, surroundings(land, weights, distance, feather));
    return weights;
  },
});

/** A muted layer leaves none. */
function footprintOn({ heights, footprints = {} }: Land, name: string): Float32Array {
  return Object.hasOwn(footprints, name) ? footprints[name].slice() : new Float32Array(heights.length);
}

/** A group that starts from flat ground still sees what lies on the land that it set aside. */
function fieldOn(land: Land, name: string): Float32Array {
  const seaLevel = land.startedFlat ? undefined : land.seaLevel;
  const own = name === WATER ? waterDepths({ ...land, seaLevel }) : land[name as FieldName]?.slice();
  const values = own ?? new Float32Array(land.heights.length);
  if (land.startedFlat && land.outer) deepen(values, fieldOn({ ...land.outer, seaLevel: land.seaLevel }, name));
  return values;
}

function keepBetween(values: Float32Array, min: number, max: number, softness: number): void {
  const [below, above] = [1 - softness / 2, 1 + softness / 2];
  const isPast = (bound: number, value: number): number => smoothstep(bound * below, bound * above, value);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < min * below || value > max * above) values[i] = 0;
    else
      values[i] = (value < min * above ? isPast(min, value) : 1) * (value > max * below ? 1 - isPast(max, value) : 1);
  }
}

function surroundings(grid: Grid, weights: Float32Array, distance: number, feather: number): Float32Array {
  const { width, height, spacing } = grid;
  const reach = (distance + feather) / spacing;
  return withScratch(() => {
    const plane = planeOf(grid, weights);
    kernels().measureFromChosen(plane.at, width, height, reach, allocate(12 * width));
    kernels().fadeWithDistance(plane.at, width, height, distance / spacing, reach);
    return valuesOf(plane);
  });
}
