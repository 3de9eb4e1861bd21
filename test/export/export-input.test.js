// What programs hand to the export functions.
import { decode } from 'fast-png';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAPS, TERRAIN_FORMATS } from '../../src/formats/export-params.ts';
import {
  createHeightfield,
  evaluate,
  exportProject,
  exportTerrain,
  InputError,
  openFile,
  parseRecipe,
  randomHills,
  recipeFromFile,
} from '../../src/index.ts';

const recipe = { version: 1, size: 17, layers: [{ type: 'hills', count: 20 }] };
const terrain = evaluate(recipe);

async function expectRefusal(promise, message) {
  await expect(promise).rejects.toThrow(InputError);
  await expect(promise).rejects.toThrow(message);
}

test.each(TERRAIN_FORMATS)('%s refuses heights that are not finite', async (format) => {
  for (const bad of [Infinity, -Infinity, Number.NaN]) {
    const broken = { ...terrain, heights: terrain.heights.with(5, bad) };
    await expectRefusal(
      exportTerrain(broken, recipe, { format }),
      `terrain.heights[5] must be a finite number, not ${bad}`,
    );
  }
});

test.each([
  [undefined, { format: 'png' }, /terrain must be a heightfield/],
  [recipe, { format: 'png' }, /terrain must be a heightfield/],
  [{ ...terrain, width: 16 }, { format: 'png' }, /must hold 16 × 17 samples, not 289/],
  [{ ...terrain, spacing: 0 }, { format: 'stl' }, /spacing must be/],
  [{ ...terrain, water: new Float32Array(3) }, { format: 'glb' }, /terrain\.water must hold 17 × 17/],
  [terrain, undefined, /format must be one of png/],
])('bad argument %# is an InputError', async (given, options, message) => {
  await expectRefusal(exportTerrain(given, recipe, options), message);
});

test.each([...TERRAIN_FORMATS.map((format) => ({ format })), ...MAPS.map((map) => ({ format: 'png', map }))])(
  'a plain heightfield gives the same %j as its terrain',
  async (options) => {
    const base = createHeightfield(17, 9, 100);
    randomHills(base, { count: 20 });
    const flooded = { version: 1, seaLevel: base.heights.toSorted()[70] };
    const expected = await exportTerrain(evaluate(flooded, { base }), flooded, options);
    expect(await exportTerrain(base, flooded, options)).toEqual(expected);
  },
);

test('heights in another kind of array are stored as 32-bit floats', async () => {
  const wide = { ...terrain, heights: Float64Array.from(terrain.heights) };
  const { bytes } = await exportTerrain(wide, recipe, { format: 'r32' });
  expect(new Float32Array(bytes.buffer)).toEqual(terrain.heights);
});

describe('a strike', () => {
  const struckAt = (x) => ({ version: 1, layers: [{ type: 'meteors', strikes: [{ x, y: 100 }] }] });
  const base = createHeightfield(33, 17, 300);

  test("on a base wider than the recipe's map exports, with a recipe that opens", async () => {
    const struck = struckAt(8000);
    const { bytes } = await exportTerrain(evaluate(struck, { base }), struck, { format: 'png' });
    expect(decode(bytes)).toMatchObject({ width: 33, height: 17 });
    expect(recipeFromFile(bytes)).toEqual(parseRecipe({ ...struck, size: [33, 17], extent: 9600 }));
  });

  test('outside a cropped terrain exports', async () => {
    const { bytes } = await exportTerrain(createHeightfield(3, 3, 1), struckAt(4000), { format: 'png' });
    expect(recipeFromFile(bytes)).toEqual(parseRecipe(struckAt(4000)));
  });

  test('off both maps is refused', async () => {
    await expectRefusal(exportTerrain(base, struckAt(9700), { format: 'png' }), /from 0 to 9600 m, not 9700/);
  });
});

test.each([
  [{ format: 'png', bitz: 8 }, /"bitz" is unknown, and was ignored\. Did you mean "bits"/],
  [{ format: 'glb', maxerror: 1 }, /Did you mean "maxError"/],
  [{ format: 'png', size: 9 }, /"size" is unknown/],
  [{ format: 'png', tiles: 2 }, /"tiles" is unknown/],
])('exportTerrain ignores the stranger in %j, and warns', async (options, warning) => {
  const plain = await exportTerrain(terrain, recipe, { format: options.format });
  expect(await exportTerrain(terrain, recipe, options)).toEqual({
    ...plain,
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([{ format: 'png' }, { format: 'png', tiles: 2 }, { format: 'json' }, { format: 'zip', target: 'unity' }])(
  'exportProject warns of an unknown option beside %j, and of no other',
  async (options) => {
    const { warnings } = await exportProject({ recipe }, { ...options, size: 33, seed: 2, sead: 3, unset: undefined });
    expect(warnings).toEqual([expect.stringMatching(/"sead" .* Did you mean "seed"/)]);
  },
);

test.each([
  { format: 'glb', flip: false, range: false, maxError: 0 },
  { format: 'stl', maxError: Number.MAX_VALUE, printWidth: 10_000 },
  { format: 'raw', bits: 8, range: { min: -1e12, max: 1e12, unit: 'm' } },
  { format: 'zip', target: 'unity', range: null },
  { format: 'png', range: null, tiles: 1, map: undefined },
])('%j is accepted', async (options) => {
  const { bytes, summary } = await exportProject({ recipe }, options);
  expect(bytes.length).toBeGreaterThan(100);
  expect(summary).not.toMatch(/NaN/);
});

describe('a project whose heightmap is missing', () => {
  const lacking = (state) =>
    parseRecipe({ ...recipe, layers: [{ type: 'import', source: 'gone', file: 'a.tif', ...state }, ...recipe.layers] });

  test.each([{ muted: true }, { strength: 0 }])('saves with a warning and opens whole under %j', async (state) => {
    const { bytes, warnings } = await exportProject({ recipe: lacking(state) }, { format: 'mgproject' });
    expect(warnings).toEqual([expect.stringContaining('lacks the heightmap "a.tif"')]);
    const opened = await openFile(bytes, 'a.mgproject');
    expect(opened.recipe).toEqual(lacking(state));
    expect(evaluate(opened.recipe, { sources: opened.sources }).heights).toEqual(terrain.heights);
  });

  test("opens from an engine's zip", async () => {
    const muted = lacking({ muted: true });
    const { bytes } = await exportProject({ recipe: muted }, { format: 'zip', target: 'blender' });
    expect((await openFile(unzipSync(bytes)['project.mgproject'], 'a.mgproject')).recipe).toEqual(muted);
  });

  test('is neither saved nor opened while a layer needs it', async () => {
    await expectRefusal(
      exportProject({ recipe: lacking() }, { format: 'mgproject' }),
      /without the heightmap "a\.tif"/,
    );
    const zip = zipSync({ 'project.json': strToU8(JSON.stringify({ version: 1, recipe: lacking(), sources: [] })) });
    await expectRefusal(openFile(zip, 'a.mgproject'), /lacks the heightmap/);
  });
});
