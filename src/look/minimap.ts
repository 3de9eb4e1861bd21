import type { Heightfield, Range } from '../terrain/heightfield.ts';

const LONGEST_SIDE = 256;

export interface Minimap {
  /** RGBA, from black at the lowest point to white at the highest. */
  minimap: Uint8ClampedArray<ArrayBuffer>;
  minimapWidth: number;
  minimapHeight: number;
}

export function minimapOf({ width, height, heights }: Heightfield, { min, max }: Range): Minimap {
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const minimapWidth = Math.max(2, Math.round(width * shrink));
  const minimapHeight = Math.max(2, Math.round(height * shrink));
  const minimap = new Uint8ClampedArray(4 * minimapWidth * minimapHeight).fill(255);
  const toGrey = max > min ? 255 / (max - min) : 0;
  const step = (width - 1) / (minimapWidth - 1);
  for (let y = 0, at = 0; y < minimapHeight; y++) {
    const row = Math.round((y * (height - 1)) / (minimapHeight - 1)) * width;
    for (let x = 0; x < minimapWidth; x++, at += 4) {
      const grey = (heights[row + ((x * step + 0.5) | 0)] - min) * toGrey;
      minimap[at] = grey;
      minimap[at + 1] = grey;
      minimap[at + 2] = grey;
    }
  }
  return { minimap, minimapWidth, minimapHeight };
}
