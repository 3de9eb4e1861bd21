import { smoothstep } from '../../terrain/exact-math.ts';
import { blur } from '../blur.ts';
import { drain } from './drain.ts';
import { routeFlow } from './flow.ts';
import type { Plan } from './plan.ts';
import { alongEdge, NOWHERE, RUNS, type Rung, stepsOfFacets } from './rung.ts';

/** The deposit under the largest rivers at most, as a share of the relief. Narrow valleys hold less. */
const THICKNESS = 0.06;
/** A river that drains a square of this share of the valley size is half grown. */
const RIVER = 0.3;
/** The slope of a fan, as a share of the relief over the extent. */
const FAN = 0.75;
/** The share of the relief over which deposits feather out against the rock. */
const FEATHER = 0.005;
/** Some of the buried ground shows through, as it does in settled sediment. */
const COVER = 0.85;

/** The surface of the deposits: it lies over the rivers' beds and runs on, nearly level, under the valleys' sides. */
export function sedimentLevels(plan: Plan, rung: Rung): Float32Array {
  const { width, spacing, heights, order, facets, turns, area } = rung;
  const { base, relief, silted } = plan;
  drain(rung, 0.7);
  routeFlow(rung);
  const { sides, corners } = stepsOfFacets(width);
  const thickness = THICKNESS * relief * plan.sediment * Math.min(1, (6 * plan.valley) / plan.extent);
  const side = (RIVER * plan.valley) / spacing;
  const fan = (FAN * relief * spacing) / plan.extent;
  const levels = new Float32Array(heights.length);
  for (let k = order.length - 1; k >= 0; k--) {
    const i = order[k];
    if (facets[i] === NOWHERE) {
      levels[i] = Math.max(heights[i], silted[i]);
      continue;
    }
    const straight = i + sides[facets[i]];
    const turned = i + corners[facets[i]];
    const below = Math.max(base, levels[straight] + ((levels[turned] - levels[straight]) * turns[i]) / 255);
    const grown = area[i] / (area[i] + side * side);
    const rise = fan * RUNS[turns[i]];
    // Small streams and steep ones keep their beds clean.
    const bed = heights[i] + thickness * (2 * grown - 0.6) - 2 * (heights[i] - heights[straight]);
    const lowest = below + rise * (0.4 - 0.36 * Math.sqrt(grown));
    levels[i] = Math.max(lowest, Math.min(bed, Math.max(heights[i], below) + rise));
  }
  alongEdge(rung, (i, inside) => {
    levels[i] = Math.min(levels[i], levels[inside]);
  });
  blur(rung, levels, spacing, 1);
  evenPlains(rung, levels);
  return levels;
}

/** Smooths away the steps between the deposits of neighbouring rivers, where they meet in a plain. */
function evenPlains(rung: Rung, levels: Float32Array): void {
  const weights = levels.map((level, i) => +(level > rung.heights[i]));
  const sums = levels.map((level, i) => level * weights[i]);
  for (const values of [weights, sums]) blur(rung, values, 3 * rung.spacing, 2);
  for (let i = 0; i < levels.length; i++) {
    if (weights[i] > 0.3) levels[i] += (sums[i] / weights[i] - levels[i]) * smoothstep(0.3, 0.7, weights[i]);
  }
}

/** Buries the land under `levels`, which then hold how well each sample is covered, from 0 to 1. */
export function bury({ base, relief, sediment }: Plan, { ground, heights }: Rung, levels: Float32Array): void {
  const feather = FEATHER * relief;
  const amount = Math.min(1, 5 * sediment);
  for (let i = 0; i < heights.length; i++) {
    const over = levels[i] - heights[i];
    levels[i] = 0;
    if (over <= -feather || ground[i] < base) continue;
    const cover = over < feather ? (over + feather) / (2 * feather) : 1;
    heights[i] += (over < feather ? feather * cover * cover : over) * COVER * amount;
    levels[i] = cover * amount;
  }
}
