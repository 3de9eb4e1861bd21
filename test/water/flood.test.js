import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { floodAt } from '../../src/water/flood-at.ts';
import { anyLand, landOf, run, withSources } from './plain.js';

const rowsOf = ({ width, height }, values) =>
  Array.from({ length: height }, (_, row) => [...values.slice(row * width, (row + 1) * width)]);

test('floodAt goes level or down, never up or diagonally, and reports each square once', () => {
  const ground = [
    [5, 5, 9],
    [3, 9, 0],
    [1, 2, 9],
  ];
  const wet = ground.map((row) => row.map(() => false));
  const order = [];
  const note = (row, column) => order.push(`${row},${column}`);
  floodAt(ground, wet, 0, 1, note);
  floodAt(ground, wet, 1, 0, note);
  floodAt(ground, wet, 3, 0, note);
  expect(order).toEqual(['0,1', '0,0', '1,0', '2,0']);
  expect(wet.flat().map(Number)).toEqual([1, 1, 0, 1, 0, 0, 1, 0, 0]);
});

test('the layer wets what floodAt wets, with lakes and the sea wet already, and keeps the heights', () => {
  fc.assert(
    fc.property(withSources(anyLand), fc.constantFrom(0, 0.3), ({ land, at, points }, fill) => {
      const before = run(land, { type: 'lakes', fill }).water;
      const wet = rowsOf(land, before).map((row) => row.map((depth) => depth > 0));
      for (const i of at) floodAt(rowsOf(land, land.heights), wet, Math.floor(i / land.width), i % land.width);
      const { heights, water, running } = run(
        land,
        { type: 'lakes', fill },
        { type: 'flood', sources: points, depth: 2 },
      );
      expect([...water]).toEqual(wet.flat().map((isWet, i) => before[i] || 2 * isWet));
      expect(running).toEqual(water.map((depth, i) => (before[i] ? 0 : depth)));
      expect(heights).toEqual(land.heights);
    }),
    { numRuns: 400 },
  );
});

test('a later flood leaves wet squares as they are', () => {
  const land = landOf([
    [2, 1, 0],
    [9, 9, 9],
  ]);
  const from = (x, depth) => ({ type: 'flood', sources: [{ x, y: 0 }], depth });
  expect([...run(land, from(1, 1), from(1, 5), from(0, 3)).water]).toEqual([3, 1, 1, 0, 0, 0]);
});

test('covers a flat 4097² map', () => {
  const { water } = evaluate({ version: 1, size: 4097, layers: [{ type: 'flood', sources: [{ x: 1000, y: 2048 }] }] });
  expect([water.length, water[0], water.indexOf(0)]).toEqual([4097 * 4097, 1, -1]);
});
