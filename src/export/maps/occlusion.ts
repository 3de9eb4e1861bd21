// Ambient occlusion, from the horizon in 16 directions.

import type { Ground } from '../../formats/write/normals.ts';
import { kernels, place, withScratch } from '../../kernels/module.ts';
import { filledPlane, strideOf } from '../../kernels/plane.ts';
import { length } from '../../terrain/exact-math.ts';
import { innerValues, surrounded } from './surroundings.ts';

/** Each is a whole step on the grid, so that the horizon of an even slope is as low one way as it is high the other. */
export const DIRECTIONS = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
].flatMap(([x, y]) => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
]);

// The horizon is sought between these shares of the map's longer side, so that every size sees the same one.
const FARTHEST = 1 / 8;
const NEAREST = 1 / 1024;
/** From one probe to the next nearer. */
const SHRINK = 0.78;
/** Samples that the kernel takes at a time. */
const RUN = 16;

/** The open sky's solid angle as a share of a hemisphere: 1 on a plane and on a ridge, and less in a valley. */
export function openSky(ground: Ground): Float32Array {
  const { width, height, spacing } = ground;
  const cells = Math.max(width, height) - 1;
  const margin = Math.ceil(FARTHEST * cells) + RUN;
  const sky = withScratch(() => {
    const wider = surrounded(ground, margin);
    const stride = strideOf(wider.width);
    const sum = filledPlane({ width: RUN * Math.ceil(width / RUN), height, spacing }, 0);
    for (const [x, y] of DIRECTIONS) {
      const steps = probesAlong(length(x, y), cells);
      const offsets = place(Int32Array.from(steps, (step) => 4 * step * (y * stride + x)));
      const nearnesses = place(Float32Array.from(steps, (step) => 1 / (step * length(x, y) * spacing)));
      const first = wider.at + 4 * margin * (stride + 1);
      kernels().addHorizon(sum.at, sum.width, height, first, wider.width, offsets, nearnesses, steps.length);
    }
    return innerValues(sum, ground, 0);
  });
  for (let i = 0; i < sky.length; i++) sky[i] = sky[i] > 0 ? 1 - sky[i] / DIRECTIONS.length : 1;
  return sky;
}

/** How many steps of this length, in cells, lead to each probe. */
export function probesAlong(step: number, cells: number): number[] {
  const steps = new Set<number>();
  for (let share = FARTHEST; share >= NEAREST; share *= SHRINK) {
    steps.add(Math.max(1, Math.round((share * cells) / step)));
  }
  return [...steps];
}
