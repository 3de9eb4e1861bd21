import { Mesh, PlaneGeometry, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createHeightfield, evaluate, heightAt, InputError, normalAt } from '../../src/index.ts';

const recipe = { version: 2, size: [17, 9], extent: 160, layers: [{ type: 'jitter' }, { type: 'hills', count: 2 }] };
const places = Array.from({ length: 200 }, (_, k) => [(k * 37.31) % 160, (k * 11.87) % 80]);

test('heightAt gives each sample, and between them the triangles that a ray meets', () => {
  const terrain = evaluate(recipe);
  const geometry = new PlaneGeometry(160, 80, 16, 8).rotateX(-Math.PI / 2).translate(80, 0, 40);
  for (const [i, height] of terrain.heights.entries()) {
    expect(heightAt(terrain, (i % 17) * 10, Math.floor(i / 17) * 10)).toBe(height);
    geometry.attributes.position.setY(i, height);
  }
  for (const [x, y] of places.slice(1)) {
    const [hit] = new Raycaster(new Vector3(x, 1e4, y), new Vector3(0, -1, 0)).intersectObject(new Mesh(geometry));
    expect(heightAt(terrain, x, y)).toBeCloseTo(hit.point.y, 6);
  }
});

test('a normal leans downhill, with x east, y up and z south, up to the edges', () => {
  const field = createHeightfield(5, 4, 10);
  field.heights = field.heights.map((_, i) => 20 * (i % 5) - 5 * Math.floor(i / 5));
  const expected = new Vector3(-2, 1, 0.5).normalize();
  for (const [x, y] of [
    [0, 0],
    [13, 27],
    [40, 30],
    [-50, 99],
  ]) {
    expect(expected.distanceTo(normalAt(field, x, y))).toBeLessThan(1e-12);
  }
});

test('off the map the nearest edge goes on', () => {
  const terrain = evaluate(recipe);
  expect(heightAt(terrain, -30, 33)).toBe(heightAt(terrain, 0, 33));
  expect(heightAt(terrain, 1e9, 1e9)).toBe(terrain.heights.at(-1));
});

test('a map that wraps repeats, and its normals cross the seam smoothly', () => {
  const terrain = evaluate({ ...recipe, wrap: true });
  const gap = (one, other) => new Vector3().copy(normalAt(terrain, ...one)).distanceTo(normalAt(terrain, ...other));
  for (const [x, y] of places) {
    expect(heightAt(terrain, x - 320, y + 80)).toBeCloseTo(heightAt(terrain, x, y), 6);
    expect(gap([-1e-7, y], [1e-7, y]) + gap([x, -1e-7], [x, 1e-7])).toBeLessThan(1e-5);
  }
});

test('a place that is no number, and a recipe in place of the terrain, are refused', () => {
  expect(() => heightAt(evaluate(recipe), Number.NaN, 3)).toThrow(
    'x and y must be finite numbers of metres, not NaN and 3',
  );
  expect(() => normalAt(evaluate(recipe), { x: 1, y: 2 })).toThrow(InputError);
  expect(() => heightAt(recipe, 1, 2)).toThrow('terrain must be a heightfield');
});
