import { sitesOf } from '../evaluate/scatter/scatter.ts';
import type { ExportedFile, ExportOptions } from '../formats/export-options.ts';
import { exportGlb } from '../formats/write/glb.ts';
import { waterShapes } from '../formats/write/meshes/water.ts';
import type { Recipe } from '../recipe/schema.ts';
import type { Terrain } from '../terrain/land.ts';
import { mapOf } from './maps/maps.ts';

/** The ground with its colours, its water and its scatter. */
export function exportScene(
  terrain: Terrain,
  recipe: Recipe,
  options: ExportOptions,
  progress?: (done: number) => void,
): Promise<ExportedFile> {
  const dressing = {
    sites: sitesOf(terrain, recipe),
    colours: mapOf(terrain, recipe, 'colour'),
    water: waterShapes(terrain),
  };
  return exportGlb(terrain, recipe, dressing, options, progress);
}
