import { cosTurns } from '../../terrain/exact-math.ts';
import type { Cell } from './raster.ts';

export const EARTH_RADIUS = 6_378_137;
const EARTH_ECCENTRICITY_SQUARED = 0.00669438;

/** A cell given in degrees, as it lies on the ground at `latitude`. A body of another radius is taken as a sphere. */
export function cellFromDegrees({ x, y }: Cell, latitude: number, radius = EARTH_RADIUS): Cell {
  const squashing = Math.abs(radius - EARTH_RADIUS) < 2000 ? EARTH_ECCENTRICITY_SQUARED : 0;
  const cosine = cosTurns(latitude / 360);
  const bulge = 1 - squashing * (1 - cosine * cosine);
  const degree = (radius * Math.PI) / 180 / Math.sqrt(bulge);
  return { x: x * degree * cosine, y: (y * degree * (1 - squashing)) / bulge };
}
