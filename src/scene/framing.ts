import { Box2, Vector2, Vector3 } from 'three';
import type { World } from './world.ts';

const STEPS = 16;

/** Points that outline the block: its lower corners and a coarse net over its top. */
export function outlineOf(world: World): Vector3[] {
  const { min, max } = world.bounds;
  const points = [min.x, max.x].flatMap((x) => [min.z, max.z].map((z) => new Vector3(x, min.y, z)));
  for (let row = 0; row <= STEPS; row++) {
    for (let column = 0; column <= STEPS; column++) {
      const point = new Vector3(min.x + ((max.x - min.x) * column) / STEPS, 0, min.z + ((max.z - min.z) * row) / STEPS);
      points.push(point.setY(world.topAt(point)));
    }
  }
  return points;
}

/**
 * How far from `target`, along the unit vector `backward`, an eye must stand for the points to just fill a window, and
 * where that window's middle then lies. `window` and `middle` are measured on a plane 1 in front of the eye.
 */
export function fitWindow(
  points: Vector3[],
  target: Vector3,
  backward: Vector3,
  window: Vector2,
): { distance: number; middle: Vector2 } {
  const right = new Vector3(0, 1, 0).cross(backward).normalize();
  const up = backward.clone().cross(right);
  const seen = points
    .map((point) => point.clone().sub(target))
    .map((offset) => new Vector3(offset.dot(right), offset.dot(up), offset.dot(backward)));
  const pictureFrom = (distance: number): Box2 =>
    new Box2().setFromPoints(seen.map(({ x, y, z }) => new Vector2(x, y).divideScalar(distance - z)));

  const reach = Math.max(...seen.map((offset) => offset.length()));
  let [near, far] = [reach, reach * (1 + 2 / Math.min(window.x, window.y))];
  while (far - near > reach / 1000) {
    const distance = (near + far) / 2;
    const size = pictureFrom(distance).getSize(new Vector2());
    if (size.x > window.x || size.y > window.y) near = distance;
    else far = distance;
  }
  return { distance: far, middle: pictureFrom(far).getCenter(new Vector2()) };
}
