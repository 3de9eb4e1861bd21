import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { sizeFor, targetNames } from '../../../src/formats/targets.ts';
import { withSamples } from '../../../src/recipe/resize.ts';
import { parseRecipe } from '../../../src/recipe/schema.ts';
import { rangeOf, valueAt } from '../../../src/terrain/heightfield.ts';
import { ASYMMETRIC, importers, unpack } from './unpack.js';

const SIDES = { ogre: 65, unity: 65, unreal: 127, terrain3d: 64, hterrain: 65, blender: 70 };

const between = (min, max) => ({
  ...ASYMMETRIC,
  seaLevel: min + (max - min) / 3,
  layers: [...ASYMMETRIC.layers, { type: 'remap', min, max }],
});

/** The greatest difference, over the engine's whole grid, from the terrain at the same place in metres. */
function worstError(built, terrain, expected = (height) => height) {
  let worst = 0;
  for (let y = 0; y < built.height; y++) {
    for (let x = 0; x < built.width; x++) {
      const height = valueAt(terrain, terrain.heights, x * built.spacing[0], y * built.spacing[1]);
      worst = Math.max(worst, Math.abs(built.at(x, y) - expected(height)));
    }
  }
  return worst;
}

function levelOf({ heights }) {
  const { min, max } = rangeOf(heights);
  return Math.max(max - min, 1) / 65535;
}

describe.each(targetNames)('%s', (target) => {
  const evaluated = (recipe) => evaluate(withSamples(parseRecipe(recipe), SIDES[target]));

  test.each([
    ['on both sides of 0', ASYMMETRIC],
    ['of a high range', between(1234.5, 8848.86)],
    ['of a deep sea bed', between(-9000.25, -8100)],
    ['of a low, high plateau', between(3000.1, 3001.7)],
    ['of flat ground', { ...ASYMMETRIC, layers: [] }],
  ])("the README's numbers rebuild the heights %s to within a level", async (_, recipe) => {
    const [built, terrain] = [importers[target](await unpack(target, recipe)), evaluated(recipe)];
    expect([built.width, built.height]).toEqual([SIDES[target], SIDES[target]]);
    for (const spacing of built.spacing) expect(spacing / terrain.spacing).toBeCloseTo(1, 6);
    const exact = { ...built, spacing: [terrain.spacing, terrain.spacing] };
    expect(worstError(exact, terrain)).toBeLessThan(levelOf(terrain));
    expect(Math.abs(built.sea - recipe.seaLevel)).toBeLessThan(levelOf(terrain));
  });

  test.each([[[70, 31]], [[31, 70]]])('a map of %j keeps its shape', async (size) => {
    const recipe = { ...ASYMMETRIC, size, layers: [{ type: 'hills', count: 9, minRadius: 700, maxRadius: 900 }] };
    const zip = await unpack(target, recipe);
    const [built, terrain] = [importers[target](zip), evaluated(recipe)];
    expect([built.width, built.height]).toEqual(sizeFor(target, parseRecipe(recipe)));
    // Unity's rows fall between the samples, where its bicubic heights and this test's bilinear ones differ.
    expect(worstError(built, terrain)).toBeLessThan(levelOf(terrain) * (target === 'unity' ? 655 : 1));
    expect(zip.warnings).toEqual(target === 'blender' ? [] : [expect.stringMatching(/padded|resampled/)]);
  });

  test('a range is kept to, and clipping is told', async () => {
    const range = { min: -50.5, max: 200.25 };
    const zip = await unpack(target, ASYMMETRIC, { range });
    const floats = target === 'terrain3d';
    const clipped = (height) => (floats ? height : Math.max(range.min, Math.min(height, range.max)));
    const terrain = evaluated(ASYMMETRIC);
    const built = { ...importers[target](zip), spacing: [terrain.spacing, terrain.spacing] };
    expect(worstError(built, terrain, clipped)).toBeLessThan((range.max - range.min) / 65535);
    expect(zip.warnings).toEqual([expect.stringMatching(floats ? /range is not used/ : /clips/)]);
  });

  test('8 bits are given where the engine takes them, with a warning either way', async () => {
    const [zip, terrain] = [await unpack(target, ASYMMETRIC, { bits: 8 }), evaluated(ASYMMETRIC)];
    const takes = ['ogre', 'blender'].includes(target);
    expect(worstError(importers[target](zip), terrain)).toBeLessThan(levelOf(terrain) * (takes ? 257 : 1));
    expect(zip.warnings).toEqual([expect.stringMatching(takes ? /terraces/ : /not 8 bits/)]);
  });

  test('recipe.json gives the terrain again', async () => {
    const { files } = await unpack(target, ASYMMETRIC);
    expect(evaluate(JSON.parse(strFromU8(files['recipe.json']))).heights).toEqual(evaluated(ASYMMETRIC).heights);
  });
});

test('flat ground gets a height scale above 0, which the engines demand', async () => {
  const flat = { version: 1, size: 33 };
  for (const [target, label] of Object.entries({
    ogre: 'MaxHeight',
    unity: 'Terrain Size Y',
    unreal: 'Scale Z',
    hterrain: 'Max Height',
  })) {
    expect((await unpack(target, flat)).typed(label)).toBeGreaterThan(0);
  }
});

test("past Terrain3D's widest spacing, heights and sea shrink with the map", async () => {
  const zip = await unpack('terrain3d', { ...ASYMMETRIC, size: 64, extent: 63 * 400 });
  expect([zip.typed('Vertex Spacing'), zip.typed('Import Scale')]).toEqual([100, 0.25]);
  expect(importers.terrain3d(zip).sea).toBeCloseTo(ASYMMETRIC.seaLevel / 4, 3);
  expect(zip.warnings).toEqual([expect.stringContaining('a metre becomes 0.25 units')]);
});

test('a terrain too large for Unity or too small for HTerrain is told', async () => {
  expect((await unpack('unity', { version: 1, size: 33, extent: 111_000 })).warnings[0]).toContain('100000 m wide');
  expect((await unpack('hterrain', { version: 1, size: 65, extent: 0.1 })).warnings[0]).toContain('below 0.01');
});

test.each([
  [1234.5, 8848.86],
  [-9000.25, 7000.1],
  [3000.1, 3001.7],
])("HTerrain's height settings from %d to %d m are whole numbers", async (min, max) => {
  const { typed } = await unpack('hterrain', between(min, max));
  const settings = ['Min Height', 'Max Height', 'Map Scale Y', 'Position Y'].map(typed);
  expect(settings).toEqual(settings.map(Math.round));
});
