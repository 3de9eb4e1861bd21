import { Vector3 } from 'three';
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
 * The nearest eye that looks against the unit vector `backward` and sees all the points, centred. `spread` is the
 * tangent of half the view's angle, across and upward.
 */
export function eyeToFit(points: Vector3[], backward: Vector3, spread: { x: number; y: number }): Vector3 {
  const right = new Vector3(0, 1, 0).cross(backward).normalize();
  const up = backward.clone().cross(right);
  // Slide two opposite sides of the view inward until each touches a point; the eye is where they cross.
  const pinch = (axis: Vector3, slope: number): { middle: number; back: number } => {
    const [high, low] = [1, -1].map((sign) =>
      Math.max(...points.map((point) => sign * point.dot(axis) + slope * point.dot(backward))),
    );
    return { middle: (high - low) / 2, back: (high + low) / (2 * slope) };
  };
  const [across, upward] = [pinch(right, spread.x), pinch(up, spread.y)];
  return right
    .multiplyScalar(across.middle)
    .addScaledVector(up, upward.middle)
    .addScaledVector(backward, Math.max(across.back, upward.back));
}
