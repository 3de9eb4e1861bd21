import fc from 'fast-check';
import { Frustum, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { MAX_PATCHES, PATCH_QUADS, selectPatches } from '../../src/scene/patches.ts';
import { World } from '../../src/scene/world.ts';
import { LOOK } from '../look/terrains.js';

// Selection reads no heights, so the largest grids need none.
const worldOf = (width, height) =>
  new World({ width, height, spacing: 4, look: LOOK, range: { min: 0, max: 9 }, ceiling: 9 });
const side = fc.oneof(fc.integer({ min: 2, max: 4097 }), fc.constantFrom(2, 33, 34, 4097));
const coordinate = fc.integer({ min: -60, max: 60 }).map((hundredths) => hundredths / 100);
const eyes = fc.tuple(coordinate, coordinate, coordinate).map(([x, y, z]) => new Vector3(x, Math.abs(y), z));
const patchAt = (patches, x, y) =>
  patches.find(
    ({ column, row, stride }) => x >= column && y >= row && Math.max(x - column, y - row) < stride * PATCH_QUADS,
  );

test('a bounded number of patches covers any grid exactly', () => {
  fc.assert(
    fc.property(side, side, eyes, (width, height, eye) => {
      const patches = selectPatches(worldOf(width, height), eye, 0.002);
      const cells = ({ column, row, stride }) =>
        Math.min(stride * PATCH_QUADS, width - 1 - column) * Math.min(stride * PATCH_QUADS, height - 1 - row);
      expect(patches.length).toBeLessThanOrEqual(MAX_PATCHES);
      expect(patches.reduce((sum, patch) => sum + cells(patch), 0)).toBe((width - 1) * (height - 1));
    }),
    { numRuns: 30 },
  );
});

test('neighbours use the same vertices along the edge that they share', () => {
  fc.assert(
    fc.property(side, side, eyes, (width, height, eye) => {
      const patches = selectPatches(worldOf(width, height), eye, 0.002);
      const cracked = patches.filter(({ column, row, stride, seams }) => {
        const span = stride * PATCH_QUADS;
        const beside = [
          [column - 1, row],
          [column + span, row],
          [column, row - 1],
          [column, row + span],
        ];
        return beside.some(([x, y], edge) => {
          const other = x < width - 1 && y < height - 1 && patchAt(patches, x, y);
          return seams[edge] > span || (other && other.seams[edge ^ 1] !== seams[edge]);
        });
      });
      expect(cracked).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test('the mesh is finest under the eye, and absent behind it', () => {
  const camera = new PerspectiveCamera(34, 1.5, 0.001, 9);
  camera.position.set(0, 0.01, 0.3);
  camera.updateMatrixWorld();
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const patches = selectPatches(
    worldOf(4097, 4097),
    camera.position,
    0.002,
    new Frustum().setFromProjectionMatrix(toClip),
  );
  expect(patchAt(patches, 2048, 3150).stride).toBe(1);
  expect(patchAt(patches, 2048, 0).stride).toBeGreaterThan(4);
  expect(patchAt(patches, 2048, 4000)).toBeUndefined();
});
