// The grids that meshes and tiles can be made from.

import { isMesh, type ProjectExportOptions } from '../formats/export-options.ts';
import { InputError } from '../params/input-error.ts';
import { clamp } from '../terrain/exact-math.ts';
import { type Grid, MAX_SIZE } from '../terrain/heightfield.ts';

export const MAX_MESH_SIZE = 4097;

type Sides = Pick<Grid, 'width' | 'height'>;

/** Refuses a grid that is too fine for a mesh, or that does not divide into the tiles. */
export function checkExportGrid({ width, height }: Sides, { format, tiles }: ProjectExportOptions): void {
  if (isMesh(format) && Math.max(width, height) > MAX_MESH_SIZE) {
    throw new InputError(
      `A mesh is made from ${MAX_MESH_SIZE} samples a side at most, not ${width} × ${height}. Choose a smaller size.`,
    );
  }
  if (tiles && ((width - 1) % tiles || (height - 1) % tiles)) {
    const [x, y] = tiledSize({ width, height }, tiles);
    throw new InputError(
      `${width} × ${height} samples do not divide into ${tiles} × ${tiles} tiles that share their borders. The nearest size that does is ${x === y ? x : `${x}x${y}`}.`,
    );
  }
}

/** The nearest size that divides into `tiles` a side, which share their borders. */
export function tiledSize({ width, height }: Sides, tiles: number, maxSize = MAX_SIZE): [number, number] {
  const nearest = (side: number): number =>
    tiles * clamp(Math.round((side - 1) / tiles), 1, Math.floor((maxSize - 1) / tiles)) + 1;
  return [nearest(width), nearest(height)];
}
