import { strFromU8 } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { densityMap } from '../../src/evaluate/scatter/density.ts';
import { plantingOf } from '../../src/evaluate/scatter/planting.ts';
import { sitesOf } from '../../src/evaluate/scatter/scatter.ts';
import { scatterCsv } from '../../src/export/scatter-csv.ts';
import { createHeightfield, defineLayer, evaluate, heightAt, parseRecipe, scatterOf } from '../../src/index.ts';
import { modelParts } from '../../src/look/model-meshes.ts';
import { MODEL_NAMES, modelNamedBy } from '../../src/look/models.ts';
import { palettes } from '../../src/look/palettes.ts';
import { paletteKinds } from '../../src/recipe/scatter-kinds.ts';
import { valueAt } from '../../src/terrain/heightfield.ts';

const EXTENT = 1024;
const pine = { name: 'pine', spacing: 20 };
const hills = { type: 'noise', scale: 500, height: 120, octaves: 4 };
const recipeOf = (more) => ({ version: 2, size: 129, extent: EXTENT, scatter: [pine], ...more });
const scattered = (more) => scatterOf(evaluate(recipeOf(more)), recipeOf(more));
const placeOf = ({ name, x, y }) => `${name} ${x} ${y}`;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each site's distance to the nearest other, on a map that repeats after `period`. */
function gapsOf(sites, period = Infinity) {
  const along = (a, b) => Math.min(Math.abs(a - b), period - Math.abs(a - b)) ** 2;
  return sites.map((site) => {
    let least = Infinity;
    for (const other of sites)
      if (other !== site) least = Math.min(least, along(site.x, other.x) + along(site.y, other.y));
    return Math.sqrt(least);
  });
}

