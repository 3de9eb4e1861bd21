import type { StoredRaster } from './raster.ts';

export interface Rgba {
  width: number;
  height: number;
  /** Four bytes a pixel, north row first. */
  data: Uint8Array;
}

/** An alpha of 0 throughout is padding, as programs that write 32 bits a pixel often leave it. */
export function rasterOfRgba({ width, height, data }: Rgba, format: string): StoredRaster {
  const samples = new Uint8Array(3 * width * height);
  const transparent = new Uint8Array(width * height);
  for (let i = 0; i < transparent.length; i++) {
    for (let channel = 0; channel < 3; channel++) samples[3 * i + channel] = data[4 * i + channel];
    if (data[4 * i + 3] === 0) transparent[i] = 1;
  }
  return { format, width, height, channels: 3, samples, white: 255, ...(transparent.includes(0) && { transparent }) };
}
