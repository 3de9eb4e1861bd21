// The engines and the sizes that they take. It imports no encoder, so that a dialog can use it.

import { InputError } from '../params/input-error.ts';
import { longerSide, reshaped, withSamples } from '../recipe/resize.ts';
import { gridOfRecipe, type Recipe, sizeOfGrid } from '../recipe/schema.ts';
import { tidy } from '../terrain/digits.ts';
import { clamp } from '../terrain/exact-math.ts';
import { extentOf, MAX_SIZE } from '../terrain/heightfield.ts';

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

/** The recipe at the engine's nearest size, or else with samples `spacing` apart. A rectangular map keeps its shape. */
export function recipeFor(target: Target, recipe: Recipe, maxSize = MAX_SIZE, spacing?: number): Recipe {
  const { label, sizes } = TARGETS[target];
  if (spacing !== undefined) {
    if (!takesSpacing(target)) throw new InputError(`spacing does not apply to ${label}. It is for Unreal Engine.`);
    return withSpacing(recipe, spacing, Math.min(maxSize, sizes[sizes.length - 1]));
  }
  const wanted = longerSide(recipe);
  const allowed = sizes.length > 0 ? sizes.filter((size) => size <= maxSize) : [Math.min(wanted, maxSize)];
  if (allowed.length === 0) throw new InputError(`${label} needs at least ${sizes[0]} samples a side, not ${maxSize}`);
  const nearest = allowed.reduce((best, size) => (Math.abs(size - wanted) <= Math.abs(best - wanted) ? size : best));
  return nearest === wanted ? recipe : withSamples(recipe, nearest);
}

/** A landscape may have any number of components, so a map of any size needs little padding. */
export function takesSpacing(target?: Target): boolean {
  return target === 'unreal';
}

/** The map's sides become whole numbers of cells, which moves its far edges by half a cell at most. */
function withSpacing(recipe: Recipe, spacing: number, maxSize: number): Recipe {
  const { x, y } = extentOf(gridOfRecipe(recipe));
  const [across, down] = [x, y].map((side) => Math.max(1, Math.round(side / spacing)));
  if (Math.max(across, down) >= maxSize) {
    const least = Math.ceil((100 * Math.max(x, y)) / (maxSize - 1)) / 100;
    throw new InputError(
      `At ${spacing} m a sample the map needs ${across + 1} × ${down + 1} samples, and the limit is ${maxSize} a side. Crop it to ${tidy((maxSize - 1) * spacing)} m a side, or space them ${least} m or more.`,
    );
  }
  return reshaped(recipe, { size: sizeOfGrid({ width: across + 1, height: down + 1 }), extent: across * spacing });
}

/** The size of the heightmap in the engine's zip. */
export function sizeFor(
  target: Target,
  recipe: Recipe,
  maxSize?: number,
  spacing?: number,
): [width: number, height: number] {
  const { width, height } = gridOfRecipe(recipeFor(target, recipe, maxSize, spacing));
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
