import type { Grid } from '../../terrain/heightfield.ts';

/** One grid of the ladder that erosion climbs from coarse to fine, with the scratch arrays that its kernels share. */
export interface Rung extends Grid {
  /** The heights before erosion. */
  ground: Float32Array;
  heights: Float32Array;
  /** Where water leaves: EDGE, SINK or else 0. */
  outlets: Uint8Array;
  /** The samples in the order of the flow. */
  order: Int32Array;
  /** For each sample, the side and the corner that it drains to, as the bits below. */
  facets: Uint8Array;
  /** The share of a sample's water that goes to the corner, in 255ths. */
  turns: Uint8Array;
  /** How many samples' rain passes each sample. */
  area: Float32Array;
  counts: Uint8Array;
  /** Holds one smooth field after another, enlarged to this grid. */
  spare: Float32Array;
}

/** An outlet on the map's edge, which wears down with the land beside it. */
export const EDGE = 1;
/** An outlet that keeps its height: the sea bed, or the floor of a closed basin. */
export const SINK = 2;

// The bits of a facet. Without them, the side is east and the corner south-east.
const UPRIGHT = 1;
export const WEST = 2;
export const NORTH = 4;
export const ONLY_SIDE = 8;
export const ONLY_CORNER = 16;
/** The facet of a sample that drains nowhere. */
export const NOWHERE = 255;

/** The distance in cells to where a flow meets the line between its side and its corner, by its turn. */
export const RUNS = Float64Array.from({ length: 256 }, (_, turn) => Math.sqrt(1 + (turn * turn) / (255 * 255)));

/** `outlets` holds the sinks, and gains the edge. */
export function createRung(
  grid: Grid,
  ground: Float32Array,
  heights: Float32Array,
  outlets: Uint8Array,
  spare: Float32Array = new Float32Array(heights.length),
): Rung {
  const { width, height, spacing } = grid;
  const size = width * height;
  alongEdge(grid, (i) => {
    outlets[i] ||= EDGE;
  });
  const [facets, turns, counts] = [new Uint8Array(size), new Uint8Array(size), new Uint8Array(size)];
  const [order, area] = [new Int32Array(size), new Float32Array(size)];
  return { width, height, spacing, ground, heights, outlets, order, facets, turns, area, counts, spare };
}

/** Visits each sample on the map's edge, with the one inside it. The corners come after their neighbours. */
export function alongEdge({ width, height }: Grid, visit: (i: number, inside: number) => void): void {
  const lastRow = (height - 1) * width;
  for (let row = width; row < lastRow; row += width) {
    visit(row, row + 1);
    visit(row + width - 1, row + width - 2);
  }
  for (let x = 0; x < width; x++) {
    visit(x, x + width);
    visit(lastRow + x, lastRow + x - width);
  }
}

/** For each facet, the steps to the two samples that it drains to. They are the same if one gets all the water. */
export function stepsOfFacets(width: number): { sides: Int32Array; corners: Int32Array } {
  const [sides, corners] = [new Int32Array(2 * ONLY_CORNER), new Int32Array(2 * ONLY_CORNER)];
  for (let facet = 0; facet < sides.length; facet++) {
    const across = facet & WEST ? -1 : 1;
    const down = facet & NORTH ? -width : width;
    const side = facet & UPRIGHT ? down : across;
    sides[facet] = facet & ONLY_CORNER ? across + down : side;
    corners[facet] = facet & ONLY_SIDE ? side : across + down;
  }
  return { sides, corners };
}

/** Rise over run at each sample. */
export function slopesOf(grid: Grid, heights: Float32Array): Float32Array {
  const { width, spacing } = grid;
  const slopes = new Float32Array(heights.length);
  for (let i = width; i < heights.length - width; i++) {
    const east = heights[i + 1] - heights[i - 1];
    const south = heights[i + width] - heights[i - width];
    slopes[i] = Math.sqrt(east * east + south * south) / (2 * spacing);
  }
  alongEdge(grid, (i, inside) => {
    slopes[i] = slopes[inside];
  });
  return slopes;
}
