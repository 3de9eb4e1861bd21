// Stand-ins for what is scattered: a few dozen triangles each, 1 high, with their foot at the origin.
import { type Colour, linear, mixed } from '../../../look/colours.ts';
import type { ModelName } from '../../../look/models.ts';
import type { Palette } from '../../../look/palettes.ts';
import { Shape } from './shape.ts';

/** A piece of one colour. */
export interface Part {
  name: string;
  colour: Colour;
  shape: Shape;
}

type Point = [number, number];

const H = Math.sqrt(3) / 2;
/** Outlines seen from above, anticlockwise: east and north. */
const HEXAGON: Point[] = [
  [1, 0],
  [0.5, H],
  [-0.5, H],
  [-1, 0],
  [-0.5, -H],
  [0.5, -H],
];
const SQUARE: Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
const CRAG: Point[] = [
  [1, 0.1],
  [0.45, 0.8],
  [-0.4, 0.7],
  [-0.95, -0.05],
  [-0.55, -0.65],
  [0.5, -0.75],
];

const [BARK, TIMBER] = [0x59503f, 0x8a7355];

/** Each reaches below its foot, so that it does not hang over a slope. */
export function partsOf(model: ModelName, { forest, lush, rock }: Palette): Part[] {
  const part = (name: string, colour: Colour, outline: Point[], ...rings: Point[]): Part => ({
    name,
    colour,
    shape: solid(outline, rings),
  });
  const trunk = part('bark', linear(BARK), HEXAGON, [0.03, -0.06], [0.02, 0.35]);
  const leaves = mixed(linear(forest), linear(lush), 0.5, 1.2);
  switch (model) {
    case 'conifer':
      return [part('needles', linear(forest), HEXAGON, [0.23, 0.15], [0.09, 0.52], [0.16, 0.5], [0, 1]), trunk];
    case 'broadleaf':
      return [part('leaves', leaves, HEXAGON, [0.14, 0.24], [0.37, 0.46], [0.3, 0.8], [0, 1]), trunk];
    case 'bush':
      return [part('leaves', leaves, HEXAGON, [0.3, -0.15], [0.6, 0.35], [0.42, 0.8], [0, 1])];
    case 'boulder':
      return [part('stone', linear(rock), CRAG, [0.8, -0.5], [1.1, 0.25], [0.7, 0.85], [0, 1])];
    case 'post':
      return [part('timber', linear(TIMBER), SQUARE, [0.04, -0.1], [0.04, 1])];
    case 'block':
      return [part('timber', linear(TIMBER), SQUARE, [0.6, -0.3], [0.6, 1])];
  }
}

/** A closed solid through rings of one outline, each given as its radius and its height, from the lowest up. */
function solid(outline: Point[], rings: Point[]): Shape {
  const shape = new Shape();
  const top = rings[rings.length - 1];
  const closed: Point[] = [[0, rings[0][1]], ...rings, ...(top[0] > 0 ? [[0, top[1]] as Point] : [])];
  const corners = closed.map(([radius, up]) => {
    const tip = radius === 0 ? shape.vertex(0, up, 0) : undefined;
    return outline.map(([east, north]) => tip ?? shape.vertex(radius * east, up, -radius * north));
  });
  for (const [k, above] of corners.slice(1).entries()) {
    const below = corners[k];
    for (let side = 0; side < outline.length; side++) {
      const next = (side + 1) % outline.length;
      if (below[side] !== below[next]) shape.triangles.push(below[side], below[next], above[side]);
      if (above[side] !== above[next]) shape.triangles.push(below[next], above[next], above[side]);
    }
  }
  return shape;
}
