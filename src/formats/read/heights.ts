// From a file's numbers to metres, north row first, with no voids.

import { InputError } from '../../params/input-error.ts';
import { type Range, rangeOf } from '../../terrain/heightfield.ts';
import { type ReadOptions, UNSCALED_RANGE } from './options.ts';
import { METRES, type StoredRaster } from './raster.ts';
import { fillVoids } from './voids.ts';

/** Files mark voids with numbers like these, often without saying so. */
const VOID_BELOW = -32767;
const VOID_ABOVE = 1e30;

export interface Heights {
  heights: Float32Array;
  voids: number;
  hasScale: boolean;
  notices: string[];
}

export function heightsOf(raster: StoredRaster, options: ReadOptions): Heights {
  const { width, height, white, unit } = raster;
  const range = options.range ?? raster.range;
  const imageRange = range ?? (unit ? undefined : UNSCALED_RANGE);
  const isImage = white !== undefined && imageRange !== undefined;
  const heights = isImage
    ? northFirst(raster, options, { scale: (imageRange.max - imageRange.min) / white, offset: imageRange.min })
    : northFirst(raster, options, unit ?? METRES);

  let voids = 0;
  for (let i = 0; i < heights.length; i++) {
    if (!isImage && (heights[i] <= VOID_BELOW || heights[i] > VOID_ABOVE)) heights[i] = Number.NaN;
    if (Number.isNaN(heights[i])) voids++;
  }
  if (voids === heights.length) throw new InputError('The file holds no heights: every sample is a void (nodata)');

  const notices = [];
  if (voids > 0) {
    fillVoids(heights, width, height);
    notices.push(`Filled ${voids} ${voids === 1 ? 'void' : 'voids'} from the neighbouring samples.`);
  }
  if (!unit && raster.transparent?.includes(1)) {
    notices.push('The image has transparent pixels, which were read by their colour.');
  }
  if (!isImage) {
    const own = rangeOf(heights);
    const normalised = own.min >= 0 && own.max <= 1;
    if (range) stretch(heights, normalised ? { min: 0, max: 1 } : own, range);
    else if (normalised && own.max > 0 && unit === METRES)
      notices.push('The heights lie between 0 and 1 m, so they may need scaling.');
    else if (own.min === -9999) notices.push('The lowest height is -9999 m, which the file does not mark as nodata.');
  }
  return { heights, voids, hasScale: imageRange !== UNSCALED_RANGE, notices };
}

function northFirst(raster: StoredRaster, { flip }: ReadOptions, { scale, offset }: typeof METRES): Float32Array {
  const { width, height, samples, noData = Number.NaN, southFirst, eastFirst, masked } = raster;
  const transparent = raster.unit && raster.transparent;
  const heights = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const from = (!flip === !southFirst ? y : height - 1 - y) * width;
    const row = heights.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < width; x++) {
      const sample = samples[from + x];
      const missing = sample === noData || masked?.[from + x] || transparent?.[from + x];
      row[x] = missing ? Number.NaN : sample * scale + offset;
    }
    if (eastFirst) row.reverse();
  }
  return heights;
}

function stretch(heights: Float32Array, from: Range, to: Range): void {
  const scale = (to.max - to.min) / (from.max - from.min || Infinity);
  for (let i = 0; i < heights.length; i++) heights[i] = to.min + (heights[i] - from.min) * scale;
}
