// Where a sea or a mask starts when it is switched on: somewhere that shows on this ground.

import type { Survey } from '../../evaluate/survey.ts';
import { type MaskTerm as Mask, maskParam } from '../../layers/masks/mask.ts';
import { membersOf } from '../../params/params.ts';
import { parseParams } from '../../params/parse.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { scaledDefaults, scaleOf } from './map-scale.ts';

const maskParams = membersOf(maskParam, { by: 'noise' });

/** Degrees. */
const STEEP = 15;

/** The level that this terrain's sea last had, or else 0, or else one in the valleys. */
export function startingSeaLevel({ min, max }: Range, last?: number): number {
  if (last !== undefined && last >= min) return last;
  return min < 0 && max > 0 ? 0 : Math.ceil(min + (max - min) / 8);
}

export function startingNoiseMask(extent: number): Mask {
  return parseParams(
    maskParams,
    { ...scaledDefaults(maskParams, scaleOf(extent)), by: 'noise', min: 0.5 },
    'mask',
  ) as unknown as Mask;
}

/** Chooses the higher or the steeper part of the ground, or all of it where it has no such part. */
export function startingGroundMask(by: 'height' | 'slope', { heights, medianGradient }: Survey): Mask {
  const relief = heights.max - heights.min;
  if (relief === 0) return parseParams(maskParams, { by }, 'mask') as unknown as Mask;
  if (by === 'slope') {
    const degrees = Math.min(STEEP, Math.round((Math.atan(medianGradient) * 180) / Math.PI));
    return parseParams(maskParams, { by, min: degrees }, 'mask') as unknown as Mask;
  }
  const step = roundStep(relief);
  const middle = Number((step * Math.round((heights.min + relief / 2) / step)).toPrecision(12));
  return parseParams(maskParams, { by, min: middle }, 'mask') as unknown as Mask;
}

/** The nearest round heights that take in the range. */
export function roundedOutward({ min, max }: Range): [number, number] {
  const step = roundStep(max - min || 100);
  return [step * Math.floor(min / step), step * (Math.floor(max / step) + 1)];
}

/** A power of ten that divides the span into 10 to 100 parts. */
function roundStep(span: number): number {
  return 10 ** Math.floor(Math.log10(span / 10));
}