describe('sites', () => {
  const sites = scattered({ layers: [hills] });

  test('keep their spacing, leave no holes and form no rows', () => {
    expect(Math.min(...gapsOf(sites))).toBeGreaterThanOrEqual(20);
    for (let y = 40; y < 1000; y += 37) {
      for (let x = 40; x < 1000; x += 37)
        expect(sites.some((site) => Math.hypot(site.x - x, site.y - y) < 35)).toBe(true);
    }
    // A grid, even a jittered one, rings at its own period.
    for (let period = 15; period < 60; period += 0.1) {
      const wave = (of) => mean(sites.map(({ x }) => of((2 * Math.PI * x) / period)));
      expect(Math.hypot(wave(Math.cos), wave(Math.sin))).toBeLessThan(0.12);
    }
  });

  test('stand on the ground, with any turn and a scale in range', () => {
    const terrain = evaluate(recipeOf({ layers: [hills] }));
    for (const { x, y, height } of sites) expect(height).toBeCloseTo(heightAt(terrain, x, y), 3);
    const [scales, turns] = ['scale', 'turn'].map((key) => sites.map((site) => site[key]).sort((a, b) => a - b));
    expect([scales[0], scales.at(-1)]).toEqual([expect.closeTo(0.8, 2), expect.closeTo(1.2, 2)]);
    expect([turns[0] >= 0, turns.at(-1) < 360, Math.round(mean(turns) / 20)]).toEqual([true, true, 9]);
  });

  test('are the same at every size, under a mask and in the palette’s woods', () => {
    for (const scatter of [[{ ...pine, mask: { by: 'slope', max: 15 } }], undefined]) {
      const [small, ...others] = [65, 513, 700].map((size) =>
        scattered({ layers: [hills], scatter, size }).map(placeOf),
      );
      expect(small.length).toBeGreaterThan(200);
      expect(others).toEqual([small, small]);
    }
  });

  test('move with the kind’s seed, and not for a later kind, which gives way', () => {
    const places = new Set(sites.map(placeOf));
    expect(scattered({ scatter: [{ ...pine, seed: 1 }] }).filter((site) => places.has(placeOf(site)))).toEqual([]);
    const mixed = scattered({ scatter: [pine, { name: 'oak', spacing: 20 }] });
    expect(mixed.filter(({ name }) => name === 'pine').map(placeOf)).toEqual([...places]);
    expect(mixed.length).toBeGreaterThan(1.8 * sites.length);
    expect(Math.min(...gapsOf(mixed))).toBeGreaterThan(2);
  });

  test('of two kinds with one seed do not fight', () => {
    const twins = scattered({ scatter: ['pine', 'oak'].map((name) => ({ name, spacing: 20, seed: 4 })) });
    expect(twins.length).toBeGreaterThan(1.8 * sites.length);
  });

  test('in a fresh crater are stones only', () => {
    const layers = [{ type: 'meteors', bare: true, strikes: [{ x: 512, y: 512, power: 4, rate: 2 }] }];
    const all = scattered({ layers, scatter: [pine, { name: 'stone', spacing: 20 }] });
    const namesWithin = (radius) =>
      new Set(all.filter(({ x, y }) => Math.hypot(x - 512, y - 512) < radius).map(({ name }) => name));
    expect([namesWithin(90), namesWithin(500)]).toEqual([new Set(['stone']), new Set(['pine', 'stone'])]);
  });

  test('follow a mask', () => {
    const ring = scattered({ scatter: [{ ...pine, mask: { by: 'circle', x: 300, y: 600, radius: 200, feather: 1 } }] });
    expect(ring.length).toBeGreaterThan(150);
    expect(Math.max(...ring.map(({ x, y }) => Math.hypot(x - 300, y - 600)))).toBeLessThan(205);
  });

  test.each([33, 257])('keep off water, roads and pads at size %i', (size) => {
    const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
    const road = { type: 'road', width: 8, points: points([0, 500], [1024, 500]) };
    const pad = { type: 'pad', height: 40, points: points([100, 100], [300, 100], [300, 300], [100, 300]) };
    const recipe = recipeOf({ size, seaLevel: -5, layers: [hills, pad, road], scatter: [{ ...pine, spacing: 5 }] });
    const terrain = evaluate(recipe);
    const all = scatterOf(terrain, recipe);
    expect([all.length > 5000, terrain.water.some((depth) => depth > 0)]).toEqual([true, true]);
    const isInTheWay = ({ x, y }) =>
      valueAt(terrain, terrain.water, x, y) > 0 ||
      Math.abs(y - 500) < 4 ||
      Math.max(Math.abs(x - 200), Math.abs(y - 200)) < 100;
    expect(all.filter(isInTheWay)).toEqual([]);
  });

  test('keep their spacing across the edges of a map that wraps', () => {
    expect(Math.min(...gapsOf(scattered({ wrap: true, layers: [hills] }), EXTENT))).toBeGreaterThanOrEqual(20);
  });

  test.each([
    ['mirror-x', ({ x, y }) => [EXTENT - x, y]],
    ['mirror-y', ({ x, y }) => [x, EXTENT - y]],
    ['half-turn', ({ x, y }) => [EXTENT - x, EXTENT - y]],
    ['quarter-turn', ({ x, y }) => [EXTENT - y, x]],
  ])('are fair under %s', (symmetry, imageOf) => {
    for (const wrap of [false, true]) {
      const fair = scattered({ symmetry, wrap, seaLevel: -10, layers: [hills] });
      const scales = new Map(fair.map(({ x, y, scale }) => [String([x, y]), scale]));
      expect(fair.length).toBeGreaterThan(300);
      expect(fair.filter((site) => scales.get(String(imageOf(site))) !== site.scale)).toEqual([]);
      expect(Math.min(...gapsOf(fair, wrap ? EXTENT : Infinity))).toBeGreaterThanOrEqual(20);
    }
  });

  test('follow a terrain that a program has made or changed', () => {
    const field = createHeightfield(65, 33, 16);
    field.heights.set(field.heights.map((_, i) => (i % 65 < 32 ? 0 : 100)));
    const high = scatterOf(field, recipeOf({ scatter: [{ ...pine, mask: { by: 'height', min: 60, softness: 0 } }] }));
    expect(high.length).toBeGreaterThan(200);
    expect(high.filter(({ x, y }) => x < 490 || y > 512)).toEqual([]);
  });

  test('are the same at every size on a program’s own layer', () => {
    const lift = defineLayer({ summary: 'Lifts.', params: {}, apply: ({ heights }) => void heights.fill(7) });
    const [small, large] = [33, 65].map((size) => {
      const recipe = recipeOf({ size, layers: [{ type: 'lift' }] });
      return scatterOf(evaluate(recipe, { layerTypes: { lift } }), recipe);
    });
    expect([small[0].height, small]).toEqual([7, large]);
  });
});

describe('the limit', () => {
  test('refuses too many before placing any, and offers a spacing that is within it', () => {
    const recipe = (spacing) => recipeOf({ scatter: [{ name: 'grass', spacing }] });
    const terrain = evaluate(recipe(1));
    expect(() => sitesOf(terrain, recipe(0.001))).toThrow(
      /"grass" gives about 600,000,000,000 .* 2,000,000. Use 0.55 m/,
    );
    expect(sitesOf(terrain, recipe(0.55))[0].x.length / 2e6).toBeCloseTo(0.98, 1);
  });

  test('counts only the ground that a mask chooses', () => {
    const mask = { by: 'circle', x: 500, y: 500, radius: 10, feather: 1 };
    expect(scattered({ scatter: [{ name: 'grass', spacing: 0.2, mask }] }).length).toBeGreaterThan(3000);
    expect(() => scattered({ scatter: [{ name: 'grass', spacing: 0.05, mask }] })).toThrow('too fine');
  });
});

