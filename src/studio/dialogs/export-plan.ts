// From what is typed in the Export dialog to what is exported.

import { checkExportGrid, tiledSize } from '../../export/export-grid.ts';
import { checkExportOptions, type ProjectExportOptions } from '../../formats/export-options.ts';
import { recipeFor, sizeFor, takesSpacing } from '../../formats/targets.ts';
import { whole } from '../../params/params.ts';
import { parseParams } from '../../params/parse.ts';
import { withSamples } from '../../recipe/resize.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { STUDIO_MAX_SIZE } from '../state/edits.ts';

export const SIZE_LABEL = 'Samples a side';
export const sizeParam = whole({ min: 2, max: STUDIO_MAX_SIZE, help: 'Samples along the longer side.' });

export interface ExportPlan {
  options: ProjectExportOptions;
  /** The grid that will be evaluated, in a sentence. Empty when nothing is. */
  note: string;
}

export function isEvaluated({ format }: ProjectExportOptions): boolean {
  return format !== 'json' && format !== 'mgproject';
}

/**
 * Throws an `InputError` for what cannot be exported. The dialog has one number for the size, which cannot make both
 * sides of a rectangle divide into tiles, so the size snaps to the nearest that does.
 */
export function planExport(recipe: Recipe, typed: ProjectExportOptions): ExportPlan {
  checkExportOptions(typed);
  if (!isEvaluated(typed)) return { options: typed, note: '' };
  if (typed.target && typed.spacing) {
    const { target, spacing } = typed;
    const { width, height } = gridOfRecipe(recipeFor(target, recipe, STUDIO_MAX_SIZE, spacing));
    const padded = sizeFor(target, recipe, STUDIO_MAX_SIZE, spacing);
    const isExact = padded[0] === width && padded[1] === height;
    const padding = isExact ? '' : `, and padded to ${padded.join(' × ')} for whole components`;
    return { options: typed, note: `It is evaluated at ${width} × ${height}, ${spacing} m apart${padding}.` };
  }
  const samples = parseParams({ [SIZE_LABEL]: sizeParam }, { [SIZE_LABEL]: typed.size }, '')[SIZE_LABEL];
  const resized = withSamples(recipe, samples);
  const grid = gridOfRecipe(resized);
  const { tiles = 1, ...options } = typed;
  if (tiles === 1) {
    checkExportGrid(grid, options);
    const [width, height] = options.target ? sizeFor(options.target, resized) : [grid.width, grid.height];
    const { spacing } = options.target ? gridOfRecipe(recipeFor(options.target, resized)) : grid;
    const apart = takesSpacing(options.target) ? `, ${Number(spacing.toPrecision(3))} m apart` : '';
    return { options, note: `It is evaluated at ${width} × ${height}${apart}.` };
  }
  const [width, height] = tiledSize(grid, tiles, STUDIO_MAX_SIZE);
  const snapped = width !== grid.width || height !== grid.height;
  const tile = [width, height].map((side) => (side - 1) / tiles + 1).join(' × ');
  return {
    options: snapped ? { ...typed, size: [width, height] } : typed,
    note: `It is evaluated at ${width} × ${height}, ${snapped ? 'the nearest size that' : 'which'} divides into ${tiles * tiles} tiles of ${tile}.`,
  };
}
