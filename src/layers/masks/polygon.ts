import { points, position } from '../../params/params.ts';
import { clamp } from '../../terrain/exact-math.ts';
import type { Grid } from '../../terrain/heightfield.ts';
import type { Point } from '../../terrain/spline.ts';
import { defineMask, feather } from './define.ts';
import { weighNear } from './outline.ts';

/** Of a cell. A sample on the outline is inside, however it was rounded. */
const ROUNDING = 1e-3;

export const polygon = defineMask({
  summary: 'Chooses the ground inside a polygon.',
  params: { points: points('polygon', position, 'Its corners, in order. With none it chooses nothing.'), feather },
  follows: 'points',
  weights(land, { points, feather }) {
    const weights = new Float32Array(land.heights.length);
    if (points.length === 0) return weights;
    const outline = [...points, points[0]].flatMap(({ x, y }) => [x, y]);
    weighNear(land, outline, { radius: ROUNDING * land.spacing, feather }, (run, start) => weights.set(run, start));
    fillInside(land, weights, points);
    return weights;
  },
});

/** Fills each row between pairs of the sides that cross it. */
function fillInside({ width, height, spacing }: Grid, weights: Float32Array, corners: Point[]): void {
  const crossings: number[][] = [];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const end = Math.min(Math.max(from.y, to.y) / spacing, height);
    for (let row = Math.ceil(Math.min(from.y, to.y) / spacing); row < end; row++) {
      const x = from.x + ((to.x - from.x) * (row * spacing - from.y)) / (to.y - from.y);
      crossings[row] ??= [];
      crossings[row].push(clamp(Math.ceil(x / spacing), 0, width));
    }
  });
  crossings.forEach((columns, row) => {
    columns.sort((a, b) => a - b);
    for (let k = 0; k < columns.length; k += 2) weights.fill(1, row * width + columns[k], row * width + columns[k + 1]);
  });
}
