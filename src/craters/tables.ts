// What depends only on the distance, or only on the bearing, is tabulated once for each crater.
import { lerp } from '../terrain/exact-math.ts';
import { compass } from './bearing.ts';
import { type CraterForm, REACH } from './form.ts';
import { erased, levelled, type Site } from './site.ts';

const FEWEST_STEPS = 32;
const MOST_STEPS = 1024;
const compasses = new Map<number, ReturnType<typeof compass>>();

/** A row for each step of distance: erased, levelled, height, rays, the two sets of terraces, hummocks. */
export const RING = 7;
/** A row for each step of bearing: 1 / outline, rays, slump. */
export const SPOKE = 3;

export const tables = {
  rings: new Float64Array(RING * (MOST_STEPS + 2)),
  spokes: new Float64Array(SPOKE * (MOST_STEPS + 2)),
};

/** Fills the tables finely enough for a crater of `radius` samples, and gives the number of steps in each. */
export function tabulate(form: CraterForm, site: Site, level: boolean, radius: number): number {
  const { rings, spokes } = tables;
  let steps = FEWEST_STEPS;
  while (steps < MOST_STEPS && steps < 8 * radius) steps *= 2;
  const directions = compasses.get(steps) ?? compass(steps);
  compasses.set(steps, directions);
  for (let step = 0; step <= steps; step++) {
    const r = (REACH * step) / steps;
    const cavity = form.cavity(r);
    const ring = RING * step;
    rings[ring] = erased(r);
    rings[ring + 1] = level ? lerp(levelled(r), 1, cavity) : 0;
    rings[ring + 2] = form.blanket(r) + form.peak(r) - (form.depth + site.sinking) * cavity;
    rings[ring + 3] = form.relief(r);
    rings[ring + 4] = form.complexity > 0 ? form.terraces(r, 0) : 0;
    rings[ring + 5] = form.complexity > 0 ? form.terraces(r, 1) : 0;
    rings[ring + 6] = form.hummocks(r);

    const { east, south } = directions[step];
    const spoke = SPOKE * step;
    spokes[spoke] = 1 / form.outline(east, south);
    spokes[spoke + 1] = form.rays(east, south);
    spokes[spoke + 2] = form.complexity > 0 ? form.slump(east, south) : 0;
  }
  return steps;
}
