// What a new terrain starts as, and where a sea or a mask starts when it is switched on: somewhere that shows.

import type { Survey } from '../../evaluate/survey.ts';
import { parseRecipe, RECIPE_VERSION, type Recipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';

/** Degrees. */
const STEEP = 15;
/** Metres. */
const CLEARANCE = 30;

/** A gentle plain above the sea, so that a stream has ground to cut and a sunken ridge fills as a bay. */
export function startingRecipe(): Recipe {
  return parseRecipe({
    version: RECIPE_VERSION,
    seaLevel: 0,
    look: { snow: 0, upland: 300 },
    layers: [
      { type: 'remap', name: 'base', mode: 'clamp', min: 60 },
      { type: 'noise', name: 'plain', scale: 2000, height: 24, octaves: 4, roughness: 0.35 },
    ],
  });
}

/** The level that this terrain's sea last had, or else 0, or else one in the valleys. Flat ground has none, and stays clear of it. */
export function startingSeaLevel({ min, max }: Range, last?: number): number {
  if (last !== undefined && last >= min) return last;
  if (min === max) return Math.floor(min) - CLEARANCE;
  return min < 0 && max > 0 ? 0 : Math.ceil(min + (max - min) / 8);
}

/** Those that choose the higher or the steeper part of the ground, or all of it where it has no such part. */
export function startingBounds(by: 'height' | 'slope', { heights, medianGradient }: Survey): { min?: number } {
  const relief = heights.max - heights.min;
  if (relief === 0) return {};
  if (by === 'slope') return { min: Math.min(STEEP, Math.round((Math.atan(medianGradient) * 180) / Math.PI)) };
  const step = roundStep(relief);
  return { min: Number((step * Math.round((heights.min + relief / 2) / step)).toPrecision(12)) };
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
