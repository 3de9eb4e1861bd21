// The height of each river's surface: under its banks, never rising, and meeting what it flows into.
import { smoothstep } from '../../terrain/exact-math.ts';
import { indexAt, valueAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { River } from './course.ts';
import { smoothed, tangentsOf } from './line.ts';

/** The depth in metres of a river where it leaves a lake, whose sill it may not cut. */
export const FILM = 0.03;
/** The height of the flood plain above the water, in depths. */
export const FREEBOARD = 0.45;

/** The surface of the lake at a place, with the river's film on it, or −Infinity. */
export function lakeAt(land: Land, x: number, y: number): number {
  const sample = indexAt(land, x, y);
  return land.standing?.[sample] ? land.heights[sample] + land.standing[sample] + FILM : -Infinity;
}

/** Sinks each river into its valley's floor. */
export function sinkIntoValleys(land: Land, rivers: River[]): void {
  for (const river of rivers) {
    const { depth, freedom, reachesSea } = river;
    river.level = river.level.map((floor, i) => floor - depth[i] * (FREEBOARD + 0.6 * freedom[i]));
    if (reachesSea) meetLevel(river, land.seaLevel ?? 0);
  }
  sinkUnderBanks(land, rivers);
}

/** Lowers each river wherever a bank would not hold it. */
export function sinkUnderBanks(land: Land, rivers: River[]): void {
  const floors = floorsOf(land, rivers);
  for (let n = rivers.length - 1; n >= 0; n--) {
    const { x, y, width, depth, level, joins, count } = rivers[n];
    const tangents = tangentsOf(rivers[n]);
    for (let i = 0; i < level.length; i++) {
      const reach = Math.max(0.6 * width[i], land.spacing);
      const dx = -tangents.y[i] * reach;
      const dy = tangents.x[i] * reach;
      const lowest = Math.min(
        valueAt(land, land.heights, x[i] + dx, y[i] + dy),
        valueAt(land, land.heights, x[i] - dx, y[i] - dy),
        valueAt(land, land.heights, x[i], y[i]),
      );
      level[i] = Math.min(level[i], lowest - 0.5 * FREEBOARD * depth[i]);
    }
    descend(level, floors[n]);
    const even = smoothed(level, 2);
    for (let i = 0; i < level.length; i++) level[i] = Math.min(level[i], even[i]);
    descend(level, floors[n]);
    if (!joins) continue;
    const trunk = rivers[joins.course].level;
    trunk[joins.at] = Math.min(trunk[joins.at], level[count - 1]);
  }
  for (const [n, river] of rivers.entries()) {
    const { level, joins } = river;
    if (!joins) continue;
    meetLevel(river, rivers[joins.course].level[joins.at]);
    descend(level, floors[n]);
  }
}

/** Brings a river's end down to the water that it flows into, over a stretch that grows with the drop. */
function meetLevel({ level, count, step }: River, meeting: number): void {
  const mouth = Math.max(count - 2, 1);
  const excess = Math.max(level[mouth] - meeting, 0);
  const span = Math.min(6 + (8 * excess) / step[mouth], mouth);
  for (let i = 0; i < level.length; i++) {
    level[i] = i < mouth ? Math.max(level[i] - excess * smoothstep(mouth - span, mouth, i), meeting) : meeting;
  }
}

function descend(level: number[], floor: number[]): void {
  for (let i = 0, above = Infinity; i < level.length; i++)
    above = level[i] = Math.max(Math.min(level[i], above), floor[i]);
}

/** A river may not sink below a lake or the sea that it has yet to reach. */
function floorsOf(land: Land, rivers: River[]): number[][] {
  const floors: number[][] = [];
  for (const { x, y, joins, count } of rivers) {
    const floor = x.slice();
    let ahead = joins ? floors[joins.course][joins.at] : (land.seaLevel ?? -Infinity);
    for (let i = x.length - 1; i >= 0; i--) {
      if (land.standing && i < count) ahead = Math.max(ahead, lakeAt(land, x[i], y[i]));
      floor[i] = ahead;
    }
    floors.push(floor);
  }
  return floors;
}
