// Strength and mask: how much of a layer's change is kept, and where. No layer knows of either.
import type { Land } from '../terrain/land.ts';
import { group, number, type ValuesOf } from '../terrain/params.ts';
import { keepWater } from '../water/kept-water.ts';
import { maskParams } from './mask.ts';

/** What every layer that changes heights takes. */
export const blendParams = {
  strength: number({ min: 0, max: 10, default: 1, slider: [0, 2], help: "How much of the layer's change is kept." }),
  mask: group(maskParams, 'Limits the layer to part of the ground.'),
};

export type Blend = Partial<ValuesOf<typeof blendParams>>;

export function isBlended({ strength = 1, mask }: Blend): boolean {
  return strength !== 1 || mask !== undefined;
}

/** A land that remembers the masks of its rivers, one after another: the ground that chose them may be gone. */
interface MaskedLand extends Land {
  riverMasks?: Float32Array;
}

export function rememberMask(land: MaskedLand, weights: Float32Array): void {
  const earlier = land.riverMasks ?? [];
  land.riverMasks = new Float32Array(earlier.length + weights.length);
  land.riverMasks.set(earlier);
  land.riverMasks.set(weights, earlier.length);
}

export function rememberedMask({ riverMasks, heights }: MaskedLand, index: number): Float32Array | undefined {
  return riverMasks?.subarray(index * heights.length, (index + 1) * heights.length);
}

/** Runs `change` on the land and keeps as much of it as the strength and a mask's `weights` say. */
export function applyBlended(
  land: Land,
  { strength = 1 }: Blend,
  weights: Float32Array | undefined,
  change: () => void,
): void {
  const { heights } = land;
  const [before, landBefore] = [heights.slice(), { ...land }];
  const waterBefore = { standing: land.standing, running: land.running };
  change();
  keepWater(land, waterBefore, (i) => strength * (weights ? weights[i] : 1));
  for (let i = 0; i < heights.length; i++) {
    heights[i] = before[i] + (land.heights[i] - before[i]) * strength * (weights ? weights[i] : 1);
  }
  land.heights = heights;
  for (const name of ['sediment', 'bare'] as const) {
    const [shares, sharesBefore] = [land[name], landBefore[name]];
    if (!shares || shares === sharesBefore) continue;
    for (let i = 0; i < shares.length; i++) {
      const earlier = sharesBefore ? sharesBefore[i] : 0;
      shares[i] = earlier + (shares[i] - earlier) * Math.min(strength, 1) * (weights ? weights[i] : 1);
    }
  }
}
