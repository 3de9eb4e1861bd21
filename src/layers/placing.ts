// What the layers that are placed on the map share.
import type { Canvas } from '../kernels/strips.ts';
import { number, optional, position } from '../params/params.ts';
import { smoothstep } from '../terrain/exact-math.ts';
import { extentOf, type Grid } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { allRows } from '../terrain/rows.ts';
import type { Point } from '../terrain/spline.ts';
import type { LayerContext } from './define.ts';

export const centre = {
  x: optional({ ...position.x, help: 'Distance of its centre east of the west edge. The middle, unless given.' }),
  y: optional({ ...position.y, help: 'Distance of its centre south of the north edge. The middle, unless given.' }),
};

export const turn = number({
  min: -360,
  max: 360,
  default: 0,
  unit: '°',
  slider: [-180, 180],
  handle: 'turn',
  help: 'Turns it clockwise.',
});

export function centreOn(grid: Grid, { x, y }: Partial<Point>): Point {
  const extent = extentOf(grid);
  return { x: x ?? extent.x / 2, y: y ?? extent.y / 2 };
}

/** Has `draw` work on the land, and marks the footprint that it leaves, if one is wanted. */
export function drawOn(land: Land, { rows = allRows(land), mark }: LayerContext, draw: (canvas: Canvas) => void): void {
  const footprint = mark && new Float32Array(land.heights.length);
  draw({ land, rows, marks: footprint && [{ values: footprint, at: (inward) => smoothstep(0, 0.25, inward) }] });
  if (footprint) mark(footprint);
}
