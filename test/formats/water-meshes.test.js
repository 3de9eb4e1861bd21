import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { waterShapes } from '../../src/formats/write/meshes/water.ts';
import { evaluate } from '../../src/index.ts';
import { VALLEY } from '../export/engines/valley.js';

/** For each sample, the name and the height of each surface over it. */
function surfacesOver(terrain) {
  const { width, spacing, heights } = terrain;
  const over = Array.from(heights, () => []);
  const weights = new Vector3();
  for (const [name, { positions, triangles }] of waterShapes(terrain)) {
    for (let at = 0; at < triangles.length; at += 3) {
      const corners = triangles.slice(at, at + 3).map((vertex) => new Vector3().fromArray(positions, 3 * vertex));
      const plan = corners.map(({ x, z }) => new Vector3(x / spacing, z / spacing, 0));
      const span = (axis) => [Math.ceil(Math.min(...plan.map((p) => p[axis]))), Math.max(...plan.map((p) => p[axis]))];
      const [[west, east], [north, south]] = [span('x'), span('y')];
      for (let y = north; y <= south; y++) {
        for (let x = west; x <= east; x++) {
          if (Triangle.getBarycoord(new Vector3(x, y, 0), ...plan, weights) && Math.min(...weights) > -1e-9)
            over[y * width + x].push({ name, level: weights.dot(new Vector3(...corners.map((corner) => corner.y))) });
        }
      }
    }
  }
  return over;
}

test.each([
  ['sea', VALLEY],
  ['lakes', { ...VALLEY, seaLevel: undefined, layers: [...VALLEY.layers, { type: 'lakes' }] }],
])('the meshes lie over every wet sample, at its level, with the %s', (name, recipe) => {
  const terrain = evaluate(recipe);
  const over = surfacesOver(terrain);
  const wet = [...terrain.water.keys()].filter((i) => terrain.water[i] > 0.05);
  const isCovered = (i) => over[i].some(({ level }) => Math.abs(level - terrain.heights[i] - terrain.water[i]) < 0.5);
  expect(wet.filter((i) => over[i].some((surface) => surface.name === name)).length).toBeGreaterThan(100);
  expect(wet.filter((i) => !isCovered(i))).toEqual([]);
});

test('the sea ends under its shore, and no river runs level with it', () => {
  const terrain = evaluate(VALLEY);
  const over = surfacesOver(terrain).map((all) => Object.fromEntries(all.map(({ name, level }) => [name, level])));
  expect(over.filter(({ sea }, i) => sea !== undefined && terrain.heights[i] > 40)).toEqual([]);
  expect(over.filter(({ sea, rivers }) => Math.abs(sea - rivers) < 1e-4)).toEqual([]);
});
