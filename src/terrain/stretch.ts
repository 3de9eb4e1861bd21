// The samples along a straight stretch of a river or a road.
import { clamp, lerp } from './exact-math.ts';
import type { Grid } from './heightfield.ts';
import type { PathPoint } from './paths.ts';

type End = Pick<PathPoint, 'x' | 'y' | 'height'>;

/** A sample, its squared distance from a stretch, and the stretch's height abreast of it. */
export interface Spot {
  sample: number;
  square: number;
  level: number;
}

/** Visits the samples within `radius` of a stretch. One spot serves them all, as separate numbers would each be boxed. */
export function around(
  { width, height, spacing }: Grid,
  from: End,
  to: End,
  radius: number,
  visit: (spot: Readonly<Spot>) => void,
): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const perSquare = 1 / (dx * dx + dy * dy || Infinity);
  const west = Math.max(0, Math.ceil((Math.min(from.x, to.x) - radius) / spacing));
  const east = Math.min(width - 1, Math.floor((Math.max(from.x, to.x) + radius) / spacing));
  const south = Math.min(height - 1, (Math.max(from.y, to.y) + radius) / spacing);
  const spot = { sample: 0, square: radius * radius, level: from.height };
  for (let row = Math.max(0, Math.ceil((Math.min(from.y, to.y) - radius) / spacing)); row <= south; row++) {
    const y = row * spacing - from.y;
    for (let column = west; column <= east; column++) {
      const x = column * spacing - from.x;
      const t = clamp((x * dx + y * dy) * perSquare, 0, 1);
      const square = (x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy);
      if (square > radius * radius) continue;
      spot.sample = row * width + column;
      spot.square = square;
      spot.level = lerp(from.height, to.height, t);
      visit(spot);
    }
  }
}
