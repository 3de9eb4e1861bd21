import { expect, test } from 'vitest';
import { optionsOf } from '../../src/formats/read/options.ts';
import { importedRecipe, openHeightmapFiles, parseRecipe } from '../../src/index.ts';
import { boxBetween, moved, resized, sized } from '../../src/studio/state/crop-box.ts';
import { showsDetail, sizeForDetail, surveySpacing } from '../../src/studio/state/survey-scale.ts';
import { withReading } from '../../src/studio/work/reading.ts';
import { heldCrop, withRecrop } from '../../src/studio/work/recrop.ts';

/** 20 × 20 samples 30 m apart, the `column`th tile from the west. */
function tile(column) {
  const header = `ncols 20\nnrows 20\nxllcorner ${500_000 + 600 * column}\nyllcorner 0\ncellsize 30\n`;
  const heights = Array.from({ length: 400 }, (_, i) => 100 * column + i);
  return { name: `${column}.asc`, bytes: new TextEncoder().encode(header + heights.join(' ')) };
}

async function imported(whole, crop) {
  const { field, place } = await whole.read({ crop });
  const { recipe, sources } = importedRecipe(field, 'a.asc', undefined, place);
  return { sources, recipe: { ...recipe, layers: [withReading(recipe.layers[0], { crop })] } };
}

const CROP = { x: 4, y: 2, width: 11, height: 11 };
const ALL = { x: 0, y: 0, width: 100, height: 50 };

test('another crop keeps the layers on their ground, even among more tiles than before', async () => {
  const [east, both] = [await openHeightmapFiles([tile(1)]), await openHeightmapFiles([tile(0), tile(1)])];
  const { recipe } = await imported(east, CROP);
  const [layer] = recipe.layers;
  expect(optionsOf(layer.reading).crop).toEqual(CROP);
  expect(heldCrop(layer, both)).toEqual({ ...CROP, x: 24 });

  const wider = (await imported(both, { x: 14, y: 0, width: 21, height: 20 })).recipe;
  const edited = parseRecipe({ ...recipe, layers: [layer, { type: 'landform', x: 30, y: 60 }] });
  const recropped = withRecrop(edited, layer, wider, both);
  expect(recropped.recipe).toMatchObject({
    extent: 600,
    size: [21, 20],
    layers: [wider.layers[0], { x: 330, y: 120 }],
  });
  expect(recropped.stretched().layers[1].x).toBe(60);
  expect(withRecrop({ ...edited, size: 257 }, layer, wider, both).recipe.size).toEqual([261, 248]);
});

test('an import that was put in a group still gives the map its size', async () => {
  const whole = await openHeightmapFiles([tile(0)]);
  const [{ recipe }, { recipe: part }] = [await imported(whole), await imported(whole, CROP)];
  const grouped = parseRecipe({ ...recipe, layers: [{ type: 'group', layers: recipe.layers }] });
  expect(withRecrop(grouped, recipe.layers[0], part, whole).recipe.extent).toBe(300);
});

test('the box stays within the picture and keeps two samples a side', () => {
  expect(boxBetween({ x: 130, y: 20.4 }, { x: 90, y: -5 }, ALL)).toEqual({ x: 90, y: 0, width: 10, height: 21 });
  expect(boxBetween({ x: 130, y: 60 }, { x: 140, y: 70 }, ALL)).toEqual({ x: 98, y: 48, width: 2, height: 2 });
  expect(moved(CROP, { x: -9, y: 99 }, ALL)).toEqual({ ...CROP, x: 0, y: 39 });
  expect(resized(CROP, 'w', { x: 14, y: 9 }, ALL)).toEqual({ ...CROP, x: 14, width: 5 });
  expect(sized(CROP, { width: 500, height: 5 }, ALL)).toEqual({ x: 0, y: 5, width: 100, height: 5 });
});

test("detail starts at the survey's spacing at any size, and is offered a size that shows it", async () => {
  const { recipe, sources } = await imported(await openHeightmapFiles([tile(0)]));
  expect(surveySpacing({ ...recipe, size: 513 }, sources)).toBe(30);
  expect(showsDetail(recipe, 30)).toBe(false);
  expect(sizeForDetail(recipe, 30)).toBe(7 * 19 + 1);
  expect(showsDetail({ ...recipe, size: 129 }, 30)).toBe(true);
  expect(sizeForDetail({ ...recipe, extent: 36_000 }, 30)).toBe(108 * 19 + 1);
  expect(sizeForDetail({ ...recipe, extent: 110_000 }, 30)).toBeUndefined();
});
