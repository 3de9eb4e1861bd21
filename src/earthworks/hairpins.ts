// Turns the corners of a routed line into bends that can be driven, and its hairpins into loops.
import { clamp, length, sinTurns } from '../terrain/exact-math.ts';
import { extentOf, type Grid } from '../terrain/heightfield.ts';
import { evenly, type Point } from './polyline.ts';

/** Beads in half a circle of the tightest bend. */
const HALF_TURN = 6;
const ROUNDS = 30;
/** Legs that are more beads apart than this along the line are not compared. */
const HORIZON = 80;

/**
 * The line is strung with beads, and any two that lie nearer than they would on a circle of `radius` are pushed
 * apart. The ends of the `stretches` stay where they are.
 */
export function easeBends(stretches: readonly Point[][], map: Grid, radius: number): Point[] {
  const extent = extentOf(map);
  const gap = (Math.PI * radius) / HALF_TURN;
  const beads = stretches.flatMap((stretch, n) =>
    evenly(stretch, gap)
      .map(({ x, y }, k, all) => ({ x, y, freedom: Number(k > 0 && k < all.length - 1), share: gapOf(all) / gap }))
      .slice(n > 0 ? 1 : 0),
  );
  const pairs: { a: number; b: number; least: number }[] = [];
  for (let a = 0; a < beads.length; a++) {
    for (let b = a + 1, along = 0; b < Math.min(a + HORIZON, beads.length); b++) {
      along += beads[b].share;
      const least = 2 * radius * sinTurns(Math.min(along / HALF_TURN, 1) / 4);
      const isNear = length(beads[b].x - beads[a].x, beads[b].y - beads[a].y) < 1.5 * least;
      if (isNear && beads[a].freedom + beads[b].freedom > 0) pairs.push({ a, b, least });
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { a, b, least } of pairs) {
      const one = beads[a];
      const other = beads[b];
      const dx = other.x - one.x;
      const dy = other.y - one.y;
      const distance = length(dx, dy);
      if (distance >= least || distance === 0) continue;
      const push = (least - distance) / distance / 4;
      one.x -= one.freedom * push * dx;
      one.y -= one.freedom * push * dy;
      other.x += other.freedom * push * dx;
      other.y += other.freedom * push * dy;
    }
    for (let k = 1; k < beads.length - 1; k++) {
      const bead = beads[k];
      const pull = 0.06 * bead.freedom;
      bead.x = clamp(bead.x + pull * (beads[k - 1].x + beads[k + 1].x - 2 * bead.x), 0, extent.x);
      bead.y = clamp(bead.y + pull * (beads[k - 1].y + beads[k + 1].y - 2 * bead.y), 0, extent.y);
    }
  }
  return beads;
}

function gapOf([first, second]: Point[]): number {
  return length(second.x - first.x, second.y - first.y);
}
