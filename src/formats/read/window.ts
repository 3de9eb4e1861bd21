// Which samples of a heightmap are read, and how many they become.
import { InputError } from '../../params/input-error.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { MAX_SIZE, type Size } from '../../terrain/heightfield.ts';
import type { Crop } from './options.ts';
import { type Cell, checkSize } from './raster.ts';

export function cropWithin({ width, height }: Size, crop: Crop = { x: 0, y: 0, width, height }): Crop {
  checkSize(width, height, Infinity);
  if (crop.x + crop.width <= width && crop.y + crop.height <= height) return crop;
  throw new InputError(
    `The crop of ${crop.width} × ${crop.height} samples at ${crop.x}, ${crop.y} reaches outside the heightmap, which has ${width} × ${height}. --crop counts samples from the north-west corner.`,
  );
}

/** A reduced grid has cells as nearly square as its samples allow, so that it need not be resampled again. */
export function sizeOfResult({ width, height }: Size, cell: Cell, maxSize?: number): Size {
  if (Math.max(width, height) <= (maxSize ?? MAX_SIZE)) return { width, height };
  if (maxSize === undefined) {
    throw new InputError(
      `The size ${width} × ${height} is too large: the limit is ${MAX_SIZE} samples a side. Take a part with --crop X,Y,W,H, or reduce it with --size N.`,
    );
  }
  const [across, down] = [(width - 1) * cell.x, (height - 1) * cell.y];
  const side = (extent: number, most: number): number =>
    clamp(Math.round(((maxSize - 1) * extent) / Math.max(across, down)) + 1, 2, most);
  return { width: side(across, width), height: side(down, height) };
}
