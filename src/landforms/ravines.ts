// The ravines and chutes that water and rockfall wear down a mountainside, through its beds and its scree.
import { widen } from '../erosion/gullies.ts';
import { blurPlane } from '../kernels/blur.ts';
import { newFlow, openPits, routeFlow } from '../kernels/flow.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import { copyOf, differenceOf, newPlane, type Plane, withEdgesRepeated, withMargins } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { longerExtent, regrid } from '../terrain/heightfield.ts';
import { hash } from '../terrain/random.ts';

/**
 * Each order is cut on a grid of its own, with `perBed` cells to the thickest bed. A stream starts where the root of its runoff
 * passes `head`, and cuts at most `depth` cells' fall. Slopes wear back by `retreat` cells, which leaves ribs. Cuts fade
 * out on slopes under `steep`.
 */
const ORDERS = [
  { perBed: 4, head: 2.5, depth: 2.2, retreat: 0, steep: 0.45 },
  { perBed: 8, head: 2.4, depth: 1.4, retreat: 0.2, steep: 0.3 },
  { perBed: 16, head: 2, depth: 0.9, retreat: 0.6, steep: 0.2 },
];
/** A finer grid would cost more time and memory than its ravines are worth. */
const MOST_CELLS = 2048;
const FEWEST_CELLS = 8;
/** How far the runoff varies, which spares some slopes. */
const PATCHINESS = 1.5;
const NO_SEA = [-1e30, 1] as const;

export interface Ravines {
  /** Of the thickest bed. */
  thickness: number;
  /** 1 for the usual depth. */
  strength: number;
  /** Rise over run of the ground round about, on any grid. Ravines keep off plains. */
  slopes: Plane;
  seed: number;
}

/** Cuts one order of ravines, if the ground's grid can show it. `spare` is a plane like `ground` to work in. */
export function cutRavines(ground: Plane, spare: Plane, order: number, ravines: Ravines): void {
  const { thickness, strength } = ravines;
  const { perBed, head, depth, retreat, steep } = ORDERS[order];
  const cells = Math.ceil((perBed * longerExtent(ground)) / thickness);
  const mostCells = Math.min(MOST_CELLS, Math.max(ground.width, ground.height) - 1);
  if (strength === 0 || cells < FEWEST_CELLS || cells > mostCells) return;
  withScratch(() => {
    const grid = regrid(ground, cells);
    const { width, height, spacing } = grid;
    const seed = hash(ravines.seed, order);
    const [east, south] = [0, 1].map((k) => noisePlane(grid, hash(seed, k), { scale: 5 * spacing, octaves: 1 }));
    const [heights, work, slopes] = [newPlane(grid), resamplePlane(ground, grid), resamplePlane(ravines.slopes, grid)];
    const bumps = copyOf(east);
    // Among bumps, streams wander and join. Only their cuts are kept, so the bumps do not show.
    kernels().roughen(heights.at, withMargins(work), bumps.at, slopes.at, width, height, spacing, 0, 0);
    openPits(heights, { neighbours: 8, lowest: NO_SEA[0], wide: 16, deep: 0.6 * spacing, most: 200 }, work);

    const patches = noisePlane(ravines.slopes, hash(seed, 2), { scale: 5 * thickness, octaves: 2, roughness: 0.7 });
    kernels().runoffOf(patches.at, patches.width, patches.height, PATCHINESS);
    const flow = routeFlow(heights, seed, newFlow(grid), { rain: resamplePlane(patches, grid, work) });
    const law = [head, 0.25, strength * depth, 0.15 * spacing, strength * retreat, ...NO_SEA] as const;
    kernels().gullyPower(flow.runs.at, flow.slopes.at, flow.area.at, heights.at, width, height, ...law);
    kernels().incise(withMargins(copyOf(heights, work)), flow.runs.at, 0, flow.steps.at, flow.order, flow.orderEnd);
    const wide = widen([differenceOf(heights, work, work), heights], flow.slopes, 0.45, 0.02);
    kernels().warp(work.at, withEdgesRepeated(wide), south.at, east.at, width, height, 1.2);

    const mean = blurPlane(copyOf(work, heights), 6 * spacing, 1);
    kernels().findBrows(work.at, mean.at, slopes.at, width, height, steep);
    kernels().cutFromBrows(ground.at, resamplePlane(work, ground, spare).at, ground.width, ground.height);
  });
}
