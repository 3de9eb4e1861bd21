import type { Surface } from '../look/surface.ts';
import { type Grid, regrid } from '../terrain/heightfield.ts';

/** The surface itself if it has at most `maxSide` samples a side, or else every second, third… sample of it. */
export function fitSurface(surface: Surface, maxSide: number): Surface {
  const cells = Math.max(surface.width, surface.height) - 1;
  if (cells < maxSide) return surface;
  const stride = Math.ceil(cells / (maxSide - 1));
  const grid = regrid(surface, Math.ceil(cells / stride));
  const { minimap, ...onGrid } = surface;
  const maps = Object.entries(onGrid)
    .filter(([, values]) => ArrayBuffer.isView(values))
    .map(([name, values]) => [name, nearestSamples(values as Float32Array | Uint8Array, surface, grid)]);
  const coats = surface.coats.map((coat) => ({
    ...coat,
    mask: coat.mask && (nearestSamples(coat.mask, surface, grid) as Uint8Array),
  }));
  return { ...surface, ...grid, ...Object.fromEntries(maps), coats };
}

/** Picks and does not average, so that heights, depths and masks still agree at every sample. */
function nearestSamples(values: Float32Array | Uint8Array, from: Grid, to: Grid): Float32Array | Uint8Array {
  const channels = values.length / (from.width * from.height);
  const picked = values.slice(0, channels * to.width * to.height);
  const [perColumn, perRow] = [(from.width - 1) / (to.width - 1), (from.height - 1) / (to.height - 1)];
  for (let y = 0, at = 0; y < to.height; y++) {
    const row = Math.round(y * perRow) * from.width;
    for (let x = 0; x < to.width; x++) {
      const first = channels * (row + Math.round(x * perColumn));
      for (let channel = 0; channel < channels; channel++) picked[at++] = values[first + channel];
    }
  }
  return picked;
}
