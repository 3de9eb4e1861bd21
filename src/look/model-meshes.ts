// A plain mesh for each model of the scatter, with few enough triangles to stand a million times.
import { cosTurns, sinTurns } from '../terrain/exact-math.ts';
import type { ModelName } from './models.ts';
import type { Palette } from './palettes.ts';

/** One colour's worth of a model. It is 1 high with its foot at the origin: x east, y up, z south. It faces north. */
export interface ModelPart {
  name: string;
  /** sRGB, as 0xRRGGBB. */
  colour: number;
  /** Three numbers for each vertex. */
  positions: number[];
  /** Three vertices each, anticlockwise seen from outside. */
  triangles: number[];
}

type Solid = Pick<ModelPart, 'positions' | 'triangles'>;
/** A radius and a height. */
type Ring = [number, number];

const TIMBER = 0x6b5238;
const PLASTER = 0xb8ab92;

/** Each reaches a little below its foot, so that it does not float on a slope. */
export function modelParts(model: ModelName, { forest, lush, rock }: Palette): ModelPart[] {
  const part = (name: string, colour: number, solid: Solid): ModelPart => ({ name, colour, ...solid });
  const trunk = (radius: number, top: number) => part('trunk', TIMBER, lathe(3, [radius, -0.05], [0.6 * radius, top]));
  switch (model) {
    case 'conifer':
      return [
        trunk(0.025, 0.2),
        part('needles', forest, lathe(6, [0, 0.18], [0.24, 0.15], [0.09, 0.55], [0.15, 0.52], [0, 1])),
      ];
    case 'broadleaf':
      return [trunk(0.04, 0.35), part('leaves', lush, lathe(6, [0, 0.22], [0.36, 0.42], [0.3, 0.8], [0, 1]))];
    case 'bush':
      return [part('leaves', lush, lathe(6, [0.3, -0.15], [0.6, 0.35], [0.42, 0.8], [0, 1]))];
    case 'boulder':
      return [part('stone', rock, lathe(5, [0, -0.6], [1.2, 0], [0.85, 0.7], [0, 1]))];
    case 'post':
      return [part('timber', TIMBER, lathe(4, [0.07, -0.1], [0.07, 0.95], [0, 1]))];
    case 'block':
      return [part('walls', PLASTER, lathe(4, [0.85, -0.4], [0.85, 0.75], [0, 1]))];
  }
}

/** Rings of `sides` corners, from the lowest up, with a flat side to the north. A radius of 0 closes an end. */
function lathe(sides: number, ...rings: Ring[]): Solid {
  const positions: number[] = [];
  const corners = rings.map(([radius, height]) => {
    const first = positions.length / 3;
    const count = radius > 0 ? sides : 1;
    for (let side = 0; side < count; side++) {
      const turns = (side + 0.5) / sides;
      positions.push(radius * sinTurns(turns), height, -radius * cosTurns(turns));
    }
    return (side: number): number => first + (side % count);
  });
  const triangles = corners.slice(1).flatMap((above, ring) =>
    Array.from({ length: sides }, (_, side) => [
      [corners[ring](side), above(side), above(side + 1)],
      [corners[ring](side), above(side + 1), corners[ring](side + 1)],
    ]).flat(),
  );
  return { positions, triangles: triangles.filter((three) => new Set(three).size === 3).flat() };
}