describe('the palette’s scatter', () => {
  const namesOf = (more) => [
    ...new Set(scattered({ layers: [hills], scatter: undefined, ...more }).map(({ name }) => name)),
  ];

  test('follows the look, and is absent from a whole province or an empty list', () => {
    expect(namesOf({})).toEqual(['broadleaf', 'conifer', 'boulder']);
    expect(namesOf({ look: { forest: 0 } })).toEqual(['boulder']);
    expect(namesOf({ look: { palette: 'lunar', forest: 1 } })).toEqual(['boulder']);
    expect([namesOf({ extent: 100_000 }), namesOf({ scatter: [] })]).toEqual([[], []]);
  });

  test('is the same when it is written out, and wherever the sun stands', () => {
    const recipe = parseRecipe(recipeOf({ layers: [hills], scatter: undefined }));
    const terrain = evaluate(recipe);
    const written = { ...recipe, scatter: paletteKinds(recipe, terrain), look: { sunAzimuth: 10 } };
    expect(scatterOf(terrain, written)).toEqual(scatterOf(terrain, recipe));
  });
});

describe('what is made of the sites', () => {
  const mask = { by: 'circle', x: 300, y: 300, radius: 250, feather: 1 };
  const recipe = recipeOf({
    scatter: [
      { ...pine, spacing: 8, mask },
      { name: 'rock', spacing: 50 },
    ],
  });
  const terrain = evaluate(recipe);
  const kinds = sitesOf(terrain, recipe);

  test('the view has each once, and any first part is spread like the whole', () => {
    const { trees, boulders } = plantingOf(terrain, kinds);
    for (const [items, { kind, x, y, scale }] of [
      [trees, kinds[0]],
      [boulders, kinds[1]],
    ]) {
      const drawn = Array.from(x, (_, n) =>
        String([...items.subarray(4 * n, 4 * n + 3)].map((share) => share * EXTENT)),
      );
      const exported = Array.from(x, (_, n) => String([x[n], y[n], Math.fround(kind.height * scale[n])]));
      expect([items.length, drawn.sort()]).toEqual([4 * x.length, exported.sort()]);
    }
    expect(mean(trees.filter((_, at) => at % 4 === 1 && at < 800)) * EXTENT).toBeCloseTo(300, -2);
  });

  test('a density map is full among them and empty away from them', () => {
    const density = densityMap(terrain, kinds[0]);
    expect(valueAt(terrain, density, 300, 300)).toBeGreaterThan(0.8);
    expect(valueAt(terrain, density, 700, 700)).toBe(0);
  });

  test.each([
    ['=1+1', "'=1+1"],
    ['@sum', "'@sum"],
    ['-2', "'-2"],
    ['oak, "old"', 'oak, "old"'],
    ['a;=1', 'a;=1'],
    ['Föhre', 'Föhre'],
  ])('the CSV keeps %s as text', (name, cell) => {
    const text = strFromU8(scatterCsv([{ ...kinds[1], kind: { ...kinds[1].kind, name } }]));
    const { data } = Papa.parse(text, { header: true, delimiter: ',', skipEmptyLines: true });
    expect(data.map((row) => row.name)).toEqual(Array.from(kinds[1].x, () => cell));
    expect(Number(data[3].x)).toBeCloseTo(kinds[1].x[3], 2);
  });
});

test('a name calls for a model', () => {
  const names = ['Stone pine', 'pine tree', 'SM_OakTree_02', 'bushes', 'spawn'];
  expect(names.map(modelNamedBy)).toEqual(['conifer', 'conifer', 'broadleaf', 'bush', undefined]);
});

test.each(MODEL_NAMES)('the mesh of a %s is 1 high and faces outward', (model) => {
  const parts = modelParts(model, palettes.temperate);
  expect(Math.max(...parts.flatMap(({ positions }) => positions.filter((_, at) => at % 3 === 1)))).toBe(1);
  for (const { positions, triangles } of parts) {
    for (let at = 0; at < triangles.length; at += 3) {
      const [a, b, c] = triangles.slice(at, at + 3).map((corner) => positions.slice(3 * corner, 3 * corner + 3));
      const cross = (i, j) => (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
      const outward = cross(1, 2) * (a[0] + b[0] + c[0]) + cross(0, 1) * (a[2] + b[2] + c[2]);
      // The undersides of a conifer's skirts lean in.
      expect(outward > 0 || cross(2, 0) < 0).toBe(true);
    }
  }
});
