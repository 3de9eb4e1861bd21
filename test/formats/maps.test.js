import { setTimeout } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { BandPool } from '../../src/evaluate/pool.ts';
import { encodePngOn } from '../../src/export/export-pool.ts';
import { DIRECTIONS, openSky, probesAlong } from '../../src/export/maps/occlusion.ts';
import { previewOf, terrainToPreview } from '../../src/export/preview.ts';
import { MAPS, MEASURES } from '../../src/formats/export-params.ts';
import { fullName, mapsOf } from '../../src/formats/map-names.ts';
import { encodePng } from '../../src/formats/png.ts';
import { packStrip } from '../../src/formats/png-strips.ts';
import {
  evaluate,
  exportProject,
  exportTerrain,
  InputError,
  materialsOf,
  openFile,
  parseRecipe,
  scatterOf,
} from '../../src/index.ts';

const ROAD = [
  { x: 300, y: 200 },
  { x: 1700, y: 500 },
];
const VALLEY = parseRecipe({
  version: 2,
  size: [65, 49],
  extent: 2048,
  seaLevel: 0,
  layers: [
    { type: 'noise' },
    { type: 'erosion' },
    { type: 'rock' },
    { type: 'rivers' },
    { type: 'road', name: 'Pass', points: ROAD, width: 60 },
    { type: 'hills', name: 'off', muted: true },
  ],
});
const valley = evaluate(VALLEY);

const write = (options, recipe = VALLEY) => exportProject({ recipe }, { format: 'png', ...options });
const floatsOf = async (map, recipe) => new Float32Array((await write({ format: 'r32', map }, recipe)).bytes.buffer);
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function groundOf(width, height, spacing, heightAt) {
  const heights = new Float32Array(width * height).map((_, i) =>
    heightAt((i % width) * spacing, Math.floor(i / width) * spacing),
  );
  return { width, height, spacing, heights };
}

async function measured(ground, map) {
  return new Float32Array((await exportTerrain(ground, { version: 2 }, { format: 'r32', map })).bytes.buffer);
}

test('a PNG of any depth and channels decodes to its samples', () => {
  const side = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      fc.gen(),
      (width, height, channels, deep, draw) => {
        const length = width * height * channels;
        const samples = draw(deep ? fc.uint16Array : fc.uint8Array, { minLength: length, maxLength: length });
        const image = decode(encodePng({ width, height, channels, samples }), { checkCrc: true });
        expect(image).toMatchObject({ width, height, channels, data: samples });
      },
    ),
  );
});

test.each([
  [1500, 1501, 1, Uint16Array],
  [1201, 1200, 3, Uint8Array],
])('a PNG of %i × %i × %i has the same bytes from any number of workers', async (width, height, channels, Samples) => {
  // Noise, a long run of the highest byte and a repeating pattern: each is packed in its own way.
  const kinds = [(i) => Math.imul(i, i * 40_503) >>> 9, (i) => -Math.floor(i / width / channels) * 257, (i) => i % 7];
  const samples = new Samples(width * height * channels);
  for (let i = 0; i < samples.length; i++) samples[i] = kinds[Math.floor((3 * i) / samples.length)](i);
  const raster = { width, height, channels, samples };
  const alone = Buffer.from(encodePng(raster));
  expect(Buffer.from(decode(alone, { checkCrc: true }).data.buffer).equals(Buffer.from(samples.buffer))).toBe(true);
  // Node's zlib checks the stream's own checksum.
  expect(inflateSync(alone.subarray(41, 41 + alone.readUInt32BE(33)))).toHaveLength(samples.byteLength + height);
  for (const cores of [2, 5]) {
    let strips = 0;
    const pool = new BandPool(cores, () => ({
      async packStrip(strip) {
        await setTimeout(strips++ % 2 ? 0 : 5);
        return packStrip(strip);
      },
    }));
    expect(alone.equals(await encodePngOn(pool, raster))).toBe(true);
    expect(strips).toBeGreaterThan(3);
  }
});

