import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { glaciersOn } from '../../src/landforms/ice.ts';
import { glacier } from '../../src/layers/glacier.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { fieldOf, largestDifference, mean } from '../terrain/fields.js';

const GRID = { width: 129, height: 129, spacing: 32 };
/** A V that falls to the south, and reaches 0 m at row 110. */
const VALLEY = fieldOf(GRID, (x, y) => (3520 - y) / 8 + 0.375 * Math.abs(x - 2048));
const on = (base, layer, world) =>
  evaluate({ version: 2, ...world, layers: [{ type: 'glacier', ...layer }] }, { base }).heights;
const MOUNTAINS = [{ type: 'noise', height: 900, scale: 3000, roughness: 0.4 }, { type: 'erosion' }];
const alps = (layer, size = 129) =>
  evaluate({ version: 2, size, layers: [...MOUNTAINS, { type: 'glacier', ...layer }] }).heights;
const rowOf = (heights, y) => heights.subarray(129 * y, 129 * (y + 1));

test('a V becomes a deeper U, with a flatter floor and steeper walls', () => {
  const row = rowOf(on(VALLEY, { roughness: 0 }), 80);
  expect(row[64]).toBeLessThan(rowOf(VALLEY.heights, 80)[64] - 50);
  expect(Math.abs(row[65] - row[64])).toBeLessThan(8);
  expect(Math.max(...row.subarray(64, 90).map((height, k) => row[65 + k] - height))).toBeGreaterThan(24);
});

test('the trough widens with the ice that it drains', () => {
  const { reaches } = glaciersOn(VALLEY, { snowLine: 0.1, width: 0.5, depth: 0.5, cirques: 0 }, 1);
  const trunk = reaches.map(([from]) => from).filter(({ x }) => Math.abs(x - 2048) < 20);
  const radiusNear = (y) => Math.max(...trunk.filter((at) => Math.abs(at.y - y) < 300).map((at) => at.radius));
  expect(radiusNear(300)).toBeGreaterThan(50);
  expect(radiusNear(2500)).toBeGreaterThan(1.3 * radiusNear(300));
});

test('the sea runs up a fjord, which is deeper than its mouth was', () => {
  const heights = on(VALLEY, { depth: 0.8 }, { seaLevel: 0 });
  for (let y = 70; y < 128; y++) expect(Math.min(...rowOf(heights, y))).toBeLessThan(0);
  expect(Math.min(...rowOf(heights, 100))).toBeLessThan(-80);
});

test('no ice gathers on level ground, under the sea or below the snow line', () => {
  const flat = fieldOf(GRID, () => 700);
  expect(on(flat)).toEqual(flat.heights);
  expect(on(VALLEY, {}, { seaLevel: 5000 })).toEqual(VALLEY.heights);
  expect(on(VALLEY, { snowLine: 1 })).toEqual(VALLEY.heights);
});

test('the snow line follows the land, however high that lies', () => {
  const meanCut = (base) => mean(base.heights) - mean(on(base));
  const raised = { ...VALLEY, heights: VALLEY.heights.map((height) => height + 2048) };
  expect(Math.abs(meanCut(raised) / meanCut(VALLEY) - 1)).toBeLessThan(0.1);
});

test('the summit stays, and the troughs are the same on a finer grid', () => {
  const [before, coarse, fine] = [alps({ muted: true }), alps(), alps({}, 385)];
  const { min, max } = rangeOf(before);
  expect(max - rangeOf(coarse).max).toBeLessThan(0.05 * (max - min));
  const shared = fieldOf(GRID, (x, y) => fine[(3 * y * 385 + 3 * x) / 32]).heights;
  const gap = (a, b) => mean(a.map((height, i) => Math.abs(height - b[i])));
  expect(gap(coarse, shared)).toBeLessThan(0.15 * gap(coarse, before));
});

test.each(Object.keys(glacier.params))('%s changes the ground', (name) => {
  expect(largestDifference(alps({ [name]: 0.7 * glacier.params[name].default }), alps())).toBeGreaterThan(1);
});
