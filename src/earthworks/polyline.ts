// Questions about lines and polygons in metres.
import { clamp, length, lerp } from '../terrain/exact-math.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The place on a line that is nearest to a position: the share `t` of the way from point `index` to the next. */
export interface Foot {
  distance: number;
  index: number;
  t: number;
}

interface Box {
  west: number;
  east: number;
  north: number;
  south: number;
}

/** A box round the segments from `first` up to `end`. */
interface Branch extends Box {
  first: number;
  end: number;
  halves?: [Branch, Branch];
}

const LEAF_SEGMENTS = 8;

export const distanceBetween = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y);

export const between = (a: Point, b: Point, t: number): Point => ({ x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t) });

/** Metres along the line to each of its points. */
export function chainageOf(line: readonly Point[]): number[] {
  let total = 0;
  return line.map((point, k) => {
    if (k > 0) total += distanceBetween(line[k - 1], point);
    return total;
  });
}

/** The same line in equal steps of at most `step` metres. */
export function evenly(line: readonly Point[], step: number): Point[] {
  const chainage = chainageOf(line);
  const total = chainage[line.length - 1];
  const count = Math.max(1, Math.ceil(total / step));
  let k = 0;
  return Array.from({ length: count + 1 }, (_, n) => {
    if (n === count) return { x: line[line.length - 1].x, y: line[line.length - 1].y };
    const at = (total * n) / count;
    while (k < line.length - 2 && chainage[k + 1] <= at) k++;
    return between(line[k], line[k + 1], (at - chainage[k]) / (chainage[k + 1] - chainage[k] || 1));
  });
}

export function boxOf(points: readonly Point[]): Box {
  const box = { west: Infinity, east: -Infinity, north: Infinity, south: -Infinity };
  for (const { x, y } of points) {
    box.west = Math.min(box.west, x);
    box.east = Math.max(box.east, x);
    box.north = Math.min(box.north, y);
    box.south = Math.max(box.south, y);
  }
  return box;
}

/** Finds the nearest place on `line`, if one lies `within` so many metres, through a tree of boxes. */
export function footFinder(line: readonly Point[]): (x: number, y: number, within?: number) => Foot | undefined {
  const grow = (first: number, end: number): Branch => {
    const middle = (first + end) >> 1;
    const halves: Branch['halves'] = end - first > LEAF_SEGMENTS ? [grow(first, middle), grow(middle, end)] : undefined;
    const { west, east, north, south } = boxOf(line.slice(first, end + 1));
    return { west, east, north, south, first, end, halves };
  };
  const root = grow(0, line.length - 1);
  let [x, y, least, index, share] = [0, 0, 0, 0, 0];
  const squareTo = ({ west, east, north, south }: Box): number => {
    const dx = Math.max(west - x, 0, x - east);
    const dy = Math.max(north - y, 0, y - south);
    return dx * dx + dy * dy;
  };
  const search = (branch: Branch): void => {
    if (squareTo(branch) > least) return;
    if (branch.halves) {
      const nearer = Number(squareTo(branch.halves[1]) < squareTo(branch.halves[0]));
      search(branch.halves[nearer]);
      search(branch.halves[1 - nearer]);
      return;
    }
    for (let k = branch.first; k < branch.end; k++) {
      const dx = line[k + 1].x - line[k].x;
      const dy = line[k + 1].y - line[k].y;
      const px = x - line[k].x;
      const py = y - line[k].y;
      const t = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const square = (px - t * dx) * (px - t * dx) + (py - t * dy) * (py - t * dy);
      if (square > least) continue;
      least = square;
      index = k;
      share = t;
    }
  };
  return (east, south, within = Infinity) => {
    x = east;
    y = south;
    least = within * within;
    index = -1;
    search(root);
    return index < 0 ? undefined : { distance: Math.sqrt(least), index, t: share };
  };
}

/** Metres from a position to a polygon: 0 inside it, and Infinity unless it is `within` so many. */
export function distanceFinder(corners: readonly Point[]): (x: number, y: number, within?: number) => number {
  const footOf = footFinder([...corners, corners[0]]);
  const { west, east, north, south } = boxOf(corners);
  const rows = new Map<number, number[]>();
  const isInside = (x: number, y: number): boolean => {
    if (x < west || x > east || y < north || y > south) return false;
    const crossings = rows.get(y) ?? crossingsAt(corners, y);
    rows.set(y, crossings);
    let count = 0;
    for (const crossing of crossings) if (crossing < x) count++;
    return count % 2 === 1;
  };
  return (x, y, within) => (isInside(x, y) ? 0 : (footOf(x, y, within)?.distance ?? Infinity));
}

function crossingsAt(corners: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  for (let k = 0, from = corners[corners.length - 1]; k < corners.length; from = corners[k++]) {
    const to = corners[k];
    if (from.y > y !== to.y > y) crossings.push(lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
  }
  return crossings;
}
