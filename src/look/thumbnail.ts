import { clamp } from '../terrain/exact-math.ts';
import { extentOf } from '../terrain/heightfield.ts';
import { albedoOf } from './albedo.ts';
import { sunDirection } from './shadow.ts';
import type { Surface } from './surface.ts';

export interface Thumbnail {
  width: number;
  height: number;
  /** RGBA; clear above the skyline. */
  pixels: Uint8ClampedArray;
}

/** How much the ground and the heights are foreshortened, seen from the south and above. */
const GROUND_SQUASH = 0.72;
const HEIGHT_SQUASH = 0.85;

/** A lit picture of the land, one column of pixels to a column of samples, without WebGL. */
export function thumbnailOf(surface: Surface): Thumbnail {
  const { width, heights, water, range, look } = surface;
  const height = Math.round((width * 2) / 3);
  const pixels = new Uint8ClampedArray(4 * width * height);
  const albedo = albedoOf(surface);
  const brightness = brightnessOf(surface);
  const rise = (HEIGHT_SQUASH * look.exaggeration * width) / extentOf(surface).x;
  const lowest = Math.max(range.min, Math.min(surface.seaLevel ?? -Infinity, range.max));
  const mean = heights.reduce((sum, ground) => sum + Math.max(ground, lowest), 0) / heights.length;
  for (let x = 0; x < width; x++) {
    // From near to far, each sample fills only what the nearer ones left open.
    for (let y = surface.height - 1, painted = height; y >= 0 && painted > 0; y--) {
      const i = y * width + x;
      const row = height / 2 + (y - surface.height / 2) * GROUND_SQUASH - (heights[i] + water[i] - mean) * rise;
      for (const top = Math.max(0, Math.round(row)); painted > top; painted--) {
        const at = 4 * ((painted - 1) * width + x);
        for (let channel = 0; channel < 3; channel++) pixels[at + channel] = albedo[3 * i + channel] * brightness(i);
        pixels[at + 3] = 255;
      }
    }
  }
  return { width, height, pixels };
}

function brightnessOf({ lightMap, water, look }: Surface): (sample: number) => number {
  const sun = sunDirection(look);
  return (i) => {
    const [east, south] = water[i] > 0 ? [0, 0] : [(lightMap[4 * i] - 128) / 127, (lightMap[4 * i + 1] - 128) / 127];
    const up = Math.sqrt(clamp(1 - east * east - south * south, 0, 1));
    const direct = Math.max(0, east * sun.east + south * sun.south + up * sun.up) / (0.3 + 0.7 * sun.up);
    // The square root takes light to sRGB closely enough for a small picture.
    return Math.sqrt((direct * lightMap[4 * i + 2] * 1.15 + lightMap[4 * i + 3] * 0.3) / 255);
  };
}
