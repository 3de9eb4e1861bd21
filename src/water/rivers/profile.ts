// The height of each river's surface: under its banks, never rising, and meeting what it flows into.
import { smoothstep } from '../../terrain/exact-math.ts';
import { indexAt, valueAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { River } from './course.ts';
import { column, smoothed, tangentsOf } from './line.ts';

/** The depth in metres of a river where it leaves a lake, whose sill it may not cut. */
export const FILM = 0.03;
/** The height of the flood plain above the water, in depths. */
export const FREEBOARD = 0.45;

/** The lowest ground under the channel and its two banks, at each point. */
function lowestAcross(land: Land, { x, y, width }: River): number[] {
  const tangents = tangentsOf({ x, y });
  const lowest = column(x.length);
  for (let i = 0; i < x.length; i++) {
    const reach = Math.max(0.6 * width[i], land.spacing);
    const dx = -tangents.y[i] * reach;
    const dy = tangents.x[i] * reach;
    lowest[i] = Math.min(
      valueAt(land, land.heights, x[i] + dx, y[i] + dy),
      valueAt(land, land.heights, x[i] - dx, y[i] - dy),
      valueAt(land, land.heights, x[i], y[i]),
    );
  }
  return lowest;
}

/**
 * Holds a river at each lake's level as far as the sill, where the ground falls below that. Its bed and its plain fade out
 * under the lake and at the sill, which would otherwise be left standing as a wall.
 */
export function passLakes(land: Land, river: River): void {
  const { x, y, count } = river;
  const lowest = lowestAcross(land, river);
  const pool = x.map(() => -Infinity);
  const [toShoal, toSill] = [x.map(() => Infinity), x.map(() => Infinity)];
  for (let i = 0, held = -Infinity; i < count; i++) {
    const sample = indexAt(land, x[i], y[i]);
    pool[i] = held;
    if (land.standing?.[sample]) {
      held = land.heights[sample] + land.standing[sample] + FILM;
      pool[i] = held;
      toShoal[i] = 0;
    } else if (held > -Infinity && (lowest[i] < held - 2 * FILM || (river.joins && i > count - 6))) {
      const isShore = toShoal[i - 1] === 0 && lowest[Math.min(i + 1, count - 1)] > held;
      if (!isShore) [held, toShoal[i], toSill[i]] = [-Infinity, 0, 0];
    }
  }
  for (const points of [toShoal, toSill]) {
    for (let i = 1; i < x.length; i++) points[i] = Math.min(points[i], points[i - 1] + 1);
    for (let i = x.length - 2; i >= 0; i--) points[i] = Math.min(points[i], points[i + 1] + 1);
  }
  river.pool = pool;
  river.depth = river.depth.map((depth, i) => {
    return depth * Math.max(smoothstep(-1, 3, toShoal[i]) * smoothstep(1, 10, toSill[i]), 0.02);
  });
  river.freedom = river.freedom.map((free, i) => free * smoothstep(3, 20, toSill[i]));
}

/** Sinks each river into its valley's floor. */
export function sinkIntoValleys(land: Land, rivers: River[]): void {
  for (const river of rivers) {
    const { level, depth, freedom, reachesSea } = river;
    for (let i = 0; i < level.length; i++) level[i] -= depth[i] * (FREEBOARD + 0.6 * freedom[i]);
    if (reachesSea) meetLevel(river, land.seaLevel ?? 0);
  }
  sinkUnderBanks(land, rivers);
}

/** Lowers each river wherever a bank would not hold it. */
export function sinkUnderBanks(land: Land, rivers: River[]): void {
  const floors = floorsOf(land, rivers);
  for (let n = rivers.length - 1; n >= 0; n--) {
    const { depth, level, joins, count } = rivers[n];
    const lowest = lowestAcross(land, rivers[n]);
    for (let i = 0; i < level.length; i++) level[i] = Math.min(level[i], lowest[i] - 0.5 * FREEBOARD * depth[i]);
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
  for (const { x, joins, pool } of rivers) {
    const floor = x.slice();
    let ahead = joins ? floors[joins.course][joins.at] : (land.seaLevel ?? -Infinity);
    for (let i = x.length - 1; i >= 0; i--) {
      if (pool) ahead = Math.max(ahead, pool[i]);
      floor[i] = ahead;
    }
    floors.push(floor);
  }
  return floors;
}
