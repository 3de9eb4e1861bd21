import type { Grid } from '../../terrain/heightfield.ts';

/** One grid of the ladder that erosion climbs from coarse to fine, with the scratch arrays that its kernels share. */
export interface Rung extends Grid {
  /** The heights before erosion. */
  ground: Float32Array;
  heights: Float32Array;
  /** 1 where water leaves: the map's edge, the sea and the floors of closed basins. */
  outlets: Uint8Array;
  /** Samples, each beside the others that it drains to in the order. */
  order: Int32Array;
  /** For each sample, the side and the corner that it drains to, as indices into `stepsAround`: side + 8 × corner. */
  facets: Uint8Array;
  /** The share of a sample's water that goes to the corner, in 255ths. */
  turns: Uint8Array;
  /** How many samples' rain passes each sample. */
  area: Float32Array;
  counts: Uint8Array;
}

/** The facet of a sample that drains nowhere. */
export const NOWHERE = 255;

export function createRung(grid: Grid, ground: Float32Array, heights: Float32Array, outlets: Uint8Array): Rung {
  const { width, height, spacing } = grid;
  const size = width * height;
  outlets.fill(1, 0, width).fill(1, size - width);
  for (let i = width; i < size; i += width) outlets.fill(1, i - 1, i + 1);
  const [facets, turns, counts] = [new Uint8Array(size), new Uint8Array(size), new Uint8Array(size)];
  const [order, area] = [new Int32Array(size), new Float32Array(size)];
  return { width, height, spacing, ground, heights, outlets, order, facets, turns, area, counts };
}

/** The eight neighbours, clockwise from the east. Sides are even and corners odd. */
export function stepsAround(width: number): Int32Array {
  return Int32Array.of(1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width);
}
