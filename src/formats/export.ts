import { parseRecipe, type RecipeInput } from '../recipe/schema.ts';
import { InputError, quote } from '../terrain/input-error.ts';
import type { Terrain } from '../terrain/land.ts';
import {
  checkExportGrid,
  checkExportOptions,
  type ExportedFile,
  type ExportOptions,
  TERRAIN_FORMATS,
} from './export-options.ts';
import { encodePicture, pictureOf } from './write/picture.ts';
import { gridInWords } from './write/words.ts';

export type { ExportedFile, ExportFormat, ExportOptions } from './export-options.ts';

/**
 * Encodes a terrain as a heightmap, a map or a mesh. `recipe` is the one that it was evaluated from: its `look` gives
 * the colours, and a PNG carries it along. `progress` hears how far a mesh or an EXR has come.
 */
export async function exportTerrain(
  terrain: Terrain,
  recipe: RecipeInput,
  options: ExportOptions,
  progress?: (done: number) => void,
): Promise<ExportedFile> {
  const { format } = options;
  if (!TERRAIN_FORMATS.includes(format)) {
    throw new InputError(`format must be one of ${TERRAIN_FORMATS.join(', ')}, not ${quote(format)}`);
  }
  checkExportOptions(options);
  checkExportGrid(terrain, options);
  const parsed = parseRecipe(recipe);
  if (format === 'glb') return (await import('./write/glb.ts')).exportGlb(terrain, parsed, options, progress);
  if (format === 'stl') return (await import('./write/stl.ts')).exportStl(terrain, options, progress);
  const picture = pictureOf(terrain, parsed.look, options);
  const { range, scale, warnings } = picture;
  return {
    ...encodePicture(picture, format, { recipe: parsed, progress }),
    ...(range && { range }),
    summary: `${gridInWords(terrain)}, ${scale}`,
    warnings,
  };
}
