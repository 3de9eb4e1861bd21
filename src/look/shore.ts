import type { Terrain } from '../terrain/land.ts';

/** The largest depth that a half-float texture holds with room to spare. */
const DEEPEST = 60000;

/**
 * The depth of the water, and below 0 on dry ground: beside water, minus the height of the bank. Interpolated, it
 * crosses 0 on the true shoreline, between the samples.
 */
export function signedDepth({ width, height, spacing, heights, water }: Terrain): Float32Array {
  const inland = Math.fround(-Math.min(spacing, DEEPEST));
  const depths = new Float32Array(water.length).fill(inland);

  const markBanks = (x: number, y: number): void => {
    const wet = y * width + x;
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const i = row * width + column;
        if (water[i] > 0) continue;
        const bank = heights[i] - heights[wet] - water[wet];
        // A sheet on a slope stands above the dry ground next to it: end it half way there.
        const depth = Math.max(bank >= 0 ? -bank : -water[wet], -DEEPEST);
        if (depths[i] === inland || depth > depths[i]) depths[i] = depth;
      }
    }
  };

  for (let y = 0, i = 0; y < height; y++) {
    const north = y > 0 ? width : 0;
    const south = y < height - 1 ? width : 0;
    for (let x = 0; x < width; x++, i++) {
      if (water[i] <= 0) continue;
      depths[i] = Math.min(water[i], DEEPEST);
      const dryBeside = (x > 0 && water[i - 1] <= 0) || (x < width - 1 && water[i + 1] <= 0);
      if (dryBeside || water[i - north] <= 0 || water[i + south] <= 0) markBanks(x, y);
    }
  }
  return depths;
}

/** 255 where the water is a sheet that follows the ground, and 0 elsewhere. */
export function sheetMask({ water, running }: Terrain): Uint8Array {
  const mask = new Uint8Array(water.length);
  if (running) for (let i = 0; i < mask.length; i++) if (running[i] > 0 && running[i] === water[i]) mask[i] = 255;
  return mask;
}