describe('names', () => {
  test('an unknown one is refused before any work, with all that there is', async () => {
    const steps = [];
    const error = await exportProject({ recipe: VALLEY }, { format: 'png', map: 'pas' }, (done) =>
      steps.push(done),
    ).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(
      /"occlusion".*a layer \("Pass"\).*a field \(.*"flow".*not "pas"\. Did you mean "Pass"\?$/,
    );
    expect(steps).toEqual([]);
  });

  test.each(['off', 'field:sand', 'field:Pass', 'standing', 'constructor', '', 7])(
    '%j is no map of the valley',
    async (map) => {
      await expect(write({ map })).rejects.toThrow(/^map must be/);
    },
  );

  test('case counts only where it tells two apart', async () => {
    const pad = (name, x) => ({ type: 'landform', kind: 'volcano', name, x, y: 500, radius: 300 });
    const recipe = { version: 2, size: 17, layers: [pad('Peak', 500), pad('peak', 3000), pad('Cone', 2000)] };
    expect(await floatsOf('Peak', recipe)).not.toEqual(await floatsOf('peak', recipe));
    expect(await floatsOf('cone', recipe)).toEqual(await floatsOf('layer:Cone', recipe));
  });

  test('a layer hides a field and a standard map hides both, with a word on how to get the other', async () => {
    const layers = [
      { type: 'noise', name: 'slope' },
      { type: 'erosion', name: 'wear' },
    ];
    const recipe = { version: 2, size: 33, layers };
    const [wear, slope] = await Promise.all(['wear', 'slope'].map((map) => write({ map }, recipe)));
    expect(wear.summary).toContain('footprint of "wear"');
    expect(wear.warnings).toEqual([expect.stringContaining('"field:wear"')]);
    expect(slope.summary).toContain('white 90°');
    expect(slope.warnings).toEqual([expect.stringContaining('"layer:slope"')]);
    expect(await floatsOf('field:wear', recipe)).toEqual(evaluate(recipe).wear);
  });

  test('cannot make a path in a zip of tiles', async () => {
    const recipe = { version: 2, size: 9, layers: [{ type: 'noise', name: '../up/and\\away' }] };
    const { bytes } = await write({ map: 'layer:../up/and\\away', tiles: 2 }, recipe);
    expect(Object.keys(unzipSync(bytes)).join()).not.toMatch(/[/\\:]|\.\./);
  });
});

describe('scales', () => {
  test('the water level is the heightmap where dry, and the surface where wet', async () => {
    const [heights, level] = await Promise.all([undefined, 'water-level'].map((map) => write({ map })));
    expect(level.range).toEqual(heights.range);
    const [ground, surface] = [heights, level].map(({ bytes }) => decode(bytes).data);
    const step = (level.range.max - level.range.min) / 65535;
    valley.water.forEach((depth, i) => {
      expect(Math.abs(surface[i] - ground[i] - depth / step)).toBeLessThanOrEqual(depth > 0 ? 1.01 : 0);
    });
  });

  test('the sea is at one level to the bit', async () => {
    const levels = await floatsOf('water-level', {
      version: 2,
      size: 33,
      seaLevel: 10_000.1,
      layers: [{ type: 'noise' }],
    });
    expect(new Set(levels)).toEqual(new Set([Math.fround(10_000.1)]));
  });

  test.each([
    ['wear', 16, /"wear", 16 bits, black 0 m, white [\d.]+ m$/],
    ['sediment', 8, /"sediment", 8 bits, black 0, white 1$/],
  ])('%s has %i bits, and its range gives the values back', async (map, depth, summary) => {
    const file = await write({ map });
    const image = decode(file.bytes);
    expect(image.depth).toBe(depth);
    expect(file.summary).toMatch(summary);
    const step = file.range.max / (2 ** depth - 1);
    for (const [i, value] of valley[map].entries())
      expect(Math.abs(image.data[i] * step - value)).toBeLessThan(0.51 * step);
  });

  test('flow is logarithmic in whole numbers, and linear in a given range', async () => {
    const area = 2048 * 1536;
    const { bytes, summary } = await write({ map: 'flow' });
    expect(summary).toContain(`black 31.45728 m², white ${area} m², logarithmic`);
    const most = valley.flow.indexOf(Math.max(...valley.flow));
    expect((area * 1e-5 * 1e5 ** (decode(bytes).data[most] / 65535)) / valley.flow[most]).toBeCloseTo(1, 3);
    const linear = await write({ map: 'flow', range: { min: 0, max: 1000 } });
    expect(linear.warnings).toEqual([expect.stringMatching(/0 to 1000 m² clips the map/)]);
  });

  test('a footprint is white on the road and black far from it', async () => {
    const { data } = decode((await write({ map: 'Pass' })).bytes);
    const { x, y } = valley.paths.find(({ type }) => type === 'road').points.at(5);
    expect([data[Math.round(y / 32) * 65 + Math.round(x / 32)], data.at(-1)]).toEqual([255, 0]);
  });

  test("a map's PNG opens as its recipe, and is not taken for edited heights", async () => {
    expect(await openFile((await write({ map: 'water-level' })).bytes, 'a.png')).toMatchObject({
      recipe: VALLEY,
      notices: [],
    });
  });
});

test.each(
  mapsOf(VALLEY)
    .map(fullName)
    .filter((map) => !MAPS.includes(map)),
)('%s flips and tiles', async (map) => {
  const whole = decode((await exportProject({ recipe: VALLEY }, { format: 'png', map })).bytes).data;
  const tiles = unzipSync((await write({ map, flip: true, tiles: 2 })).bytes);
  const { data } = decode(tiles[`${map.replace(':', '-')}_x1_y0.png`]);
  expect(data).toEqual(data.map((_, i) => whole[(48 - Math.floor(i / 33)) * 65 + 32 + (i % 33)]));
});

describe('the lie of the land', () => {
  test('an even slope has its angle, no curvature and an open sky, up to the edges', async () => {
    const plane = groundOf(41, 23, 10, (x, y) => 0.6 * x - 0.8 * y);
    for (const [map, value] of Object.entries({ slope: 45, curvature: 0, occlusion: 1 })) {
      for (const each of await measured(plane, map)) expect(each).toBeCloseTo(value, 2);
    }
  });

  test('a ridge is convex and open, and a valley concave and occluded', async () => {
    const waves = groundOf(65, 65, 10, (x) => 50 * Math.cos((x * Math.PI) / 160));
    const [ridge, floor] = [32 * 65 + 32, 32 * 65 + 16];
    const [curvature, sky] = [await measured(waves, 'curvature'), await measured(waves, 'occlusion')];
    expect([Math.sign(curvature[ridge]), Math.sign(curvature[floor]), sky[ridge]]).toEqual([1, -1, 1]);
    expect(sky[floor]).toBeLessThan(0.7);
  });

  test('the bottom of a cone sees the solid angle that geometry gives', async () => {
    const cone = groundOf(65, 65, 10, (x, y) => Math.tan(Math.PI / 6) * Math.hypot(x - 320, y - 320));
    expect((await measured(cone, 'occlusion'))[32 * 65 + 32]).toBeCloseTo(1 - Math.sin(Math.PI / 6), 4);
  });

  test('the kernel finds the horizon that a plain search does', () => {
    const side = fc.integer({ min: 2, max: 40 });
    fc.assert(
      fc.property(side, side, fc.integer({ min: 1, max: 99 }), (width, height, seed) => {
        const at = (x, y) => {
          const [column, row] = [(x + 9 * (width - 1)) % (width - 1), (y + 9 * (height - 1)) % (height - 1)];
          return Math.fround(9 * Math.sin(seed * column + row * row));
        };
        const sky = openSky({ ...groundOf(width, height, 1, at), spacing: 3, wrap: true });
        sky.forEach((value, i) => {
          const [x, y] = [i % width, Math.floor(i / width)];
          const sines = DIRECTIONS.map(([east, south]) => {
            const step = Math.hypot(east, south);
            const angles = probesAlong(step, Math.max(width, height) - 1).map((k) =>
              Math.atan2(at(x + k * east, y + k * south) - at(x, y), 3 * k * step),
            );
            return Math.sin(Math.max(...angles));
          });
          if (Math.abs(value - Math.min(1, 1 - meanOf(sines))) > 1e-5) expect.fail(`at ${x}, ${y}`);
        });
      }),
      { numRuns: 15 },
    );
  });

  test.each(['occlusion', 'curvature'])('%s is the same at every size', async (map) => {
    const hills = (x, y) => 150 * Math.sin(x / 130) * Math.cos(y / 170) + 30 * Math.sin((x + y) / 60);
    const [coarse, fine] = await Promise.all(
      [257, 769].map((side) => measured(groundOf(side, side, 4096 / (side - 1), hills), map)),
    );
    const misses = coarse.map((value, i) => Math.abs(value - fine[3 * (Math.floor(i / 257) * 769 + (i % 257))]));
    const mean = meanOf(coarse);
    expect(meanOf(misses)).toBeLessThan(0.1 * meanOf(coarse.map((value) => Math.abs(value - mean))));
  });
});

describe('on a map that wraps', () => {
  const recipe = parseRecipe({
    version: 2,
    size: [49, 33],
    wrap: true,
    seaLevel: -20,
    layers: [{ type: 'noise' }, { type: 'erosion' }],
  });
  const terrain = evaluate(recipe);
  const imageOf = async (ground, map) => decode((await exportTerrain(ground, recipe, { format: 'png', map })).bytes);
  /** The same endless land, cut at another place. */
  const rolled = (values, channels = 1) =>
    values.map((_, k) => {
      const i = Math.floor(k / channels);
      return values[channels * (((Math.floor(i / 49) + 11) % 32) * 49 + (((i % 49) + 17) % 48)) + (k % channels)];
    });

  test.each(mapsOf(recipe).map(fullName))('%s ends as it begins', async (map) => {
    const { data, channels } = await imageOf(terrain, map);
    const pixel = (x, y) => [...data.subarray(channels * (49 * y + x), channels * (49 * y + x + 1))];
    for (let y = 0; y < 33; y++) expect(pixel(48, y)).toEqual(pixel(0, y));
    for (let x = 0; x < 49; x++) expect(pixel(x, 32)).toEqual(pixel(x, 0));
  });

  test.each(['normal', 'hillshade', ...MEASURES])('%s shows no seam', async (map) => {
    const moved = { ...terrain, heights: rolled(terrain.heights), water: rolled(terrain.water) };
    const [before, after] = [await imageOf(terrain, map), await imageOf(moved, map)];
    const misses = [...rolled(before.data, before.channels)].map((level, i) => Math.abs(level - after.data[i]));
    expect(Math.max(...misses)).toBeLessThan(2 ** before.depth / 100);
  });

  test('all the land drains to the lowest point, across the edges', async () => {
    const dry = { ...terrain, seaLevel: -1e4 };
    const lowest = terrain.heights.indexOf(Math.min(...terrain.heights));
    expect((await imageOf(dry, 'drainage')).data[lowest]).toBeGreaterThanOrEqual(253);
  });
});

describe('materials and scatter', () => {
  const recipe = parseRecipe({
    ...VALLEY,
    materials: [
      { name: 'clay', colour: '#c00' },
      { name: 'gravel', colour: '#00c', mask: { by: 'field', name: 'Pass' } },
      { name: 'heath', mask: { by: 'slope', min: 30 } },
    ],
    scatter: [{ name: 'heath', spacing: 40, mask: { by: 'circle', x: 500, y: 400, radius: 400, feather: 1 } }],
  });
  const terrain = evaluate(recipe);
  const sites = scatterOf(terrain, recipe);

  test("a material's map is its weight", async () => {
    for (const [name, weights] of Object.entries(materialsOf(terrain, recipe))) {
      expect(Math.max(...weights)).toBeGreaterThan(0.9);
      expect(await floatsOf(name, recipe)).toEqual(weights);
    }
  });

  test("the colour map shows the recipe's own materials", async () => {
    const { data } = decode((await write({ map: 'colour' }, recipe)).bytes);
    const at = materialsOf(terrain, recipe).clay.findIndex((weight, i) => weight === 1 && terrain.water[i] === 0);
    expect([...data.subarray(3 * at, 3 * at + 3)]).toEqual([0xcc, 0, 0]);
  });

  test('a density map is bright where the sites are, and black far from them', async () => {
    const density = await floatsOf('scatter:heath', recipe);
    expect(meanOf(sites.map(({ x, y }) => density[Math.round(y / 32) * 65 + Math.round(x / 32)]))).toBeGreaterThan(0.4);
    expect(Math.max(...density.filter((_, i) => i % 65 > 40))).toBe(0);
    expect((await write({ map: 'heath' }, recipe)).warnings).toEqual([expect.stringContaining('"scatter:heath"')]);
  });

  test('the CSV holds the sites of scatterOf', async () => {
    const file = await write({ format: 'csv' }, recipe);
    const rows = new TextDecoder().decode(file.bytes).trim().split('\r\n').slice(1);
    expect(sites.length).toBeGreaterThan(20);
    expect(rows.map((row) => row.split(',').slice(1, 4).map(Number))).toEqual(
      sites.map(({ x, y, height }) => [x, y, height].map((value) => expect.closeTo(value, 2))),
    );
    expect(file.summary).toMatch(`${sites.length} sites (${sites.length} "heath")`);
    expect((await exportTerrain(terrain, recipe, { format: 'csv' })).bytes).toEqual(file.bytes);
  });

  test('a CSV of nothing says so', async () => {
    const { warnings } = await write({ format: 'csv' }, { ...VALLEY, scatter: [] });
    expect(warnings).toEqual([expect.stringContaining('Nothing is scattered')]);
  });

  test.each(['slope', 'material:gravel', 'layer:Pass', 'field:wear', 'scatter:heath'])(
    'the preview of %s has the pixels of its file',
    async (map) => {
      const { pixels } = previewOf(terrainToPreview(recipe, {}), recipe, { format: 'png', map });
      const { data } = decode((await write({ map, bits: 8 }, recipe)).bytes);
      expect(data.map((_, i) => pixels[4 * i])).toEqual(data);
    },
  );
});

describe('GeoJSON', () => {
  const read = ({ bytes }) => JSON.parse(new TextDecoder().decode(bytes));

  test('holds every path with y north, and its heights and widths', async () => {
    const file = await write({ format: 'geojson' });
    expect(file.summary).toMatch(/^1 road, \d+ rivers?, in metres east and north of the south-west sample/);
    const { features } = read(file);
    expect(features.map(({ properties }) => properties.name)).toEqual(valley.paths.map(({ name }) => name));
    const near = (value) => expect.closeTo(value, 2);
    valley.paths.forEach(({ points }, k) => {
      expect(features[k].geometry.coordinates).toEqual(
        points.map(({ x, y, height }) => [x, 1536 - y, height].map(near)),
      );
      expect(features[k].properties.widths).toEqual(points.map(({ width }) => near(width)));
    });
    expect(features.find(({ properties }) => properties.type === 'road').properties.width).toBe(60);
    expect((await exportTerrain(valley, VALLEY, { format: 'geojson' })).bytes).toEqual(file.bytes);
  });

  test('of a terrain without paths is empty, and says so', async () => {
    const file = await write({ format: 'geojson' }, { version: 2, size: 9 });
    expect(read(file).features).toEqual([]);
    expect(file.warnings).toEqual([expect.stringContaining('no road')]);
  });
});
