import type { Raster } from '../../formats/write/raster.ts';
import { pow } from '../../terrain/exact-math.ts';

export type Size = Pick<Raster, 'width' | 'height'>;

/** Fills a larger grid by repeating the last column to the east and the last row to the south. */
export function padInto<Values extends Raster['samples']>(
  target: Values,
  to: Size,
  values: Raster['samples'],
  from: Size,
): Values {
  const channels = values.length / (from.width * from.height);
  const [short, long] = [from.width * channels, to.width * channels];
  for (let y = 0; y < to.height; y++) {
    const start = Math.min(y, from.height - 1) * short;
    target.set(values.subarray(start, start + short), y * long);
    for (let i = y * long + short; i < (y + 1) * long; i++) target[i] = target[i - channels];
  }
  return target;
}

/** Maps are padded after they are drawn, as padded ground would move the snow line and the forests. */
export function padMap(map: Raster, to: Size): Raster {
  const { channels } = map;
  return { ...to, channels, samples: padInto(new Uint8Array(to.width * to.height * channels), to, map.samples, map) };
}

/** Takes the nearest pixel, so that masks stay sharp and weights keep their sum. */
export function stretchMap({ width, height, channels, samples: from }: Raster, to: Size): Raster {
  const samples = new Uint8Array(to.width * to.height * channels);
  for (let y = 0, at = 0; y < to.height; y++) {
    const row = Math.round((y * (height - 1)) / (to.height - 1));
    for (let x = 0; x < to.width; x++) {
      const start = (row * width + Math.round((x * (width - 1)) / (to.width - 1))) * channels;
      for (let channel = 0; channel < channels; channel++) samples[at++] = from[start + channel];
    }
  }
  return { width: to.width, height: to.height, channels, samples };
}

/** Makes each pixel from `order`: a channel of the map's own by its index, or a constant. */
export function withChannels(map: Raster, order: (number | { constant: number })[]): Raster {
  const { width, height, channels, samples: from } = map;
  const samples = new Uint8Array(width * height * order.length);
  for (const [to, source] of order.entries()) {
    for (let i = 0; i < width * height; i++) {
      samples[i * order.length + to] = typeof source === 'number' ? from[i * channels + source] : source.constant;
    }
  }
  return { width, height, channels: order.length, samples };
}

/** Undoes the sRGB curve. */
export function linearMap(map: Raster): Raster {
  const linear = new Uint8ClampedArray(256).map((_, level) => {
    const value = level / 255;
    return 255 * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
  });
  return { ...map, samples: map.samples.map((level) => linear[level]) };
}
