// Visits the samples beside a line, and tells each how far along it and how far from it they lie.
import { length } from '../../terrain/exact-math.ts';
import type { Grid } from '../../terrain/heightfield.ts';
import { type Line, tangentsOf } from './line.ts';

/**
 * The sample lies `offset` metres to the right of the place a share `t` of the way from point `i` to the next.
 * `spread` is 1 beside a straight stretch, and falls to 0 at the centre of a bend.
 */
export type Visit = (
  sample: number,
  i: number,
  t: number,
  offset: number,
  x: number,
  y: number,
  spread: number,
) => void;

const SEAM = 1e-6;

/**
 * Each stretch owns the ground between the normals at its ends. So `t` runs on evenly round a bend, where the nearest point
 * of the line would rest on each corner and leave a rib. The line's ends are round. Within a bend a sample may be visited twice.
 */
export function sweep({ width, height, spacing }: Grid, line: Line, reaches: number[], visit: Visit): void {
  const tangents = tangentsOf(line);
  const last = reaches.length - 2;
  for (let i = 0; i <= last; i++) {
    const reach = Math.max(reaches[i], reaches[i + 1]);
    if (!(reach > 0)) continue;
    const x0 = line.x[i];
    const y0 = line.y[i];
    const x1 = line.x[i + 1];
    const y1 = line.y[i + 1];
    const east0 = tangents.x[i];
    const south0 = tangents.y[i];
    const east1 = tangents.x[i + 1];
    const south1 = tangents.y[i + 1];
    const span = length(x1 - x0, y1 - y0) || 1;
    const isRound = i === 0 || i === last || east0 * east1 + south0 * south1 < 0.9;
    const reachX = isRound ? reach : reach * (Math.max(Math.abs(south0), Math.abs(south1)) + 0.03);
    const reachY = isRound ? reach : reach * (Math.max(Math.abs(east0), Math.abs(east1)) + 0.03);
    const west = Math.max(Math.min(x0, x1) - reachX, 0);
    const east = Math.max(x0, x1) + reachX;
    const bottom = Math.min(Math.floor((Math.max(y0, y1) + reachY) / spacing), height - 1);
    for (let row = Math.max(Math.ceil((Math.min(y0, y1) - reachY) / spacing), 0); row <= bottom; row++) {
      const y = row * spacing;
      const start = (y - y0) * south0 - x0 * east0;
      const end = (y - y1) * south1 - x1 * east1;
      let from = west;
      let to = east;
      if (i > 0 && east0 > SEAM) from = Math.max(from, (-SEAM - start) / east0);
      if (i > 0 && east0 < -SEAM) to = Math.min(to, (-SEAM - start) / east0);
      if (i < last && east1 > SEAM) to = Math.min(to, (SEAM - end) / east1);
      if (i < last && east1 < -SEAM) from = Math.max(from, (SEAM - end) / east1);
      const lastColumn = Math.min(Math.floor(to / spacing), width - 1);
      for (let column = Math.ceil(from / spacing); column <= lastColumn; column++) {
        const x = column * spacing;
        const past = start + x * east0;
        const short = -end - x * east1;
        if ((past < -SEAM && i > 0) || (short < -SEAM && i < last)) continue;
        const t = past <= 0 ? 0 : short <= 0 ? 1 : past / (past + short);
        const dx = x - x0 - (x1 - x0) * t;
        const dy = y - y0 - (y1 - y0) * t;
        const distance = Math.sqrt(dx * dx + dy * dy);
        if (distance >= reach) continue;
        const isRight = dy * (east0 + east1) > dx * (south0 + south1);
        visit(row * width + column, i, t, isRight ? distance : -distance, x, y, (past + short) / span);
      }
    }
  }
}
