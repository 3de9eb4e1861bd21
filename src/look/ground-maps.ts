import { clamp } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Look } from './look.ts';
import { sunlight } from './shadow.ts';
import { readRow, survey } from './survey.ts';

/** RGBA bytes, one texel a sample. */
export interface GroundMaps {
  /** The normal's east and south parts (128 is 0), the share of the sun that is seen, and the share of the sky. */
  lightMap: Uint8ClampedArray;
  /** Rock, sand, snow, forest. Each shows above 128, laid over open ground in the order forest, sand, rock, snow. */
  coverMap: Uint8ClampedArray;
}

/** The heights that the plants and the snow are spread over: from the sea, or the lowest point, to the summit. */
export function landRange({ seaLevel }: Terrain, { min, max }: Range): Range {
  const low = clamp(seaLevel ?? min, min, max);
  return { min: low, max: Math.max(max, low + 1) };
}

export function groundMaps(terrain: Terrain, range: Range, look: Look): GroundMaps {
  const { width, height, spacing, heights, water } = terrain;
  const lightMap = new Uint8ClampedArray(4 * width * height);
  const coverMap = new Uint8ClampedArray(4 * width * height);
  const sun = sunlight(terrain, look);
  const wide = survey(terrain);
  const hollows = new Float32Array(width);
  const patches = new Float32Array(width);

  const land = landRange(terrain, range);
  const perRelief = 1 / (land.max - land.min);
  const beach = terrain.seaLevel !== undefined && terrain.seaLevel > range.min ? 0.014 : -1;
  // Steep is relative, so that a wide, gentle map has its crags too.
  const perSteep = 1 / clamp(wide.meanSlope * 2, 0.2, 0.95);
  const snowLine = look.snow > 0 ? 1 - look.snow * 1.1 : 9;
  const woods = look.forest > 0 ? look.forest * 1.3 - 0.12 : -9;
  const treeLine = Math.min(0.62, snowLine - 0.15);
  const stretch = look.exaggeration;
  const perSpacing = 1 / spacing;

  const shadeRow = (y: number): void => {
    const up = y > 0 ? width : 0;
    const down = y < height - 1 ? width : 0;
    const perRows = up && down ? perSpacing / 2 : perSpacing;
    for (let x = 0, i = y * width; x < width; x++, i++) {
      const left = x > 0 ? 1 : 0;
      const right = x < width - 1 ? 1 : 0;
      const here = heights[i];
      const west = heights[i - left];
      const east = heights[i + right];
      const north = heights[i - up];
      const south = heights[i + down];
      const dx = (east - west) * (left && right ? perSpacing / 2 : perSpacing);
      const dy = (south - north) * perRows;
      const slopeSquared = dx * dx + dy * dy;
      const toByte = (127 * stretch) / Math.sqrt(1 + slopeSquared * stretch * stretch);
      const crease = left && right && up && down ? (west + east + north + south - 4 * here) * perSpacing * 0.25 : 0;
      const hollow = (hollows[x] + crease) * perSteep;
      const at = 4 * i;
      lightMap[at] = 128 - dx * toByte;
      lightMap[at + 1] = 128 - dy * toByte;
      lightMap[at + 2] = sun[i];
      lightMap[at + 3] = 220 - 170 * hollow;

      const steep = Math.sqrt(slopeSquared) * perSteep;
      const altitude = (here - land.min) * perRelief;
      const patch = patches[x];
      coverMap[at] = 128 + 230 * (steep - 1.12 + 0.75 * altitude * Math.abs(altitude) - 0.55 * hollow + 0.2 * patch);
      if (water[i] > 0) {
        coverMap[at + 1] = 255;
        continue;
      }
      coverMap[at + 1] = 128 + 4000 * (beach * (1.2 + patch - steep * 0.8 * Math.sign(beach)) - altitude);
      coverMap[at + 2] =
        128 + 900 * (altitude - snowLine + 0.14 * patch + 0.2 * hollow + 0.03 * dy * perSteep - 0.08 * (steep - 0.8));
      const tooHigh = altitude > treeLine - 0.2 ? 3 * (altitude - treeLine + 0.2) : 0;
      const tooLow = altitude < 0.06 && beach > 0 ? 7 * (0.06 - altitude) : 0;
      coverMap[at + 3] = 255 * (woods + patch * 0.9 + hollow * 0.9 + 0.12 * steep - tooHigh - tooLow);
    }
  };

  for (let y = 0; y < height; y++) {
    readRow(wide, wide.hollow, y / (height - 1), hollows);
    readRow(wide, wide.patches, y / (height - 1), patches);
    shadeRow(y);
  }
  return { lightMap, coverMap };
}
