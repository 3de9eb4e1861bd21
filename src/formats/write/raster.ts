/** Pixels row by row, with their channels side by side. */
export interface Raster {
  width: number;
  height: number;
  channels: number;
  samples: Uint8Array | Uint16Array | Float32Array;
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
