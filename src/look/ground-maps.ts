import { clamp } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { type Climate, climateOf, forestWeight, rockWeight, sandWeight, snowWeight, wetness } from './cover.ts';
import type { Look } from './look.ts';
import { sunlight } from './shadow.ts';
import { readRow, survey } from './survey.ts';

/** The weight of sand in the beds of lakes and rivers: enough to show only at the water's edge. */
const GRAVEL = 170;
/** The weight of rock on bare ground: enough to show nearly all over, and little enough for boulders to lie on it. */
const RUBBLE = 200;

/** RGBA bytes, one texel a sample. */
export interface GroundMaps {
  /** The normal's east and south parts (128 is 0), the share of the sun that is seen, and the share of the sky. */
  lightMap: Uint8Array;
  /** Rock, sand, snow, forest. Each shows above 128, laid over open ground in the order forest, sand, rock, snow. */
  coverMap: Uint8Array;
  /** Wetness, sediment, curvature (above 128 in a hollow), and the share of the ground near by that is under water. */
  soilMap: Uint8Array;
}

/** What is known along one row of samples. */
interface Row {
  /** Rise over run, going east and going south. */
  east: Float32Array;
  south: Float32Array;
  hollow: Float32Array;
  shelter: Float32Array;
  damp: Float32Array;
  patch: Float32Array;
  wet: Float32Array;
  silt: Float32Array;
}

export function groundMaps(terrain: Terrain, range: Range, look: Look): GroundMaps {
  const { width, height } = terrain;
  const [lightMap, coverMap, soilMap] = Array.from({ length: 3 }, () => new Uint8Array(4 * width * height));
  const sun = sunlight(terrain, look);
  const wide = survey(terrain);
  const climate = climateOf(terrain, range, look, wide.meanSlope);
  const [east, south, hollow, shelter, damp, patch, wet, silt] = Array.from(
    { length: 8 },
    () => new Float32Array(width),
  );
  const row = { east, south, hollow, shelter, damp, patch, wet, silt };
  for (let y = 0; y < height; y++) {
    readRow(wide, wide.hollow, y / (height - 1), hollow);
    readRow(wide, wide.shelter, y / (height - 1), shelter);
    readRow(wide, wide.damp, y / (height - 1), damp);
    readRow(wide, wide.patches, y / (height - 1), patch);
    measureRow(terrain, y, row);
    lightRow(row, y * width, sun, look.exaggeration, climate.perSteep, lightMap);
    soilRow(row, y * width, terrain, climate, soilMap);
    coverRow(row, y * width, terrain, climate, coverMap);
  }
  if (terrain.bare) strip(terrain.bare, coverMap, soilMap);
  return { lightMap, coverMap, soilMap };
}

/** Finds the slopes, and adds to `hollow` the creases that are too fine for the survey. */
function measureRow({ width, height, spacing, heights }: Terrain, y: number, { east, south, hollow }: Row): void {
  const up = y > 0 ? width : 0;
  const down = y < height - 1 ? width : 0;
  const perTwo = 0.5 / spacing;
  const perRows = up && down ? perTwo : 2 * perTwo;
  const perCrease = up && down ? perTwo / 2 : 0;
  const [first, last] = [y * width, y * width + width - 1];
  for (let x = 1, i = first + 1; i < last; x++, i++) {
    east[x] = (heights[i + 1] - heights[i - 1]) * perTwo;
    south[x] = (heights[i + down] - heights[i - up]) * perRows;
    hollow[x] += (heights[i - 1] + heights[i + 1] + heights[i - up] + heights[i + down] - 4 * heights[i]) * perCrease;
  }
  east[0] = (heights[first + 1] - heights[first]) / spacing;
  east[width - 1] = (heights[last] - heights[last - 1]) / spacing;
  for (const i of [first, last]) south[i - first] = (heights[i + down] - heights[i - up]) * perRows;
}

