import { allocate, kernels, withScratch } from '../kernels/module.ts';
import { addTo, filledPlane, newPlane, type Plane, samplesOf, strideOf } from '../kernels/plane.ts';
import { cosTurns, sinTurns, tanDegrees } from '../terrain/exact-math.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Look } from './look.ts';
import { habitats } from './palettes.ts';

/** Degrees from the sun's centre to its rim. The real sun is far smaller; this one hides the grid in a shadow's edge. */
export const SUN_RADIUS = 3;
const AIRLESS_SUN_RADIUS = 1;
/** How many samples the kernel is given at a time. */
const STRIP_SAMPLES = 600_000;

type Sun = Pick<Look, 'sunAzimuth' | 'sunElevation' | 'exaggeration'>;

/** The unit vector toward the sun. */
export function sunDirection({ sunAzimuth, sunElevation }: Sun): { east: number; south: number; up: number } {
  const level = cosTurns(sunElevation / 360);
  return {
    east: sinTurns(sunAzimuth / 360) * level,
    south: -cosTurns(sunAzimuth / 360) * level,
    up: sinTurns(sunElevation / 360),
  };
}

/**
 * How much of the sun each sample sees, 0…255. One sweep away from the sun carries the heights of two shadows, those
 * of the sun's upper and lower rim; between them lies the penumbra.
 */
export function sunlight(terrain: Terrain, sun: Sun & Partial<Look>): Uint8Array {
  const { width, height, spacing, heights, water } = terrain;
  const { east, south } = sunDirection({ ...sun, sunElevation: 0 });
  const byRows = Math.abs(south) >= Math.abs(east);
  const [lines, count, along, across] = byRows ? [height, width, south, east] : [width, height, east, south];
  const run = spacing / Math.abs(along) / sun.exaggeration;
  const radius = sun.palette && habitats[sun.palette].air === 0 ? AIRLESS_SUN_RADIUS : SUN_RADIUS;
  const umbraDrop = run * tanDegrees(Math.min(sun.sunElevation + radius, 89.9));
  const penumbraDrop = run * tanDegrees(Math.max(sun.sunElevation - radius, 0.5));
  const fall = [across / Math.abs(along), umbraDrop, penumbraDrop] as const;

  const light = new Uint8Array(width * height);
  const sweep = (from: number, length: number, shadows: Plane): void => {
    const [corner, columns, rows] = byRows ? [from * width, width, length] : [from, length, height];
    const stride = strideOf(columns);
    const stripOf = (values: Float32Array): Plane => {
      const strip = newPlane({ width: columns, height: rows, spacing });
      const samples = samplesOf(strip);
      for (let y = 0, i = corner; y < rows; y++, i += width) samples.set(values.subarray(i, i + columns), y * stride);
      return strip;
    };
    const tops = addTo(stripOf(heights), stripOf(water));
    const lit = allocate(stride * (rows + 4));
    const [lineStep, step] = byRows ? [stride, 1] : [1, stride];
    const [first, onward] = along > 0 ? [(length - 1) * lineStep, -lineStep] : [0, lineStep];
    kernels().sweepShadows(
      tops.at,
      lit,
      first,
      length,
      onward,
      count,
      step,
      shadows.at,
      4 * strideOf(shadows.width),
      ...fall,
    );
    const bytes = new Uint8Array(kernels().memory.buffer, lit);
    for (let y = 0; y < rows; y++) light.set(bytes.subarray(y * stride, y * stride + columns), corner + y * width);
  };
  withScratch(() => {
    // Nothing off the map casts a shadow.
    const shadows = filledPlane({ width: count + 4, height: 4, spacing }, -1e30);
    const most = Math.ceil(STRIP_SAMPLES / count);
    for (let done = 0; done < lines; done += most) {
      const length = Math.min(most, lines - done);
      withScratch(() => sweep(along > 0 ? lines - done - length : done, length, shadows));
    }
  });
  return light;
}
