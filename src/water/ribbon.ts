// From paths to the samples under them.
import type { Grid } from '../terrain/heightfield.ts';
import type { PathPoint } from '../terrain/paths.ts';
import { around } from '../terrain/stretch.ts';

/** In samples: any narrower, and a diagonal river would fall apart into puddles. */
const LEAST_RADIUS = 0.85;
/** The share of a river's depth that it has at its banks. */
const SHALLOWS = 0.1;
/** The least depth in metres, as over the sill of a lake. */
export const FILM = 0.01;

/** `near` falls from 1 in the middle to 0 at the bank, and `level` is the path's height abreast of the sample. */
type Visit = (sample: number, near: number, level: number) => void;

/** Visits the samples under the stretch between two points, which is as wide as the first. */
export function underStretch(grid: Grid, from: PathPoint, to: PathPoint, visit: Visit): void {
  const radius = Math.max(from.width / 2, LEAST_RADIUS * grid.spacing);
  around(grid, from, to, radius, ({ sample, square, level }) => {
    const near = 1 - square / (radius * radius);
    if (near > 0) visit(sample, near, level);
  });
}

/** The depth of a river that lies on uncut ground: `room` below its surface, within its usual profile, and never dry. */
export function depthOnGround(depth: number, near: number, room: number): number {
  return Math.max(Math.min(room, depth * (SHALLOWS + (1 - SHALLOWS) * near)), Math.min(FILM, depth));
}
