// Strength and mask: how much of a layer's change is kept, and where. No layer knows of either.

import { number, type ValuesOf } from '../params/params.ts';
import { fieldOf, fieldsIn } from '../terrain/fields.ts';
import type { Land } from '../terrain/land.ts';
import { lowerLakes } from '../water/lower-lakes.ts';
import { blendPath } from './blend-paths.ts';
import { maskParam } from './masks/mask.ts';

/** What every layer that changes heights takes. */
export const blendParams = {
  strength: number({ min: 0, max: 10, default: 1, slider: [0, 2], help: "How much of the layer's change is kept." }),
  mask: maskParam,
};

export type Blend = Partial<ValuesOf<typeof blendParams>>;

export function isBlended({ strength = 1, mask }: Blend): boolean {
  return strength !== 1 || mask !== undefined;
}

/** Keeps as much of the land's change since `before` as the strength and a mask's `weights` say. */
export function blendChange(land: Land, before: Land, { strength = 1 }: Blend, weights?: Float32Array): void {
  const shareAt = (i: number): number => strength * (weights ? weights[i] : 1);
  const earlierPaths = new Set(before.paths);
  land.paths &&= land.paths.flatMap((path) => (earlierPaths.has(path) ? [path] : blendPath(path, before, shareAt)));
  blendValues(land.heights, before.heights, strength, weights);
  for (const [name, values] of fieldsIn(land)) {
    if (values === before[name]) continue;
    const earlier = before[name] ?? new Float32Array(values.length);
    const { blend } = fieldOf(name);
    if (blend === 'level') lowerLakes(land, values, earlier, shareAt);
    else blendValues(values, earlier, blend === 'capped' ? Math.min(strength, 1) : strength, weights);
  }
}

function blendValues(values: Float32Array, earlier: Float32Array, strength: number, weights?: Float32Array): void {
  for (let i = 0; i < values.length; i++) {
    values[i] = earlier[i] + (values[i] - earlier[i]) * strength * (weights ? weights[i] : 1);
  }
}
