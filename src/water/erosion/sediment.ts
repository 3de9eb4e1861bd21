import { RUNS } from './carve.ts';
import { NOWHERE, type Rung, stepsAround } from './rung.ts';

export interface Silting {
  /** Metres of deposit under the largest rivers. */
  thickness: number;
  /** The area in samples that a river needs for half of that. */
  river: number;
  /** Rise over run of a fan. */
  fan: number;
  base: number;
}

/** The surface of the deposits: it lies over the rivers' beds and runs on, nearly level, under the valleys' sides. */
export function sedimentLevels(rung: Rung, { thickness, river, fan, base }: Silting): Float32Array {
  const { width, spacing, heights, order, facets, turns, area } = rung;
  const steps = stepsAround(width);
  const levels = new Float32Array(heights.length);
  for (let k = order.length - 1; k >= 0; k--) {
    const i = order[k];
    const facet = facets[i];
    const size = area[i] / (area[i] + river);
    if (facet === NOWHERE) {
      levels[i] = heights[i];
      continue;
    }
    const side = levels[i + steps[facet & 7]];
    const below = Math.max(base, side + ((levels[i + steps[facet >> 3]] - side) * turns[i]) / 255);
    const rise = fan * spacing * RUNS[turns[i]];
    const bed = heights[i] + thickness * (2 * size - 0.6);
    levels[i] = Math.max(
      below + rise * (1 - 0.9 * Math.sqrt(size)) * 0.4,
      Math.min(bed, below + rise + (heights[i] - Math.min(heights[i], below))),
    );
  }
  return levels;
}
