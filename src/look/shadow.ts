import { clamp, cosTurns, sinTurns, tanDegrees } from '../terrain/exact-math.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Look } from './look.ts';
import { habitats } from './palettes.ts';

/** Degrees from the sun's centre to its rim. The real sun is far smaller; this one hides the grid in a shadow's edge. */
export const SUN_RADIUS = 3;
const AIRLESS_SUN_RADIUS = 1;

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
export function sunlight({ width, height, spacing, heights, water }: Terrain, sun: Sun & Partial<Look>): Uint8Array {
  const { east, south } = sunDirection({ ...sun, sunElevation: 0 });
  const byRows = Math.abs(south) >= Math.abs(east);
  const [lines, count, lineStep, step] = byRows ? [height, width, width, 1] : [width, height, 1, width];
  const [along, across] = byRows ? [south, east] : [east, south];
  const drift = Math.abs(across / along);
  const side = across > 0 ? 1 : -1;
  const run = spacing / Math.abs(along) / sun.exaggeration;
  const radius = sun.palette && habitats[sun.palette].air === 0 ? AIRLESS_SUN_RADIUS : SUN_RADIUS;
  const umbraDrop = run * tanDegrees(Math.min(sun.sunElevation + radius, 89.9));
  const penumbraDrop = run * tanDegrees(Math.max(sun.sunElevation - radius, 0.5));

  const light = new Uint8Array(width * height);
  // Pairs of umbra and penumbra heights. Nothing off the map casts a shadow.
  let before = new Float64Array(2 * count).fill(-1e30);
  let now = new Float64Array(2 * count);
  for (let line = 0; line < lines; line++) {
    let i = (along > 0 ? lines - 1 - line : line) * lineStep;
    for (let k = 0; k < count; k++, i += step) {
      const beside = 2 * clamp(k + side, 0, count - 1);
      const umbra = before[2 * k] * (1 - drift) + before[beside] * drift - umbraDrop;
      const penumbra = before[2 * k + 1] * (1 - drift) + before[beside + 1] * drift - penumbraDrop;
      const top = heights[i] + water[i];
      if (top >= penumbra) light[i] = 255;
      else if (top > umbra) light[i] = (255 * (top - umbra)) / (penumbra - umbra);
      now[2 * k] = Math.max(top, umbra);
      now[2 * k + 1] = Math.max(top, penumbra);
    }
    [before, now] = [now, before];
  }
  return light;
}
