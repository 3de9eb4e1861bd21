// From a file's numbers to metres, north row first, with no voids.

import { type Range, rangeOf } from '../../terrain/heightfield.ts';
import { hasCollarOfZeros } from './collar.ts';
import { type ReadOptions, UNSCALED_RANGE } from './options.ts';
import { METRES, type RasterHeader, type StoredRaster } from './raster.ts';
import { repair } from './repairs.ts';

/** Files mark voids with numbers like these, often without saying so. */
const VOID_BELOW = -32767;
const VOID_ABOVE = 1e30;
const COLLAR = 'The zeros along the edge look like missing data. To fill them as voids, use --in-nodata 0.';

export interface Heights {
  heights: Float32Array;
  voids: number;
  hasScale: boolean;
  notices: string[];
}

/** Metres are sample × scale + offset. The samples of an image are levels from black to white. */
export function scaleOf(raster: RasterHeader, options: ReadOptions) {
  const { white, unit } = raster;
  const levels = options.range ?? raster.range ?? (unit ? undefined : UNSCALED_RANGE);
  const isImage = white !== undefined && levels !== undefined;
  const scale = isImage ? { scale: (levels.max - levels.min) / white, offset: levels.min } : (unit ?? METRES);
  return { ...scale, isImage, hasScale: levels !== UNSCALED_RANGE };
}

/** Fills `row` from the samples that begin at `start`, with NaN for each void. */
export function metresInRow(raster: StoredRaster, options: ReadOptions, start: number, row: Float32Array): void {
  const { samples, noData = Number.NaN, masked } = raster;
  const { scale, offset, isImage } = scaleOf(raster, options);
  const [below, above] = isImage ? [-Infinity, Infinity] : [VOID_BELOW, VOID_ABOVE];
  const { noData: given = Number.NaN } = options;
  const alsoVoid = samples instanceof Float32Array ? Math.fround(given) : given;
  for (let x = 0; x < row.length; x++) {
    const sample = samples[start + x];
    const metres = Math.fround(sample * scale + offset);
    row[x] = sample === noData || sample === alsoVoid || metres <= below || metres > above ? Number.NaN : metres;
  }
  for (const voids of [masked, raster.unit && raster.transparent]) {
    if (voids) for (let x = 0; x < row.length; x++) if (voids[start + x]) row[x] = Number.NaN;
  }
}

/** Finishes `heights` in place. They are what `metresInRow` gave, north row first, and `raster` has their size. */
export function heightsOf(heights: Float32Array, raster: RasterHeader, options: ReadOptions): Heights {
  const { width, height, unit } = raster;
  const range = options.range ?? raster.range;
  const { isImage, hasScale } = scaleOf(raster, options);

  const hasCollar = !isImage && hasCollarOfZeros(heights, width, height);
  const { voids, notices } = repair(heights, width, height, options);
  if (hasCollar) notices.push(COLLAR);
  if (!isImage) {
    const own = rangeOf(heights);
    const normalised = own.min >= 0 && own.max <= 1;
    if (range) stretch(heights, normalised ? { min: 0, max: 1 } : own, range);
    else if (normalised && own.max > 0 && unit === METRES)
      notices.push('The heights lie between 0 and 1 m, so they may need scaling.');
    else if (own.min === -9999)
      notices.push(
        'The lowest height is -9999 m, which the file does not mark as nodata. To fill it as a void, use --in-nodata -9999.',
      );
  }
  return { heights, voids, hasScale, notices };
}

function stretch(heights: Float32Array, from: Range, to: Range): void {
  const scale = (to.max - to.min) / (from.max - from.min || Infinity);
  for (let i = 0; i < heights.length; i++) heights[i] = to.min + (heights[i] - from.min) * scale;
}
