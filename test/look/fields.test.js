import { describe, expect, test } from 'vitest';
import { mapOf } from '../../src/export/maps/maps.ts';
import { palettes } from '../../src/look/palettes.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { standingOn } from './standing.js';
import { LOOK, terrainOf } from './terrains.js';

const SIDE = 65;
const WOODED = { ...LOOK, forest: 1, snow: 0 };
const [WEST, EAST] = [32 * SIDE + 12, 32 * SIDE + 52];
const slope = terrainOf(SIDE, SIDE, (_, y) => 2 * y);

/** The terrain with a field that has `value` in its western half. */
function withField(terrain, name, value = 1) {
  return { ...terrain, [name]: terrain.heights.map((_, i) => (i % SIDE < 32 ? value : 0)) };
}

function pixel(terrain, look, map, i) {
  const { samples, channels } = mapOf(terrain, { ...parseRecipe({ version: 2 }), look }, map);
  return [...samples.subarray(channels * i, channels * (i + 1))];
}

const inTheWest = (sites) => sites.filter(({ x }) => x < 303).length;

describe.each([
  ['rock', [0, 255, 0, 0]],
  ['scree', [0, 255, 0, 0]],
  ['sand', [0, 0, 255, 0]],
])('the field %s', (name, weights) => {
  const terrain = withField(slope, name);

  test.each(Object.keys(palettes))('decides the weights and the colour in the %s palette', (palette) => {
    const look = { ...WOODED, palette };
    expect(pixel(terrain, look, 'splat', WEST)).toEqual(weights);
    const open = { desert: 2, lunar: 2 }[palette] ?? 0;
    // The soft edge of a desert's own rock reaches this sample.
    expect(pixel(terrain, { ...look, forest: 0 }, 'splat', EAST)[open]).toBeGreaterThan(
      palette === 'desert' ? 250 : 254,
    );
    expect(pixel(terrain, look, 'colour', WEST)).not.toEqual(pixel(slope, look, 'colour', WEST));
  });

  test('bears no trees', () => {
    expect(inTheWest(standingOn(slope, { look: WOODED }).trees)).toBeGreaterThan(100);
    expect(inTheWest(standingOn(terrain, { look: WOODED }).trees)).toBe(0);
  });
});

describe('with the field rock', () => {
  const stepOf = (rise) => terrainOf(SIDE, SIDE, (x) => rise * Math.min(Math.max(x - 48, 0), 8));

  test('a steep slope outside it keeps its soil, and a cliff does not', () => {
    const rockOn = (terrain) => pixel(terrain, WOODED, 'splat', EAST)[1];
    expect([stepOf(7), withField(stepOf(7), 'rock'), withField(stepOf(20), 'rock')].map(rockOn)).toEqual([255, 0, 255]);
  });

  test('a face is darker than a ledge', () => {
    const red = (rise) =>
      pixel(
        withField(
          terrainOf(SIDE, SIDE, (_, y) => rise * y),
          'rock',
        ),
        WOODED,
        'colour',
        WEST,
      )[0];
    expect(red(20)).toBeLessThan(red(3) - 20);
  });

  test('no beds are painted on a cliff', () => {
    const cliff = terrainOf(SIDE, SIDE, (_, y) => 30 * y);
    const look = { ...WOODED, palette: 'desert' };
    const redsOf = (terrain) =>
      new Set([40, 44, 48, 52, 56, 60].map((y) => pixel(terrain, look, 'colour', y * SIDE + 12)[0]));
    expect(redsOf(cliff).size).toBeGreaterThan(3);
    expect(redsOf(withField(cliff, 'rock')).size).toBe(1);
  });
});

test('dunes are sand on their slip faces and crests, with no boulders', () => {
  const dunes = withField(
    terrainOf(SIDE, SIDE, (_, y) => 6 * Math.max(0, 8 - Math.abs(y - 34))),
    'sand',
  );
  const look = { ...LOOK, palette: 'desert', snow: 0.8 };
  expect(pixel(dunes, look, 'splat', WEST)).toEqual([0, 0, 255, 0]);
  expect(pixel(dunes, look, 'splat', EAST)[2]).toBe(0);
  expect(inTheWest(standingOn(dunes, { look }).boulders)).toBe(0);
});

test('boulders gather on scree', () => {
  const count = (terrain) => inTheWest(standingOn(terrain, { look: WOODED }).boulders);
  expect(count(withField(slope, 'scree'))).toBeGreaterThan(1.5 * count(slope));
});

test('ground is lusher where much drains through it', () => {
  const wetness = (flow) => prepareSurface(withField(slope, 'flow', flow), LOOK).soilMap[4 * WEST];
  expect(wetness(20)).toBe(wetness(0));
  expect(wetness(20_000)).toBeGreaterThan(wetness(0) + 60);
});
