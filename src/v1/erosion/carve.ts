import { alongEdge, NOWHERE, RUNS, type Rung, stepsOfFacets } from './rung.ts';

export interface Carving {
  /** How fast a stream from one sample cuts. */
  rate: number;
  /** The area in samples under which water runs as a sheet and wears slopes back evenly. */
  sheet: number;
  /** How much faster a stream cuts toward a corner. It offsets the grid's own liking for some bearings. */
  slant: number;
  /** How much steeper slopes stand toward a corner, or faces a few cells wide would turn to the grid's axes. */
  brace: number;
  /** Rise over run. */
  talus: number;
  /** The most that a slope over the talus drops in one step, in metres. */
  slump: number;
  /** Nothing is cut under this height. */
  base: number;
}

/** The area in samples over which a stream cuts no faster. */
const LARGEST = 400;
/** The share of a slope's excess over the talus that comes down in one step. */
const CRUMBLE = 0.6;

/**
 * One implicit step of the stream-power law, from the outlets up (Braun and Willett 2013). `softness` is about 1; soft
 * rock is cut faster and stands less steeply. Afterwards `area` holds the height that each sample lost.
 */
export function carve(
  rung: Rung,
  softness: Float32Array,
  { rate, sheet, slant, brace, talus, slump, base }: Carving,
): void {
  const { width, spacing, heights, order, facets, turns, area } = rung;
  const { sides, corners } = stepsOfFacets(width);
  const rates = RUNS.map((run) => (rate * (1 + (run - 1) * slant)) / run);
  const rises = RUNS.map((run) => talus * spacing * (1 + (run - 1) * (1 + brace)));
  for (let k = order.length - 1; k >= 0; k--) {
    const i = order[k];
    const facet = facets[i];
    if (facet === NOWHERE) {
      area[i] = 0;
      continue;
    }
    const turn = turns[i];
    const here = heights[i];
    const soft = softness[i];
    const wear = 1 - 1 / (1 + rates[turn] * soft * Math.sqrt(Math.min(area[i], LARGEST) + sheet));
    const side = heights[i + sides[facet]];
    const below = side + (heights[i + corners[facet]] - side) * turn * (1 / 255);
    const drop = here - (below > base ? below : base);
    const excess = (drop - drop * wear - rises[turn] * (1.3 - 0.3 * soft)) * CRUMBLE;
    // The excess held between 0 and `slump`, without a branch.
    const lost = drop * wear + (Math.abs(excess) - Math.abs(excess - slump) + slump) / 2;
    heights[i] = here - lost;
    area[i] = lost;
  }
  alongEdge(rung, (i, inside) => {
    area[i] = area[inside];
    heights[i] -= area[i];
  });
}
