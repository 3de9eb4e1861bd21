// Where a place on the terrain lies in an engine, once the README's steps are done.
import type { Coordinates } from '../../formats/write/coordinates.ts';
import type { Job } from './engine.ts';

type Triple = [number, number, number];

interface Axes {
  of(east: number, south: number, up: number): Triple;
  words: string;
  /** 1 if a positive turn about the up axis is clockwise, seen from above. */
  clockwise: number;
}

export const AXES = {
  gltf: { of: (east, south, up) => [east, up, south], words: 'X east, Y up and Z south', clockwise: -1 },
  unity: { of: (east, south, up) => [east, up, -south], words: 'X east, Y up and Z north', clockwise: 1 },
  unreal: { of: (east, south, up) => [east, south, up], words: 'X east, Y south and Z up', clockwise: 1 },
  blender: { of: (east, south, up) => [east, -south, up], words: 'X east, Y north and Z up', clockwise: -1 },
} satisfies Record<string, Axes>;

export interface Frame {
  axes: Axes;
  /** In a recipe's metres, and in words. */
  origin: { x: number; y: number; height?: number; words: string };
  /** The engine's units in a metre. */
  perMetre?: number;
}

export const NORTH_WEST = { x: 0, y: 0, words: 'the north-west corner' };

/** Of the heightmap, with any padding. */
export function middleOf({ width, height, terrain: { spacing } }: Job): Frame['origin'] {
  return { x: ((width - 1) * spacing) / 2, y: ((height - 1) * spacing) / 2, words: 'the middle of the heightmap' };
}

export function coordinatesOf({ axes, origin, perMetre = 1 }: Frame): Coordinates {
  const { height: floor = 0 } = origin;
  const unit = { 1: 'metres', 100: 'centimetres' }[perMetre] ?? `units of which ${perMetre} make a metre`;
  return {
    of: ({ x, y, height }) =>
      axes.of(perMetre * (x - origin.x), perMetre * (y - origin.y), perMetre * (height - floor)),
    perMetre,
    words: `${unit}, with ${axes.words}, from ${origin.words}`,
  };
}
