// From courses to samples: the beds, the banks and the water between them.
import { smoothstep } from '../../terrain/exact-math.ts';
import { type Grid, valueAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { RiverPoint } from './courses.ts';

/** Run over rise of the sides of a cutting. */
const BANK_RUN = 2;
/** In radii of the river. */
const WIDEST_BANK = 8;
/** As a share of the map's longer side, to bound the work. */
const FURTHEST_BANK = 1 / 40;

/** `distance` is from the middle of the river, and `level` is that of its surface abreast of the sample. */
type Visit = (sample: number, distance: number, level: number) => void;

/** Visits the samples within `reach` metres of the stretch from a point to the next. */
function alongStretch({ width, height, spacing }: Grid, from: RiverPoint, reach: number, visit: Visit): void {
  const to = from.down ?? from;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const perSquare = 1 / (dx * dx + dy * dy || Infinity);
  const west = Math.max(0, Math.ceil((Math.min(from.x, to.x) - reach) / spacing));
  const east = Math.min(width - 1, Math.floor((Math.max(from.x, to.x) + reach) / spacing));
  const south = Math.min(height - 1, Math.floor((Math.max(from.y, to.y) + reach) / spacing));
  for (let row = Math.max(0, Math.ceil((Math.min(from.y, to.y) - reach) / spacing)); row <= south; row++) {
    const y = row * spacing - from.y;
    for (let column = west; column <= east; column++) {
      const x = column * spacing - from.x;
      const t = Math.min(Math.max((x * dx + y * dy) * perSquare, 0), 1);
      const square = (x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy);
      if (square < reach * reach)
        visit(row * width + column, Math.sqrt(square), from.level + t * (to.level - from.level));
    }
  }
}

/** Eases the ground beside each river down to its surface. */
export function cutBanks(land: Land, points: RiverPoint[]): void {
  const { heights, standing } = land;
  const uncut = heights.slice();
  const furthest = FURTHEST_BANK * Math.max(land.width, land.height) * land.spacing;
  for (const point of points) {
    const { radius } = point;
    const cut = Math.max(valueAt(land, uncut, point.x, point.y) - point.level, 0);
    const reach = radius + Math.min(1.5 * radius + BANK_RUN * cut, WIDEST_BANK * radius, furthest);
    alongStretch(land, point, reach, (i, distance, level) => {
      if (uncut[i] <= level || standing?.[i]) return;
      // The lip keeps the bank above the water.
      const bank = level + (uncut[i] - level) * (0.15 + 0.85 * smoothstep(radius, reach, distance));
      if (bank < heights[i]) heights[i] = bank;
    });
  }
}

/** A new array of the depth of the rivers outside lakes and the sea. With `cut`, their beds are dug to hold it. */
export function fillChannels(land: Land, points: RiverPoint[], cut: boolean): Float32Array {
  const { heights, standing, seaLevel = -Infinity } = land;
  // Each sample belongs to the stretch whose middle is nearest, in radii. Where a bed can be cut it takes the lowest
  // level that reaches it, or a steep tributary would dam the river that it joins.
  const nearness = new Float32Array(heights.length);
  const wet: number[] = [];
  const levels = new Float32Array(heights.length);
  const depths = new Float32Array(heights.length);
  for (const point of points) {
    alongStretch(land, point, point.radius, (i, distance, level) => {
      const near = 1 - (distance * distance) / (point.radius * point.radius);
      if (near <= 0 || heights[i] < seaLevel || standing?.[i]) return;
      if (nearness[i] === 0) wet.push(i);
      if (nearness[i] === 0 || (cut ? level < levels[i] : near > nearness[i])) levels[i] = level;
      if (near <= nearness[i]) return;
      nearness[i] = near;
      depths[i] = point.depth * (0.1 + 0.9 * near);
    });
  }
  fillDips(land, wet, levels);
  for (const i of wet) {
    if (cut) heights[i] = Math.min(heights[i], levels[i] - depths[i]);
    depths[i] = Math.max(levels[i] - heights[i], 0);
  }
  return depths;
}

/** Where two stretches meet, a sample can be left below all the water around it. It is raised until it drains. */
function fillDips(
  { width, height, heights, standing, seaLevel = -Infinity }: Land,
  wet: number[],
  levels: Float32Array,
): void {
  const isRiver = new Uint8Array(levels.length);
  for (const i of wet) isRiver[i] = 1;
  const surfaceAt = (i: number): number => {
    if (isRiver[i]) return levels[i];
    if (heights[i] < seaLevel) return seaLevel;
    return standing?.[i] ? heights[i] + standing[i] : Infinity;
  };
  const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  for (const i of wet) {
    if (i < width || i >= width * (height - 1) || (i + 1) % width < 2) continue;
    let lowest = Infinity;
    for (const step of steps) lowest = Math.min(lowest, surfaceAt(i + step));
    if (lowest > levels[i] && lowest < Infinity) levels[i] = lowest;
  }
}
