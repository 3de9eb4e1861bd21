// The engines and the sizes that they take. It imports no encoder, so that a dialog can use it.

import { InputError } from '../params/input-error.ts';
import { longerSide, withSamples } from '../recipe/resize.ts';
import { gridOfRecipe, type Recipe } from '../recipe/schema.ts';
import { clamp } from '../terrain/exact-math.ts';
import { MAX_SIZE } from '../terrain/heightfield.ts';

export type Target = 'ogre' | 'unity' | 'unreal' | 'terrain3d' | 'hterrain' | 'blender';

export interface TargetInfo {
  label: string;
  summary: string;
  /** Samples along the longer side, ascending. Empty when any size will do. */
  sizes: readonly number[];
}

export const TARGETS: Record<Target, TargetInfo> = {
  ogre: {
    label: 'Ogre',
    summary: 'Grey PNG and terrain.cfg, with a world texture and a detail texture.',
    sizes: [33, 65, 129, 257, 513, 1025, 2049, 4097, 8193],
  },
  unity: {
    label: 'Unity',
    summary: '16-bit RAW for Import Raw, with colours and splat weights.',
    sizes: [33, 65, 129, 257, 513, 1025, 2049, 4097],
  },
  unreal: {
    label: 'Unreal Engine',
    summary: '16-bit PNG for a Landscape, with colours, normals and layer weights.',
    sizes: [127, 253, 505, 1009, 2017, 4033, 8129],
  },
  terrain3d: {
    label: 'Godot Terrain3D',
    summary: 'Float EXR in metres, with a colour map and a control map.',
    sizes: [64, 128, 256, 512, 1024, 2048, 4096, 8192],
  },
  hterrain: {
    label: 'Godot HTerrain',
    summary: '16-bit RAW, with a colour map and splat maps.',
    sizes: [65, 129, 257, 513, 1025, 2049, 4097],
  },
  blender: {
    label: 'Blender',
    summary: 'A script that builds the whole scene, a GLB, and a 16-bit PNG.',
    sizes: [],
  },
};

export const targetNames = Object.keys(TARGETS) as Target[];

/** The recipe at the engine's nearest size. A rectangular map keeps its shape. */
export function recipeFor(target: Target, recipe: Recipe, maxSize = MAX_SIZE): Recipe {
  const { label, sizes } = TARGETS[target];
  const wanted = longerSide(recipe);
  const allowed = sizes.length > 0 ? sizes.filter((size) => size <= maxSize) : [Math.min(wanted, maxSize)];
  if (allowed.length === 0) throw new InputError(`${label} needs at least ${sizes[0]} samples a side, not ${maxSize}`);
  const nearest = allowed.reduce((best, size) => (Math.abs(size - wanted) <= Math.abs(best - wanted) ? size : best));
  return nearest === wanted ? recipe : withSamples(recipe, nearest);
}

/** The size of the heightmap in the engine's zip. */
export function sizeFor(target: Target, recipe: Recipe, maxSize?: number): [width: number, height: number] {
  const { width, height } = gridOfRecipe(recipeFor(target, recipe, maxSize));
  const longer = Math.max(width, height);
  const valid = (side: number): number => {
    if (target === 'unreal') return roundUp(side - 1, 2 * quadsPerSection(longer)) + 1;
    if (target === 'terrain3d') return roundUp(side, regionSize(longer));
    return target === 'blender' ? side : longer;
  };
  return [valid(width), valid(height)];
}

/** Of an Unreal landscape whose components are 2 × 2 sections. */
export function quadsPerSection(longer: number): number {
  return longer > 4033 ? 127 : 63;
}

/** Terrain3D's default where that fits: the map fills whole regions, and may reach 16 of them from the origin. */
export function regionSize(longer: number): number {
  return clamp(256, longer / 16, longer);
}

function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
