import type { Point } from '../../../scene/lens.ts';

export function plus(a: Point, b: Point, times = 1): Point {
  return { x: a.x + times * b.x, y: a.y + times * b.y };
}

export function minus(a: Point, b: Point): Point {
  return plus(a, b, -1);
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return plus(a, minus(b, a), share);
}

export function meanOf(points: readonly Point[]): Point {
  return points.reduce((mean, point) => plus(mean, point, 1 / points.length), { x: 0, y: 0 });
}

/** Degrees clockwise from north, or from the top of the screen. */
export function bearingOf(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

/** A step of 1 along a bearing. */
export function heading(degrees: number): Point {
  return { x: Math.sin((degrees * Math.PI) / 180), y: -Math.cos((degrees * Math.PI) / 180) };
}

export function sidesOf<P extends Point>(points: readonly P[], closed: boolean): [P, P][] {
  const starts = closed ? points : points.slice(0, -1);
  return starts.map((start, index) => [start, points[(index + 1) % points.length]]);
}

/** The side that passes nearest to `target`, and the share of its length at which it does. */
export function nearestSide(sides: readonly [Point, Point][], target: Point): { index: number; share: number } {
  return sides
    .map(([from, to], index) => {
      const along = minus(to, from);
      const share = Math.min(Math.max(dot(minus(target, from), along) / dot(along, along) || 0, 0), 1);
      return { index, share, gap: distance(between(from, to, share), target) };
    })
    .reduce((nearest, side) => (side.gap < nearest.gap ? side : nearest));
}

/** The greatest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at most `most`. */
export function roundStep(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
}

export function roundedTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12)) || 0;
}
