// Visits the samples beside a line, and tells each how far along it and how far from it they lie.
import { lerp, smoothstep } from '../../terrain/exact-math.ts';
import type { Grid } from '../../terrain/heightfield.ts';
import { type Line, tangentsOf } from './line.ts';

/** A sample at `x`, `y` lies `offset` metres to the right of the place a share `t` of the way from point `i` to the next. */
export interface Place {
  t: number;
  offset: number;
  x: number;
  y: number;
}

/** One `place` serves all visits, as floats passed singly would each be allocated. */
export type Visit = (sample: number, i: number, place: Place) => void;

/** Round an end, left meets right along the line's extension. So sizes that differ by side must agree there. */
export function matchEnds(left: number[], right: number[]): void {
  for (let i = 0, last = left.length - 1; i <= last; i++) {
    const share = smoothstep(4, 0, Math.min(i, last - i));
    const larger = Math.max(left[i], right[i]);
    left[i] = lerp(left[i], larger, share);
    right[i] = lerp(right[i], larger, share);
  }
}

/** Stretches overlap by this many samples, so that rounding leaves none out. */
const SEAM = 1e-6;

/**
 * Each stretch owns the ground between the normals at its ends. So `t` runs on evenly round a bend, where the nearest point
 * of the line would rest on each corner and leave a rib. The line's ends are round. Within a bend a sample may be visited twice.
 * `left` and `right` are how far to go on each side of each point, in metres.
 */
export function sweep(
  { width, height, spacing }: Grid,
  line: Line,
  left: number[],
  right: number[],
  visit: Visit,
): void {
  const tangents = tangentsOf(line);
  const last = left.length - 2;
  const place: Place = { t: 0.5, offset: 0.5, x: 0.5, y: 0.5 };
  for (let i = 0; i <= last; i++) {
    const toLeft = Math.max(left[i], left[i + 1]) / spacing;
    const toRight = Math.max(right[i], right[i + 1]) / spacing;
    const reach = Math.max(toLeft, toRight);
    if (!(reach > 0)) continue;
    const x0 = line.x[i] / spacing;
    const y0 = line.y[i] / spacing;
    const x1 = line.x[i + 1] / spacing;
    const y1 = line.y[i + 1] / spacing;
    const east0 = tangents.x[i];
    const south0 = tangents.y[i];
    const east1 = tangents.x[i + 1];
    const south1 = tangents.y[i + 1];
    const isRound = i === 0 || i === last || east0 * east1 + south0 * south1 < 0.9;
    const reachX = isRound ? reach : reach * (Math.max(Math.abs(south0), Math.abs(south1)) + 0.03);
    const reachY = isRound ? reach : reach * (Math.max(Math.abs(east0), Math.abs(east1)) + 0.03);
    const west = Math.max(Math.min(x0, x1) - reachX, 0);
    const east = Math.min(Math.max(x0, x1) + reachX, width - 1);
    const bottom = Math.min(Math.floor(Math.max(y0, y1) + reachY), height - 1) | 0;
    const perEast0 = i > 0 && Math.abs(east0) > SEAM ? 1 / east0 : 0;
    const perEast1 = i < last && Math.abs(east1) > SEAM ? 1 / east1 : 0;
    for (let row = Math.max(Math.ceil(Math.min(y0, y1) - reachY), 0) | 0; row <= bottom; row++) {
      const start = (row - y0) * south0 - x0 * east0;
      const end = (row - y1) * south1 - x1 * east1;
      const opens = (-SEAM - start) * perEast0;
      const closes = (SEAM - end) * perEast1;
      let from = perEast0 > 0 && opens > west ? opens : west;
      let to = perEast0 < 0 && opens < east ? opens : east;
      if (perEast1 > 0 && closes < to) to = closes;
      if (perEast1 < 0 && closes > from) from = closes;
      if (from > to) continue;
      for (let column = Math.ceil(from) | 0; column <= to; column++) {
        const past = start + column * east0;
        const short = -end - column * east1;
        if ((past < -SEAM && i > 0) || (short < -SEAM && i < last)) continue;
        const t = past <= 0 ? 0 : short <= 0 ? 1 : past / (past + short);
        const dx = column - x0 - (x1 - x0) * t;
        const dy = row - y0 - (y1 - y0) * t;
        const distance = Math.sqrt(dx * dx + dy * dy);
        const isRight = dy * (east0 + east1) > dx * (south0 + south1);
        if (distance >= (isRight ? toRight : toLeft)) continue;
        place.t = t;
        place.offset = (isRight ? distance : -distance) * spacing;
        place.x = column * spacing;
        place.y = row * spacing;
        visit(row * width + column, i, place);
      }
    }
  }
}
