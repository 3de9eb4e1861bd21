import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { definitionOf, layerTypes, VERSIONS } from '../../src/layers/index.ts';
import { breaches, RULES, titleOf } from './rules-helpers.js';

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const LINE = corners([40, 300], [900, 500], [2300, 60]);
const POLYGON = corners([10, 200], [600, 200], [600, 700], [10, 700]);
const SOURCES = { slope: { width: 3, height: 3, spacing: 1, heights: Float32Array.of(0, 9, 90, 5, 70, 0, 80, 2, 30) } };

/** What a layer needs, beside its points, to do anything on these small maps. */
const VALUES = {
  deposition: { particles: 20_000, grain: 64, scatter: 1 },
  bombardment: { count: 100, minDiameter: 200 },
  hills: { count: 60 },
  detail: { scale: 400 },
  smooth: { radius: 150 },
  sculpt: { strokes: [{ path: [0, 100, 700, 300] }] },
  import: { source: 'slope' },
  meteors: { bare: true, strikes: [{ x: 30, y: 900, power: 12 }] },
  flood: { sources: LINE },
  pour: { streams: true, sources: LINE.map((point) => ({ ...point, volume: 5e6 })) },
  road: { maxGrade: 0.6 },
  group: { blend: 'max', layers: [{ type: 'hills', count: 60 }] },
};

const MASKS = [
  { by: 'height', min: 0 },
  { by: 'slope', max: 10 },
  { by: 'noise', min: 0.5 },
  { by: 'aspect', facing: 90 },
  { by: 'curvature', min: 0 },
  { by: 'circle', x: 0, y: 300, invert: true },
  { by: 'polygon', points: POLYGON },
  { by: 'gradient', points: LINE.slice(0, 2).reverse() },
  { by: 'painted', strokes: VALUES.sculpt.strokes },
  { by: 'image', source: 'slope' },
  { by: 'field', name: 'water', distance: 100 },
];

function layerOf(type, version) {
  const shape = definitionOf(type, version).params.points?.shape;
  return { type, ...(shape && { points: shape === 'line' ? LINE : POLYGON }), ...VALUES[type] };
}

describe.each(RULES.map((rules) => [titleOf(rules), rules]))('under %s', (_, rules) => {
  const size = rules.symmetry === 'quarter-turn' ? 48 : [48, 35];
  const cases = VERSIONS.flatMap((version) => layerTypes.map((type) => [type, version])).filter(
    ([type, version]) => version === 2 || definitionOf(type, 1) !== definitionOf(type, 2),
  );

  test.each(cases)('%s of version %i acts, and keeps the rules exactly', (type, version) => {
    const made = (...layers) =>
      evaluate(
        { version, size, seaLevel: -50, ...rules, layers: [{ type: 'noise', scale: 1100 }, ...layers] },
        { sources: SOURCES },
      );
    const [before, after] = [made(), made(layerOf(type, version))];
    expect(breaches(after, rules)).toEqual([]);
    expect(after.water.every((depth) => depth >= 0)).toBe(true);
    const differs = (name) => after[name].some((value, i) => value !== before[name][i]);
    expect(differs('heights') || differs('water')).toBe(true);
  });

  test.each(MASKS.map((mask) => [mask.by, mask]))('a mask by %s keeps them', (_, mask) => {
    const layers = [{ type: 'noise' }, { type: 'remap', name: 'raised', mode: 'clamp', min: 900, max: 900, mask }];
    const { heights, ...terrain } = evaluate(
      { version: 2, size, seaLevel: -50, ...rules, layers },
      { sources: SOURCES },
    );
    expect(breaches({ heights, ...terrain }, rules)).toEqual([]);
    expect([heights.some((height) => height > 600), heights.some((height) => height < 600)]).toEqual([true, true]);
  });

  test.each(VERSIONS)('water that settles keeps them, in version %i', (version) => {
    const types = ['noise', 'lakes', 'pour', 'rivers', 'meteors', 'flood', 'rivers', 'hills'];
    const layers = types.map((type) => layerOf(type, version));
    expect(breaches(evaluate({ version, size, ...rules, layers }), rules)).toEqual([]);
  });

  test.each([2, 3, 6])('a map of %i samples a side keeps them', (side) => {
    const layers = ['noise', 'island', 'erosion', 'meteors', 'lakes', 'rivers', 'smooth'].map((type) =>
      layerOf(type, 2),
    );
    expect(breaches(evaluate({ version: 2, size: side, ...rules, layers }), rules)).toEqual([]);
  });
});
