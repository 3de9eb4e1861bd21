import { extentOf } from '../../../terrain/heightfield.ts';
import type { Terrain } from '../../../terrain/land.ts';
import { lakesShape } from './lakes.ts';
import { riversShape } from './rivers.ts';
import { Shape } from './shape.ts';

/** The most steps along a side in which lakes and floods follow their shores. */
const [LAKE_STEPS, FLOOD_STEPS] = [1024, 256];

export type WaterShapes = [name: 'sea' | 'lakes' | 'rivers' | 'floods', shape: Shape][];

/** The surfaces of the kinds of water that a terrain has, from the map's north-west corner. */
export function waterShapes(terrain: Terrain): WaterShapes {
  const cells = Math.max(terrain.width, terrain.height) - 1;
  const covered = new Uint8Array(terrain.water.length);
  const shapes: WaterShapes = [
    ['sea', seaShape(terrain)],
    ['lakes', lakesShape(terrain, Math.ceil(cells / LAKE_STEPS))],
    ['rivers', riversShape(terrain, covered)],
    ['floods', floodsShape(terrain, covered, Math.ceil(cells / FLOOD_STEPS))],
  ];
  return shapes.filter(([, { triangles }]) => triangles.length > 0);
}

function seaShape(terrain: Terrain): Shape {
  const { heights, seaLevel = -Infinity } = terrain;
  const shape = new Shape();
  if (!heights.some((height) => height < seaLevel)) return shape;
  const { x, y } = extentOf(terrain);
  const corner = (east: number, south: number): number => shape.vertex(east, seaLevel, south);
  shape.upwardQuad(corner(0, 0), corner(x, 0), corner(x, y), corner(0, y));
  return shape;
}

/** The running water that no ribbon has `covered`, draped over the ground in squares of `step` cells a side. */
function floodsShape(
  { width, height, spacing, heights, water, running }: Terrain,
  covered: Uint8Array,
  step: number,
): Shape {
  const shape = new Shape();
  if (!running) return shape;
  const isFlood = (i: number): boolean => running[i] > 0 && running[i] === water[i] && !covered[i];
  const vertices = new Map<number, number>();
  const vertexAt = (i: number): number => {
    const known = vertices.get(i);
    const vertex = known ?? shape.vertex((i % width) * spacing, heights[i] + water[i], Math.floor(i / width) * spacing);
    vertices.set(i, vertex);
    return vertex;
  };
  for (let north = 0; north < height - 1; north += step) {
    const down = Math.min(step, height - 1 - north) * width;
    for (let west = 0; west < width - 1; west += step) {
      const [i, across] = [north * width + west, Math.min(step, width - 1 - west)];
      if (!(isFlood(i) || isFlood(i + across) || isFlood(i + down) || isFlood(i + down + across))) continue;
      shape.upwardQuad(vertexAt(i), vertexAt(i + across), vertexAt(i + down + across), vertexAt(i + down));
    }
  }
  return shape;
}
