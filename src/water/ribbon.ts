// From paths to the samples under them.
import type { Grid } from '../terrain/heightfield.ts';
import type { PathPoint } from '../terrain/paths.ts';

/** In samples: any narrower, and a diagonal river would fall apart into puddles. */
const LEAST_RADIUS = 0.85;
/** The share of a river's depth that it has at its banks. */
const SHALLOWS = 0.1;
/** The least depth in metres, as over the sill of a lake. */
export const FILM = 0.01;

/** `near` falls from 1 in the middle to 0 at the bank, and `level` is the path's height abreast of the sample. */
type Visit = (sample: number, near: number, level: number) => void;

/** Visits the samples under the stretch between two points, which is as wide as the first. */
export function underStretch({ width, height, spacing }: Grid, from: PathPoint, to: PathPoint, visit: Visit): void {
  const radius = Math.max(from.width / 2, LEAST_RADIUS * spacing);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const perSquare = 1 / (dx * dx + dy * dy || Infinity);
  const west = Math.max(0, Math.ceil((Math.min(from.x, to.x) - radius) / spacing));
  const east = Math.min(width - 1, (Math.max(from.x, to.x) + radius) / spacing);
  const south = Math.min(height - 1, (Math.max(from.y, to.y) + radius) / spacing);
  for (let row = Math.max(0, Math.ceil((Math.min(from.y, to.y) - radius) / spacing)); row <= south; row++) {
    const y = row * spacing - from.y;
    for (let column = west; column <= east; column++) {
      const x = column * spacing - from.x;
      const t = Math.min(Math.max((x * dx + y * dy) * perSquare, 0), 1);
      const near = 1 - ((x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy)) / (radius * radius);
      if (near > 0) visit(row * width + column, near, from.height + t * (to.height - from.height));
    }
  }
}

/** The depth of a river that lies on uncut ground: `room` below its surface, within its usual profile, and never dry. */
export function depthOnGround(depth: number, near: number, room: number): number {
  return Math.max(Math.min(room, depth * (SHALLOWS + (1 - SHALLOWS) * near)), Math.min(FILM, depth));
}
