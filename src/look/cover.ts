// What covers the ground. Each weight is above 0 where that cover shows, and sure by ±0.5. It depends on:
//   altitude  0 at the foot of the land, 1 at its summit
//   steep     the slope, 1 where it starts to be too steep for soil
//   hollow    positive in a valley, negative on a ridge
//   patch     smooth noise
//   silt      0…1, the sediment that erosion left
//   damp      the share of the ground near by that is under water
//   wet       0 on parched ground, 1 on lush

import { clamp } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Look } from './look.ts';
import { habitats } from './palettes.ts';

const BEACH = 0.014;
const NEVER = 1e3;

export interface Climate {
  /** altitude = (height − base) × perRelief, and steep = slope × perSteep. */
  base: number;
  perRelief: number;
  perSteep: number;
  coastal: boolean;
  snowLine: number;
  treeLine: number;
  woods: number;
  bareness: number;
}

/** The heights that plants and snow are spread over: from the sea, or the lowest point, to the summit. */
export function landRange({ seaLevel }: Terrain, { min, max }: Range): Range {
  const low = clamp(seaLevel ?? min, min, max);
  return { min: low, max: Math.max(max, low + 1) };
}

export function climateOf(terrain: Terrain, range: Range, look: Look, meanSlope: number): Climate {
  const land = landRange(terrain, range);
  const habitat = habitats[look.palette];
  const snowLine = look.snow > 0 && habitat.air > 0 ? 1 - look.snow * (1.7 - 0.5 * look.snow) : NEVER;
  return {
    base: land.min,
    perRelief: 1 / (land.max - land.min),
    // Relative, so that a wide, gentle map has its crags too.
    perSteep: 1 / clamp(meanSlope * 2.2, 0.2, 1.05),
    coastal: land.min > range.min,
    snowLine,
    treeLine: Math.min(0.45, snowLine - 0.3),
    woods: look.forest > 0 && habitat.trees > 0 ? look.forest * 1.3 - 0.86 + habitat.rain : -NEVER,
    bareness: habitat.bareness,
  };
}

export function rockWeight(climate: Climate, altitude: number, steep: number, hollow: number, silt: number): number {
  // Height bares the slopes, but a plateau keeps its soil.
  const exposure = 0.75 * altitude * Math.abs(altitude) * atMost(0.3 + 1.5 * steep, 1);
  return 0.9 * (steep - 1.15 + climate.bareness + exposure - 0.6 * hollow - 0.4 * silt);
}

/** `northward` is the part of `steep` that faces away from the noon sun. */
export function wetness(altitude: number, hollow: number, northward: number, damp: number, patch: number): number {
  return 0.62 - 0.55 * altitude + 0.75 * hollow + 0.14 * northward + atMost(2.5 * damp, 0.3) + 0.3 * patch;
}

export function sandWeight({ coastal }: Climate, altitude: number, steep: number, damp: number, patch: number): number {
  // On a flat coast a beach ends where the sea is far off, however low the ground stays.
  return coastal ? atMost(24 * (BEACH * (1.1 + patch - 0.8 * steep) - altitude), 3 * (damp - 0.17) + 0.4 * patch) : -1;
}

export function snowWeight(climate: Climate, altitude: number, steep: number, hollow: number, patch: number): number {
  const drift = atLeast(hollow, -0.5);
  const cold = 3 * (altitude - climate.snowLine + 0.1 * patch + 0.16 * drift - 0.07 * (steep - 0.8));
  // However high, snow lies thin on steep ground, and the rock shows through.
  return atMost(cold, 0.62 + 0.3 * altitude - 0.5 * atMost(steep, 1.8) + 0.25 * drift);
}

export function forestWeight(climate: Climate, altitude: number, steep: number, wet: number, patch: number): number {
  const tooHigh = 3 * atLeast(altitude - climate.treeLine, 0);
  const tooLow = climate.coastal && altitude < 0.06 ? 7 * (0.06 - altitude) : 0;
  return climate.woods + 0.55 * patch + 0.7 * (wet - 0.5) + 0.6 * atMost(steep, 0.5) - tooHigh - tooLow;
}

// Math.max and Math.min without their branches, which rough ground makes unpredictable.
function atLeast(value: number, least: number): number {
  return 0.5 * (value + least + Math.abs(value - least));
}

function atMost(value: number, most: number): number {
  return 0.5 * (value + most - Math.abs(value - most));
}
