// What is wrong with a line or a polygon, if anything.

interface Point {
  x: number;
  y: number;
}

export type Shape = 'line' | 'polygon';

/** The end of a sentence about the points. None at all is no fault: nothing has been drawn yet. */
export function faultOf(shape: Shape, points: readonly Point[]): string | undefined {
  if (points.length === 0) return undefined;
  // A point typed twice, or a last corner that repeats the first, adds nothing.
  const corners = points
    .map((point, index) => ({ ...point, index }))
    .filter(({ x, y, index }) => {
      const next = points[index + 1] ?? (shape === 'polygon' ? points[0] : undefined);
      return next?.x !== x || next?.y !== y;
    });
  const least = shape === 'line' ? 2 : 3;
  if (corners.length < least) {
    const count = corners.length === 2 ? 'two points' : 'one point';
    return `has only ${count}, and a ${shape} needs at least ${least} different ones`;
  }
  if (shape === 'line') return undefined;
  const crossing = firstCrossing(corners);
  if (crossing) {
    const [one, other] = crossing.map((side) => corners[side].index + 1).sort((a, b) => a - b);
    return `crosses itself: the side from point ${one} meets the side from point ${other}`;
  }
  return corners.every((point) => turn(corners[0], corners[1], point) === 0)
    ? 'lies on one line, and encloses nothing'
    : undefined;
}

/** Sweeps from west to east, so that only sides which overlap that way are compared. */
function firstCrossing(corners: readonly Point[]): [number, number] | undefined {
  const sides = corners
    .map((from, index) => {
      const to = corners[(index + 1) % corners.length];
      return { index, from, to, west: Math.min(from.x, to.x), east: Math.max(from.x, to.x) };
    })
    .sort((a, b) => a.west - b.west);
  for (const [at, one] of sides.entries()) {
    for (let next = at + 1; sides[next]?.west <= one.east; next++) {
      const other = sides[next];
      const apart = Math.abs(one.index - other.index);
      if (apart > 1 && apart < corners.length - 1 && meet(one, other)) return [one.index, other.index];
    }
  }
  return undefined;
}

function meet(one: { from: Point; to: Point }, other: { from: Point; to: Point }): boolean {
  const spans = (a: typeof one, b: typeof one): boolean =>
    turn(a.from, a.to, b.from) * turn(a.from, a.to, b.to) <= 0 &&
    Math.min(a.from.y, a.to.y) <= Math.max(b.from.y, b.to.y);
  return spans(one, other) && spans(other, one);
}

function turn(a: Point, b: Point, c: Point): number {
  return Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}
