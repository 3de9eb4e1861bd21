// Strength and mask: how much of a layer's change is kept, and where. No layer knows of either.
import type { Land } from '../terrain/land.ts';
import { group, number, type ValuesOf } from '../terrain/params.ts';
import { maskParams, maskWeights } from './mask.ts';

/** What every layer that changes heights takes. */
export const blendParams = {
  strength: number({ min: 0, max: 10, default: 1, slider: [0, 2], help: "How much of the layer's change is kept." }),
  mask: group(maskParams, 'Limits the layer to part of the ground.'),
};

export type Blend = Partial<ValuesOf<typeof blendParams>>;

export function isBlended({ strength = 1, mask }: Blend): boolean {
  return strength !== 1 || mask !== undefined;
}

/** Runs `change` on the land and keeps as much of it as the strength and the mask say. */
export function applyBlended(land: Land, { strength = 1, mask }: Blend, seed: number, change: () => void): void {
  const weights = mask && maskWeights(land, mask, seed);
  const { heights } = land;
  const [before, sedimentBefore] = [heights.slice(), land.sediment];
  change();
  for (let i = 0; i < heights.length; i++) {
    heights[i] = before[i] + (land.heights[i] - before[i]) * strength * (weights ? weights[i] : 1);
  }
  land.heights = heights;
  const { sediment } = land;
  if (!sediment || sediment === sedimentBefore) return;
  for (let i = 0; i < sediment.length; i++) {
    const earlier = sedimentBefore ? sedimentBefore[i] : 0;
    sediment[i] = earlier + (sediment[i] - earlier) * Math.min(strength, 1) * (weights ? weights[i] : 1);
  }
}
