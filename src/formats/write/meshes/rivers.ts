// A river is a ribbon along its path: level from bank to bank, with a hem on each side that ends in the ground.
import { clamp, length, lerp } from '../../../terrain/exact-math.ts';
import { extentOf, indexAt, valueAt } from '../../../terrain/heightfield.ts';
import type { Terrain } from '../../../terrain/land.ts';
import { carriesWater, type PathPoint } from '../../../terrain/paths.ts';
import { UNEVEN } from '../../../water/bodies.ts';
import { underStretch } from '../../../water/ribbon.ts';
import { Shape } from './shape.ts';

/** How far a ribbon may stray from its path: sideways as a share of its width, and up or down of its depth. */
const [STRAY, SAG] = [0.06, 0.08];
/** In samples: the least width of the water on the grid, and how far its shore may lie beyond its last wet sample. */
const [LEAST_WIDTH, HEM] = [1.7, 1];

/** `covered` is set to 1 at the samples under the ribbons. */
export function riversShape(terrain: Terrain, covered: Uint8Array): Shape {
  const shape = new Shape();
  const cover = (sample: number): void => {
    covered[sample] = 1;
  };
  for (const { points } of (terrain.paths ?? []).filter(carriesWater)) {
    const onGrid = points.map((point) => ({ ...point, width: Math.max(point.width, LEAST_WIDTH * terrain.spacing) }));
    for (const reach of reachesOf(terrain, onGrid).map(simplified)) {
      addRibbon(shape, terrain, reach);
      for (const [at, to] of reach.slice(1).entries()) {
        const width = Math.max(reach[at].width, to.width) + 2 * HEM * terrain.spacing;
        underStretch(terrain, { ...reach[at], width }, to, cover);
      }
    }
  }
  return shape;
}

/** The parts of a course that are neither dry nor in a lake or the sea, each with the point before it and the one after. */
function reachesOf(terrain: Terrain, points: PathPoint[]): PathPoint[][] {
  const { heights, water, running, seaLevel = -Infinity } = terrain;
  const runs = points.map(({ x, y, height, depth }) => {
    // A ribbon that is level with the sea would flicker against it.
    if (height <= seaLevel + UNEVEN) return false;
    const i = indexAt(terrain, x, y);
    return depth > 0 && water[i] > 0 && (water[i] === running?.[i] || height > heights[i] + water[i] + UNEVEN);
  });
  const reaches: PathPoint[][] = [];
  for (let at = 1; at < points.length; at++) {
    if (!runs[at - 1] && !runs[at]) continue;
    if (at === 1 || !runs[at - 1]) reaches.push([points[at - 1]]);
    reaches[reaches.length - 1].push(points[at]);
  }
  return reaches;
}

/** Keeps a point only where the ribbon would stray too far without it. */
function simplified(points: PathPoint[]): PathPoint[] {
  const kept = [points[0]];
  for (let from = 0, to = 2; to < points.length; to++) {
    if (points.slice(from + 1, to).every((point) => liesOn(point, points[from], points[to]))) continue;
    from = to - 1;
    kept.push(points[from]);
  }
  return [...kept, points[points.length - 1]];
}

function liesOn({ x, y, height, width, depth }: PathPoint, from: PathPoint, to: PathPoint): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const t = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || Infinity), 0, 1);
  const aside = length(x - from.x - t * dx, y - from.y - t * dy) + Math.abs(lerp(from.width, to.width, t) - width) / 2;
  return aside <= STRAY * width && Math.abs(lerp(from.height, to.height, t) - height) <= SAG * depth;
}

function addRibbon(shape: Shape, terrain: Terrain, points: PathPoint[]): void {
  const extent = extentOf(terrain);
  const sections = points.map((point, at) => {
    const [before, after] = [headingOf(points[at - 1], point), headingOf(point, points[at + 1])];
    const across = { x: -before.y - after.y, y: before.x + after.x };
    const size = length(across.x, across.y) || 1;
    // At a bend the section is longer, so that the ribbon keeps its width.
    const mitre = at > 0 && at < points.length - 1 ? Math.min(2 / size, 1.5) : 1;
    const [bank, hem] = [point.width / 2, point.width / 2 + HEM * terrain.spacing];
    return [-hem, -bank, bank, hem].map((offset) => {
      const x = clamp(point.x + (across.x / size) * mitre * offset, 0, extent.x);
      const y = clamp(point.y + (across.y / size) * mitre * offset, 0, extent.y);
      // Where no bank rises to the water, as on a slope, a level edge would hang in the air.
      const top = Math.abs(offset) === hem ? valueAt(terrain, terrain.heights, x, y) : Infinity;
      return shape.vertex(x, Math.min(point.height, top), y);
    });
  });
  for (const [at, down] of sections.slice(1).entries()) {
    for (let k = 0; k < 3; k++) shape.upwardQuad(sections[at][k], sections[at][k + 1], down[k + 1], down[k]);
  }
}

function headingOf(from?: PathPoint, to?: PathPoint): { x: number; y: number } {
  const [x, y] = from && to ? [to.x - from.x, to.y - from.y] : [0, 0];
  const distance = length(x, y) || 1;
  return { x: x / distance, y: y / distance };
}
