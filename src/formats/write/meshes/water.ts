import type { Terrain } from '../../../terrain/land.ts';
import { UNEVEN } from '../../../water/bodies.ts';
import { lakesShape, seaShape } from './lakes.ts';
import { riversShape } from './rivers.ts';
import { Shape } from './shape.ts';

/** The most steps along a side in which the sea, lakes and floods follow their shores. */
const [SEA_STEPS, LAKE_STEPS, FLOOD_STEPS] = [128, 1024, 256];

export type WaterShapes = [name: 'sea' | 'lakes' | 'rivers' | 'floods', shape: Shape][];

/** The surfaces of the kinds of water that a terrain has, from the map's north-west corner. */
export function waterShapes(terrain: Terrain): WaterShapes {
  const cells = Math.max(terrain.width, terrain.height) - 1;
  const covered = new Uint8Array(terrain.water.length);
  const shapes: WaterShapes = [
    ['sea', seaShape(terrain, Math.ceil(cells / SEA_STEPS))],
    ['lakes', lakesShape(terrain, Math.ceil(cells / LAKE_STEPS))],
    ['rivers', riversShape(terrain, covered)],
    ['floods', floodsShape(terrain, covered, Math.ceil(cells / FLOOD_STEPS))],
  ];
  return shapes.filter(([, { triangles }]) => triangles.length > 0);
}

/** The running water that no ribbon has `covered`, draped over the ground in squares of `step` cells a side. */
function floodsShape(
  { width, height, spacing, heights, water, running, seaLevel = -Infinity }: Terrain,
  covered: Uint8Array,
  step: number,
): Shape {
  const shape = new Shape();
  if (!running) return shape;
  const isFlood = (i: number): boolean =>
    running[i] > 0 && running[i] === water[i] && !covered[i] && heights[i] + water[i] > seaLevel + UNEVEN;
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
