import type { Heightfield } from '../../terrain/heightfield.ts';

export type Ground = Heightfield & { wrap?: boolean };

/**
 * Puts the ground's unit normal at a sample into `normal`: east, up, south. The edges use one-sided differences, unless
 * the map wraps.
 */
export function normalAt(
  { width, height, spacing, heights, wrap }: Ground,
  x: number,
  y: number,
  normal: Float64Array,
): void {
  const i = y * width + x;
  const left = x > 0 ? 1 : wrap ? 2 - width : 0;
  const right = x < width - 1 ? 1 : wrap ? 2 - width : 0;
  const above = y > 0 ? 1 : wrap ? 2 - height : 0;
  const below = y < height - 1 ? 1 : wrap ? 2 - height : 0;
  const east = (heights[i - left] - heights[i + right]) / ((wrap ? 2 : left + right) * spacing);
  const south = (heights[i - above * width] - heights[i + below * width]) / ((wrap ? 2 : above + below) * spacing);
  const up = 1 / Math.sqrt(1 + east * east + south * south);
  normal[0] = east * up;
  normal[1] = up;
  normal[2] = south * up;
}
