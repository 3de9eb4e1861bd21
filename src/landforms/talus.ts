// Cones of scree below cliffs, as a smooth surface that the rock stands through.
import { blurPlane } from '../kernels/blur.ts';
import { kernels } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import { addTo, copyOf, differenceOf, newPlane, type Plane, withEdgesRepeated } from '../kernels/plane.ts';
import { tanDegrees } from '../terrain/exact-math.ts';

const REPOSE = tanDegrees(33);
const STEEPEST = tanDegrees(36);
/** The most cells that a cone runs out from its head. */
const RUNOUT = 8;
const TRIMMED = 4;

export interface Cones {
  tops: Plane;
  /** About how deep they are, and 0 where no rock falls. */
  depths: Plane;
}

/** For cliffs about `size` high. It uses up `ground`. */
export function conesOn(
  ground: Plane,
  slopes: Plane,
  bareness: Plane,
  size: number,
  amount: number,
  seed: number,
): Cones {
  const { width, height, spacing } = ground;
  const depth = 0.11 * size * amount + 1e-9;
  blurPlane(ground, 0.06 * size, 1);
  const [shed, limits] = [newPlane(ground), newPlane(ground)];
  kernels().findCliffs(shed.at, limits.at, slopes.at, bareness.at, width, height, 3 * depth);
  blurPlane(shed, 0.4 * size, 1);
  const tops = noisePlane(ground, seed, { scale: 0.7 * size, octaves: 1 });
  const spare = blurPlane(copyOf(ground), 0.25 * size, 1);
  kernels().heapScree(tops.at, limits.at, shed.at, ground.at, spare.at, width, height, depth);
  for (let run = 0; run < Math.min(RUNOUT, (1.1 * size) / spacing); run += 2) {
    kernels().spreadScree(spare.at, withEdgesRepeated(tops), limits.at, width, height, REPOSE * spacing);
    kernels().spreadScree(tops.at, withEdgesRepeated(spare), limits.at, width, height, REPOSE * spacing);
  }
  const depths = addTo(differenceOf(tops, ground, limits), shed, 0.12 * depth);
  for (let run = 0; run < TRIMMED; run += 2) {
    kernels().trimScree(spare.at, withEdgesRepeated(tops), width, height, STEEPEST * spacing);
    kernels().trimScree(tops.at, withEdgesRepeated(spare), width, height, STEEPEST * spacing);
  }
  return { tops: blurPlane(tops, 0.05 * size), depths: blurPlane(depths, 0.05 * size, 1) };
}
