// A road's measures, and the samples along it.
import { clamp, lerp } from '../terrain/exact-math.ts';
import { type Grid, longerExtent } from '../terrain/heightfield.ts';
import type { Motion } from '../terrain/rules.ts';
import type { Point } from './polyline.ts';

export interface Station extends Point {
  readonly height: number;
}

export interface Design {
  width: number;
  maxGrade: number;
  /** The rise of its banks in a metre. */
  bank: number;
  /** The motions that the map's rules copy it by. */
  images: readonly Motion[];
}

/** Metres from a road's middle to the edge of its level bed, which holds every corner of a cell under the road. */
export function bedRadius(width: number, spacing: number): number {
  return width / 2 + Math.SQRT2 * spacing;
}

/** Metres that a road keeps free on either side at every size: its bed on a grid of 513 samples. */
export function roomFor(width: number, map: Grid): number {
  return bedRadius(width, longerExtent(map) / 512);
}

/** A sample, its distance from a stretch, and the road's height abreast of it. */
export interface Spot {
  sample: number;
  distance: number;
  level: number;
}

/** Visits the samples within `radius` of a stretch. One spot serves them all, as separate numbers would each be boxed. */
export function around(
  { width, height, spacing }: Grid,
  from: Station,
  to: Station,
  radius: number,
  visit: (spot: Readonly<Spot>) => void,
): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const perSquare = 1 / (dx * dx + dy * dy || Infinity);
  const west = Math.max(0, Math.ceil((Math.min(from.x, to.x) - radius) / spacing));
  const east = Math.min(width - 1, Math.floor((Math.max(from.x, to.x) + radius) / spacing));
  const south = Math.min(height - 1, (Math.max(from.y, to.y) + radius) / spacing);
  const spot = { sample: 0, distance: radius, level: from.height };
  for (let row = Math.max(0, Math.ceil((Math.min(from.y, to.y) - radius) / spacing)); row <= south; row++) {
    const y = row * spacing - from.y;
    for (let column = west; column <= east; column++) {
      const x = column * spacing - from.x;
      const t = clamp((x * dx + y * dy) * perSquare, 0, 1);
      const square = (x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy);
      if (square > radius * radius) continue;
      spot.sample = row * width + column;
      spot.distance = Math.sqrt(square);
      spot.level = lerp(from.height, to.height, t);
      visit(spot);
    }
  }
}
