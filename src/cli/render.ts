import { exportTerrain } from '../formats/export.ts';
import type { Bits } from '../formats/grey-image.ts';
import { plainLine, tidy } from '../recipe/describe.ts';
import { evaluate } from '../recipe/evaluate.ts';
import { reshaped, withSamples } from '../recipe/resize.ts';
import { parseRecipe, type Recipe, type Size } from '../recipe/schema.ts';
import type { Range } from '../terrain/heightfield.ts';
import type { Output } from './options.ts';
import { readRecipe } from './read-recipe.ts';
import { print, report } from './report.ts';
import { checkWritable, writeWhole } from './write-file.ts';

export interface RenderOptions {
  output: Output;
  size?: Size;
  seed?: number;
  bits: Bits;
  range?: Range;
}

export async function render(source: string, { output, size, seed, bits, range }: RenderOptions): Promise<void> {
  const given = await readRecipe(source);
  const recipe = parseRecipe({ ...resized(given, size), seed: seed ?? given.seed });
  checkWritable(output.path);
  const terrain = evaluate(recipe);
  const file = await exportTerrain(terrain, recipe, { format: output.format, bits, range });
  writeWhole(output.path, file.bytes);
  for (const warning of file.warnings) report('warning', warning);
  const grid = `${terrain.width} × ${terrain.height} samples ${tidy(terrain.spacing)} m apart`;
  const scale = `black ${tidy(file.range.min)} m, white ${tidy(file.range.max)} m`;
  print(`Wrote ${plainLine(output.path)}: ${grid}, ${bits} bits, ${scale}`);
}

/** One number counts along the longer side, so that a rectangular map keeps its shape. */
function resized(recipe: Recipe, size: Size = recipe.size): Recipe {
  return typeof size === 'number' ? withSamples(recipe, size) : reshaped(recipe, { size });
}
