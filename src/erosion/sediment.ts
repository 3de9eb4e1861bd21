import { blurPlane } from '../kernels/blur.ts';
import type { Flow } from '../kernels/flow.ts';
import { kernels } from '../kernels/module.ts';
import { addTo, type Plane, scaleWithin, withEdgesRepeated } from '../kernels/plane.ts';
import type { Level } from './level.ts';
import type { Setting } from './setting.ts';

/** A small stream drops its load on ground flatter than this. */
const SLACK = 0.3;

/**
 * Each sample sheds `amount` times its `source` into the streams. They drop it where they slacken, and it creeps for
 * `rounds` into fans and valley floors. Gives its depths, in one of the level's spare planes.
 */
export function laySediment(
  { valleySize }: Setting,
  level: Level,
  flow: Flow,
  source: Plane,
  amount: number,
  rounds: number,
): Plane {
  const { heights, spare } = level;
  const { width, height, spacing } = heights;
  const [depths, moved] = spare;
  const large = (0.25 * valleySize * valleySize) / (spacing * spacing);
  scaleWithin(source, amount, 0, Infinity, depths);
  kernels().dropLoad(
    depths.at,
    flow.slopes.at,
    flow.area.at,
    flow.steps.at,
    flow.order,
    flow.orderEnd,
    SLACK * spacing,
    0.3,
    large,
  );
  // A pit is left with all that reaches it, which would stand as a tower.
  blurPlane(scaleWithin(depths, 1, 0, 4 * spacing), 0.7 * spacing);
  const rock = withEdgesRepeated(heights);
  for (let round = 0; round < rounds; round++) {
    kernels().spreadSediment(moved.at, withEdgesRepeated(depths), rock, width, height);
    kernels().spreadSediment(depths.at, withEdgesRepeated(moved), rock, width, height);
  }
  addTo(heights, depths);
  return depths;
}
