// A PNG that we exported holds both pixels and a recipe, and an editor or a `base` can set the two apart.
import { evaluate } from '../evaluate/evaluate.ts';
import { toGreyImage } from '../formats/grey-image.ts';
import { readPng } from '../formats/read/png.ts';
import type { StoredRaster } from '../formats/read/raster.ts';
import { InputError } from '../params/input-error.ts';
import { gridOfRecipe, type Recipe } from '../recipe/schema.ts';
import type { Heightfield, Range } from '../terrain/heightfield.ts';

export type Evaluator = (recipe: Recipe) => Heightfield | Promise<Heightfield>;

/** How the pixels differ from the recipe's terrain, in a sentence, if they do. */
export async function disagreementIn(
  png: Uint8Array,
  recipe: Recipe,
  terrainOf: Evaluator = evaluate,
): Promise<string | undefined> {
  try {
    const image = readPng(png);
    // An image with no range is a map of colours or normals, whose pixels are not heights.
    if (!image.range) return undefined;
    const { width, height } = gridOfRecipe(recipe);
    if (image.width !== width || image.height !== height) {
      return `The image has ${image.width} × ${image.height} pixels and its recipe ${width} × ${height}: it was cropped or resized, or made from other ground.`;
    }
    const share = shareChanged(image, image.range, await terrainOf(recipe));
    if (share === 0) return undefined;
    const part = share < 0.01 ? 'under 1%' : `${Math.round(100 * share)}%`;
    return `The image differs from its recipe in ${part} of its pixels: it was painted on, or made from other ground.`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `The image's pixels could not be compared with its recipe (${error.message}).`;
  }
}

/** An export may have its southern row first and does not say so, so the better of the two orders counts. */
function shareChanged({ samples, channels, white = 255 }: StoredRaster, range: Range, terrain: Heightfield): number {
  const { width, height, samples: expected } = toGreyImage(terrain, 16, range);
  const toSixteenBits = 65535 / white;
  let eightBits = true;
  for (let i = 0; eightBits && i < samples.length; i++) eightBits = (samples[i] * toSixteenBits) % 257 === 0;
  // Saving at another depth moves a pixel by up to one level of the lesser.
  const tolerance = eightBits ? 257 : 1;
  const changed = [false, true].map((flipped) => {
    let count = 0;
    for (let y = 0, at = 0; y < height; y++) {
      const row = (flipped ? height - 1 - y : y) * width;
      for (let x = 0; x < width; x++) {
        let most = 0;
        for (let channel = 0; channel < channels; channel++) {
          most = Math.max(most, Math.abs(samples[at++] * toSixteenBits - expected[row + x]));
        }
        if (most > tolerance) count++;
      }
    }
    return count;
  });
  return Math.min(...changed) / (width * height);
}
