import { Box2, PerspectiveCamera, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { prepareSurface } from '../../src/look/surface.ts';
import { fitWindow, outlineOf } from '../../src/scene/framing.ts';
import { World } from '../../src/scene/world.ts';
import { LOOK, terrainOf } from '../look/terrains.js';

test.each([
  ['a plain in a wide window', 0, [1, 0.5]],
  ['a slope in a narrow window', 5, [0.2, 0.6]],
  ['a cliff far taller than the map is wide', 400, [0.9, 0.6]],
])('%s just fits', (_, rise, [across, upward]) => {
  const outline = outlineOf(
    new World(
      prepareSurface(
        terrainOf(17, 9, (x) => rise * x),
        LOOK,
      ),
    ),
  );
  const backward = new Vector3(1, 1, 2).normalize();
  const { distance, middle } = fitWindow(outline, new Vector3(), backward, new Vector2(across, upward));

  const camera = new PerspectiveCamera(90, 1);
  camera.position.copy(backward).multiplyScalar(distance);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const picture = new Box2().setFromPoints(outline.map((point) => point.project(camera)));
  const size = picture.getSize(new Vector2());
  expect(Math.max(size.x / across, size.y / upward)).toBeCloseTo(1, 2);
  expect(picture.getCenter(new Vector2()).distanceTo(middle)).toBeCloseTo(0, 6);
});
