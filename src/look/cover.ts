// What the land and the look mean for the rules of src/kernels/assembly/cover.ts.
import { clamp } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Look } from './look.ts';
import { habitats } from './palettes.ts';

const NEVER = 1e3;

export interface Climate {
  /** altitude = (height − base) × perRelief, and steep = slope × perSteep. */
  base: number;
  perRelief: number;
  /** 0…1: how far altitude dries and bares the ground. The top of a low rise is as green as its foot. */
  upland: number;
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
  const upland = look.upland ? Math.min((land.max - land.min) / look.upland, 1) : 1;
  return {
    base: land.min,
    perRelief: 1 / (land.max - land.min),
    upland,
    // Relative, so that a wide, gentle map has its crags too.
    perSteep: 1 / clamp(meanSlope * 2.2, 0.2, 1.05),
    coastal: land.min > range.min,
    snowLine,
    treeLine: Math.min(0.45 / upland, snowLine - 0.3),
    woods: look.forest > 0 && habitat.trees > 0 ? look.forest * 1.3 - 0.86 + habitat.rain : -NEVER,
    bareness: habitat.bareness,
  };
}
