import type { Range } from '../../terrain/heightfield.ts';
import type { Place } from '../read/place.ts';

/** Pixels row by row, with their channels side by side. */
export interface Raster {
  width: number;
  height: number;
  channels: number;
  samples: Uint8Array | Uint16Array | Float32Array;
}

export interface Picture extends Raster {
  /** How to read a pixel, in words. */
  scale: string;
  /** The values of the lowest and highest level, where those between are evenly spaced. */
  range?: Range;
  /** Set unless it holds the heights. */
  isMap?: boolean;
  /** For a GeoTIFF. */
  place?: Place;
  warnings: string[];
}

/** Gives the last row and column the samples of the first, as a map that wraps has them. */
export function closeSeams({ width, height, channels, samples }: Raster): void {
  const length = width * channels;
  for (let start = 0; start < samples.length; start += length) {
    samples.copyWithin(start + length - channels, start, start + channels);
  }
  samples.copyWithin((height - 1) * length, 0, length);
}

export function flipped(raster: Raster): Raster {
  return fromRows(raster, raster.width, raster.height, (y) => (raster.height - 1 - y) * raster.width);
}

export function cropped(raster: Raster, left: number, top: number, width: number, height: number): Raster {
  return fromRows(raster, width, height, (y) => (top + y) * raster.width + left);
}

/** A copy whose row `y` starts at the pixel `startOf(y)` of the original. */
function fromRows(
  { channels, samples: from }: Raster,
  width: number,
  height: number,
  startOf: (y: number) => number,
): Raster {
  const length = width * channels;
  const samples = from.slice(0, length * height);
  for (let y = 0; y < height; y++) {
    const start = startOf(y) * channels;
    samples.set(from.subarray(start, start + length), y * length);
  }
  return { width, height, channels, samples };
}
