import { NOWHERE, type Rung, stepsAround } from './rung.ts';

/** The distance in cells to where a flow meets the line between its side and its corner, by its turn. */
export const RUNS = Float64Array.from({ length: 256 }, (_, turn) => Math.sqrt(1 + (turn * turn) / 65025));

export interface Carving {
  /** How fast a stream from one sample cuts. */
  rate: number;
  /** The area in samples under which water runs as a sheet and wears slopes back evenly. */
  sheet: number;
  /** The area in samples over which a stream cuts no faster. */
  most: number;
  /** Rise over run. */
  talus: number;
  /** Nothing is cut under this height. */
  base: number;
}

/** One implicit step of the stream-power law, from the outlets up. `softness` scales the rate, about 1. */
export function carve(rung: Rung, softness: Float32Array, { rate, sheet, most, talus, base }: Carving): void {
  const { width, spacing, heights, order, facets, turns, area } = rung;
  const steps = stepsAround(width);
  const rise = talus * spacing;
  for (let k = order.length - 1; k >= 0; k--) {
    const i = order[k];
    const facet = facets[i];
    if (facet === NOWHERE) continue;
    const side = heights[i + steps[facet & 7]];
    const below = Math.max(base, side + ((heights[i + steps[facet >> 3]] - side) * turns[i]) / 255);
    const run = RUNS[turns[i]];
    const power = rate * softness[i] * Math.sqrt(Math.min(area[i], most) + sheet);
    const drop = ((heights[i] - below) * run) / (run + power);
    const steepest = rise * run * (1.3 - 0.3 * softness[i]);
    heights[i] = below + (drop > steepest ? steepest + (drop - steepest) * 0.4 : drop);
  }
}
