import fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { prepareSurface } from '../../src/look/surface.ts';
import { pickPlace } from '../../src/scene/picking.ts';
import { World } from '../../src/scene/world.ts';
import { valueAt } from '../../src/terrain/heightfield.ts';
import { LOOK, terrainOf } from '../look/terrains.js';

const worldOf = (terrain, exaggeration = 1) => new World(prepareSurface(terrain, { ...LOOK, exaggeration }));
const aim = (world, from, to) => {
  const eye = world.toWorld(from);
  return pickPlace(world, new Ray(eye, world.toWorld(to).sub(eye).normalize()));
};
const near = ({ x, y, height }) => ({
  x: expect.closeTo(x, 2),
  y: expect.closeTo(y, 2),
  height: expect.closeTo(height, 2),
});

test('a ray aimed at a place finds it, on a rectangle and under any exaggeration', () => {
  const terrain = terrainOf(41, 21, (x, y) => 900 + 10 * Math.sin(x / 3) * Math.cos(y / 4));
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(between(1, 399), between(1, 199), between(-300, 700), between(1, 5), (x, y, eyeX, exaggeration) => {
      const place = { x, y, height: valueAt(terrain, terrain.heights, x, y) };
      expect(aim(worldOf(terrain, exaggeration), { x: eyeX, y: 300, height: 2000 }, place)).toEqual(near(place));
    }),
  );
});

test('flat ground is found from straight above', () => {
  const world = worldOf(terrainOf(2, 2, () => 3));
  expect(pickPlace(world, new Ray(new Vector3(0.25, 2, 0), new Vector3(0, -1, 0)))).toEqual(
    near({ x: 7.5, y: 5, height: 3 }),
  );
});

test('a ridge one sample wide hides what is behind it', () => {
  const world = worldOf(terrainOf(41, 5, (x) => (x === 20 ? 100 : 0)));
  expect(aim(world, { x: 0, y: 20, height: 50 }, { x: 400, y: 20, height: 50 })).toEqual(
    near({ x: 195, y: 20, height: 50 }),
  );
});

test('water stops the ray, and the height is that of the bed', () => {
  const world = worldOf(terrainOf(11, 11, () => -20, 0));
  expect(aim(world, { x: 0, y: 50, height: 40 }, { x: 40, y: 50, height: 0 })).toEqual(
    near({ x: 40, y: 50, height: -20 }),
  );
});

test('the sky, the floor and the sides of the block are no place', () => {
  const world = worldOf(terrainOf(11, 11, (x) => 50 - x));
  const eye = { x: -100, y: 50, height: 80 };
  expect(aim(world, eye, { x: 50, y: 50, height: 200 })).toBeUndefined();
  expect(aim(world, eye, { x: 150, y: 50, height: 40 })).toBeUndefined();
  expect(aim(world, eye, { x: 0, y: 50, height: 45 })).toBeUndefined();
});
