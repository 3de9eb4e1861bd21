// Another part of an import's files takes the place of the one that it holds, under the layers that are on it.
import type { Whole } from '../../../workers/opened-files.ts';
import type { Crop } from '../../formats/read/options.ts';
import { paramsOf } from '../../layers/index.ts';
import { mapCoordinates } from '../../params/walk.ts';
import { type Reframed, reframed } from '../../recipe/reframe.ts';
import { longerSide, reshaped, withSamples } from '../../recipe/resize.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { allLayers, layerAt } from '../../recipe/tree.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import { isSameCrop, type Step, wholeOf } from '../state/crop-box.ts';
import { subdivided } from '../state/survey-scale.ts';
import { type ImportLayer, isGround, placeOf, withRereading } from './reading.ts';

const MOST_MARKS = 400;

export interface Recropped extends Reframed {
  /** With everything where it was on the map, and so on other ground. */
  stretched(): Recipe;
}

/** The part of the files that a layer holds. Its place on the Earth tells even when these are not the files it came from. */
export function heldCrop({ georeference, reading }: ImportLayer, whole: Whole): Crop {
  if (!georeference || !whole.place) return reading?.crop ?? wholeOf(whole);
  const { west, north, cell } = whole.place;
  const column = (x: number): number => Math.round((x - west) / cell.x - 0.5) || 0;
  const row = (y: number): number => Math.round((north - y) / cell.y - 0.5) || 0;
  const [x, y] = [column(georeference.west), row(georeference.north)];
  return {
    x,
    y,
    width: Math.max(2, column(georeference.east) - x + 1),
    height: Math.max(2, row(georeference.south) - y + 1),
  };
}

/** Where the recipe's positions lie in the files, of which the map shows `held`. */
export function marksOf(recipe: Recipe, held: Crop): Step[] {
  const extent = extentOf(gridOfRecipe(recipe));
  const found = { x: [] as number[], y: [] as number[] };
  for (const { layer } of allLayers(recipe.layers)) {
    const own = { x: [] as number[], y: [] as number[] };
    mapCoordinates(paramsOf(layer, recipe.version), layer, (value, { axis }) => own[axis].push(value));
    if (own.x.length === own.y.length) Object.assign(found, { x: found.x.concat(own.x), y: found.y.concat(own.y) });
  }
  const stride = Math.ceil(found.x.length / MOST_MARKS);
  return found.x
    .map((x, i) => ({
      x: held.x + (x / extent.x) * (held.width - 1),
      y: held.y + (found.y[i] / extent.y) * (held.height - 1),
    }))
    .filter((_, i) => i % stride === 0);
}

/** As `withRereading`, where `reread` may be another part of `whole`. */
export function withRecrop(recipe: Recipe, layer: ImportLayer, reread: Recipe, whole: Whole): Recropped {
  const place = placeOf(recipe, layer);
  const from = heldCrop(layerAt(recipe.layers, place) as ImportLayer, whole);
  const to = (reread.layers[0] as ImportLayer).reading?.crop ?? wholeOf(whole);
  const next = withRereading(recipe, layer, reread);
  if (!isGround(recipe, place) || isSameCrop(from, to)) return { recipe: next, cut: [], stretched: () => next };

  // A size that was raised to show detail, or lowered for speed, stays.
  const finer = gridOfRecipe(recipe).width - from.width;
  const sizes = [longerSide(recipe), longerSide(reread)];
  const samples = finer > 0 ? subdivided(reread, Math.max(...sizes)) : Math.min(...sizes);
  const { size, extent } = finer === 0 ? reread : withSamples(reread, samples);
  const [across, down] = [from.width - 1, from.height - 1];
  const frame = {
    x: (to.x - from.x) / across,
    y: (to.y - from.y) / down,
    width: (to.width - 1) / across,
    height: (to.height - 1) / down,
  };
  return { ...reframed(next, { size, extent }, frame), stretched: () => reshaped(next, { size, extent }) };
}