function lightRow(row: Row, first: number, sun: Uint8Array, stretch: number, perSteep: number, map: Uint8Array): void {
  const { east, south, hollow, shelter } = row;
  for (let x = 0, at = 4 * first; x < east.length; x++, at += 4) {
    const dx = east[x] * stretch;
    const dy = south[x] * stretch;
    const toByte = 127 / Math.sqrt(1 + dx * dx + dy * dy);
    map[at] = 128.5 - dx * toByte;
    map[at + 1] = 128.5 - dy * toByte;
    map[at + 2] = sun[first + x];
    map[at + 3] = clamp((220.5 - (95 * hollow[x] + 110 * shelter[x]) * perSteep) | 0, 95, 255);
  }
}

function soilRow(row: Row, first: number, { heights, sediment }: Terrain, climate: Climate, map: Uint8Array): void {
  const { south, hollow: hollows, damp, patch, wet, silt } = row;
  const { perSteep, base, perRelief } = climate;
  if (sediment) silt.set(sediment.subarray(first, first + silt.length));
  for (let x = 0, at = 4 * first; x < south.length; x++, at += 4) {
    const hollow = hollows[x] * perSteep;
    wet[x] = wetness((heights[first + x] - base) * perRelief, hollow, south[x] * perSteep, damp[x], patch[x]);
    map[at] = byteOf(wet[x] - 0.5);
    map[at + 1] = (255 * silt[x]) | 0;
    map[at + 2] = byteOf(0.8 * hollow);
    map[at + 3] = byteOf(damp[x] - 0.5);
  }
}

function coverRow(row: Row, first: number, terrain: Terrain, climate: Climate, map: Uint8Array): void {
  const { heights, water, seaLevel = -Infinity } = terrain;
  const { east, south, hollow: hollows, damp, patch, wet, silt } = row;
  const { perSteep, base, perRelief } = climate;
  for (let x = 0, i = first, at = 4 * first; x < east.length; x++, i++, at += 4) {
    const altitude = (heights[i] - base) * perRelief;
    const steep = Math.sqrt(east[x] * east[x] + south[x] * south[x]) * perSteep;
    const hollow = hollows[x] * perSteep;
    map[at] = byteOf(rockWeight(climate, altitude, steep + 0.2 * patch[x], hollow, silt[x]));
    if (water[i] > 0) {
      map[at + 1] = heights[i] < seaLevel ? 255 : GRAVEL;
      continue;
    }
    map[at + 1] = byteOf(sandWeight(climate, altitude, steep, damp[x], patch[x]));
    // Snow lasts longer on a slope that faces north, and flood plains and banks are left as meadow.
    map[at + 2] = byteOf(
      snowWeight(climate, altitude + 0.05 * south[x] * perSteep - 0.14 * silt[x], steep, hollow, patch[x]),
    );
    map[at + 3] = byteOf(forestWeight(climate, altitude, steep, wet[x], patch[x]) - 0.15 * silt[x] - 1.3 * damp[x]);
  }
}

/** Trees go first, then the grass withers, and where the ground is quite bare it is rubble and rock. */
function strip(bare: Float32Array, coverMap: Uint8Array, soilMap: Uint8Array): void {
  for (let i = 0, at = 0; i < bare.length; i++, at += 4) {
    if (bare[i] === 0) continue;
    const spared = Math.max(0, 1 - 3 * bare[i]);
    coverMap[at] = Math.max(coverMap[at], RUBBLE * bare[i]);
    coverMap[at + 2] *= 1 - bare[i];
    coverMap[at + 3] *= spared;
    soilMap[at] *= spared;
    soilMap[at + 1] *= spared;
  }
}

function byteOf(weight: number): number {
  // Clamped with bit masks, as rough ground makes branches unpredictable.
  const level = (128 + 255 * weight) | 0;
  return ((level & ~(level >> 31)) | ((255 - level) >> 31)) & 255;
}
