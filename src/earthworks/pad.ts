// A level polygon, with banks that run out to where they meet the ground.
import { clamp, lerp } from '../terrain/exact-math.ts';
import { type Heightfield, indexAt, valueAt } from '../terrain/heightfield.ts';
import type { Land, Pad } from '../terrain/land.ts';
import { builtOn } from './built.ts';
import { boxOf, distanceFinder, evenly, type Point } from './polyline.ts';

/** The mean is taken over this many probes each way. */
const PROBES = 48;
/** In samples. Rounding can leave a sample of the outline itself a hair outside. */
const ON_OUTLINE = 1e-6;

export function meanHeightIn(ground: Heightfield, corners: readonly Point[]): number {
  const { west, east, north, south } = boxOf(corners);
  const distanceTo = distanceFinder(corners);
  const inside: Point[] = [];
  for (let row = 0.5; row < PROBES; row++) {
    for (let column = 0.5; column < PROBES; column++) {
      const probe = { x: lerp(west, east, column / PROBES), y: lerp(north, south, row / PROBES) };
      if (distanceTo(probe.x, probe.y, 0) === 0) inside.push(probe);
    }
  }
  const probes = inside.length > 0 ? inside : corners;
  return probes.reduce((sum, { x, y }) => sum + valueAt(ground, ground.heights, x, y), 0) / probes.length;
}

/** Levels the pad and gives the samples on it. It spreads from the outline, and stops where a bank meets the ground. */
export function levelPad(land: Land, { corners, level, bank }: Pad): number[] {
  const { width, height, spacing, heights } = land;
  const distanceTo = distanceFinder(corners);
  const built = builtOn(land);
  const isSeen = new Uint8Array(heights.length);
  const waiting: number[] = [];
  const spreadFrom = (sample: number): void => {
    const column = sample % width;
    const row = (sample - column) / width;
    for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
      for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
        if (isSeen[y * width + x]) continue;
        isSeen[y * width + x] = 1;
        waiting.push(y * width + x);
      }
    }
  };
  for (const { x, y } of [...corners, ...evenly([...corners, corners[0]], spacing)]) spreadFrom(indexAt(land, x, y));

  const inside: number[] = [];
  while (waiting.length > 0) {
    const sample = waiting.pop() as number;
    const away = distanceTo((sample % width) * spacing, Math.floor(sample / width) * spacing);
    const distance = away < ON_OUTLINE * spacing ? 0 : away;
    if (distance === 0) inside.push(sample);
    else if (Math.abs(heights[sample] - level) <= bank * distance) continue;
    if (distance === 0 || !built.holds(sample)) {
      heights[sample] = clamp(heights[sample], level - bank * distance, level + bank * distance);
    }
    spreadFrom(sample);
  }
  return inside;
}

/** Running water that has found a way onto a pad goes under it. */
export function dryPads(land: Land): void {
  const { width, height, spacing, heights } = land;
  const wet: number[] = [];
  for (const { corners, level } of land.running ? (land.pads ?? []) : []) {
    const { west, east, north, south } = boxOf(corners);
    const distanceTo = distanceFinder(corners);
    for (let row = Math.max(Math.ceil(north / spacing), 0); row <= Math.min(south / spacing, height - 1); row++) {
      for (
        let column = Math.max(Math.ceil(west / spacing), 0);
        column <= Math.min(east / spacing, width - 1);
        column++
      ) {
        const i = row * width + column;
        if (land.running?.[i] && heights[i] === level && distanceTo(column * spacing, row * spacing, 0) === 0)
          wet.push(i);
      }
    }
  }
  if (wet.length === 0) return;
  for (const name of ['running', 'bedless'] as const) {
    const depths = land[name]?.slice();
    if (!depths) continue;
    for (const i of wet) depths[i] = 0;
    land[name] = depths;
  }
}
