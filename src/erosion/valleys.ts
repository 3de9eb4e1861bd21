// The main valleys, decided on the sketch: rivers cut by the stream-power law while uplift keeps the large shapes.
import { blurPlane } from '../kernels/blur.ts';
import { type Flow, newFlow, openPits, routeFlow } from '../kernels/flow.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import {
  addTo,
  copyOf,
  differenceOf,
  filledPlane,
  newPlane,
  type Plane,
  planeOf,
  valuesOf,
  withEdgesRepeated,
  withMargins,
} from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { type Heightfield, longerExtent, regrid } from '../terrain/heightfield.ts';
import { hash } from '../terrain/random.ts';
import { type Level, type Outcome, roughen, startLevel } from './level.ts';
import { laySediment } from './sediment.ts';
import type { Setting } from './setting.ts';
import { keepSummits } from './summits.ts';

/** On the sketch's grid, in metres. */
export interface Valleys {
  change: Float32Array;
  deposits: Float32Array;
}

/** `pace` is how fast a level's rivers cut. */
export const VALLEY_LEVELS = [
  { cells: 32, rounds: 16, pace: 3 },
  { cells: 64, rounds: 16, pace: 2 },
  { cells: 128, rounds: 12, pace: 1 },
];
/** The last rounds have no uplift, which would leave steps in the rivers' beds. Rivers also widen their floors then. */
const ROUNDS_WITHOUT_UPLIFT = 2;
const ROUNDS_OF_WIDENING = 4;
/** The share of the lost height that uplift gives back. */
const UPLIFT = 0.8;
/** The share of its slope that ground steeper than the talus keeps in each round. */
const STEEP_STAYS = 0.85;
/** The least share of the map that a closed basin covers. */
const WIDE_BASIN = 0.003;

/** Makes a change of the sketch obey the map's rules. */
type KeepRules = (change: Float32Array) => Float32Array;

export function carveValleys(sketch: Heightfield, setting: Setting, keepRules?: KeepRules): Valleys {
  return withScratch(() => {
    const ground = planeOf(sketch, sketch.heights);
    const deposits = filledPlane(sketch, 0);
    let below: Outcome = { input: ground, change: deposits };
    for (const [index, { cells }] of VALLEY_LEVELS.entries()) {
      const isLast = index === VALLEY_LEVELS.length - 1;
      const input = isLast ? ground : resamplePlane(ground, regrid(sketch, cells));
      const level = startLevel(setting, index, input, newPlane(input), 1.4, index > 0 ? below : undefined);
      const flow = newFlow(input);
      if (level.activity > 0) carveLevel(setting, level, flow, index, isLast ? keepRules : undefined);
      for (let k = 0; isLast && level.activity > 0 && k < 2; k++) {
        drainAndRoute(setting, level, flow, -1 - k);
        // Steep ground sheds the most.
        const shed = (0.01 * level.activity * setting.sediment * setting.valleySize) / input.spacing;
        addTo(deposits, laySediment(setting, level, flow, flow.slopes, shed, 10));
      }
      below = { input, change: differenceOf(level.heights, input) };
    }
    return { change: valuesOf(below.change), deposits: valuesOf(deposits) };
  });
}

function carveLevel(setting: Setting, level: Level, flow: Flow, index: number, keepRules?: KeepRules): void {
  const { valleySize, depth, steepest, sea, fade } = setting;
  const { input, heights, spare, activity } = level;
  const { width, height, spacing } = heights;
  const { rounds, pace } = VALLEY_LEVELS[index];
  const isLast = index === VALLEY_LEVELS.length - 1;
  const hardness = noisePlane(input, hash(setting.seed, 99), {
    scale: 1.5 * valleySize,
    octaves: index + 1,
    roughness: 0.75,
  });
  kernels().hardnessOf(hardness.at, width, height, setting.variety);
  const rate = (activity * pace * depth * longerExtent(input)) / (41 * valleySize);
  const law = [
    rate,
    (0.4 * spacing) / valleySize,
    steepest * spacing,
    1 - activity * (1 - STEEP_STAYS),
    sea,
    fade,
  ] as const;

  const ceilings = ceilingsOf(input, setting);

  roughen(setting, level, 1.2);
  for (let left = rounds - 1; left >= 0; left--) {
    // Valleys that are joined to their images between rounds are cut on through the joins.
    if (keepRules && left % 2 === 1) {
      const change = keepRules(valuesOf(differenceOf(heights, input, spare[0])));
      addTo(copyOf(input, heights), planeOf(input, change));
    }
    drainAndRoute(setting, level, flow, left);
    if (isLast && left < ROUNDS_OF_WIDENING) widenRivers(flow.area, spare[0], valleySize);
    kernels().valleyPower(flow.runs.at, flow.slopes.at, flow.area.at, hardness.at, heights.at, width, height, ...law);
    kernels().incise(heights.at, flow.runs.at, flow.slopes.at, flow.steps.at, flow.order, flow.orderEnd);
    if (isLast && left < ROUNDS_WITHOUT_UPLIFT) continue;
    const uplift = blurPlane(differenceOf(input, heights, spare[0]), 0.8 * valleySize);
    kernels().lift(heights.at, uplift.at, ceilings.at, width, height, UPLIFT);
    if (!isLast || left > ROUNDS_WITHOUT_UPLIFT) continue;
    const blurred = blurPlane(copyOf(heights, spare[0]), valleySize / 12);
    const roundness = 1 - setting.sharpness;
    kernels().roundRidges(heights.at, blurred.at, hardness.at, width, height, 2 * activity * roundness * roundness);
    keepSummits(heights, input, valleySize, spare, 0);
  }
}

/** How high uplift may raise each place: a spur may stand out from a slope, but a plain beside it stays a plain. */
function ceilingsOf(input: Plane, { valleySize, sea }: Setting): Plane {
  const slopes = newPlane(input);
  kernels().measureSlopes(slopes.at, withMargins(input), input.width, input.height);
  blurPlane(slopes, valleySize / 4);
  kernels().ceilingsOf(slopes.at, input.at, input.width, input.height, (0.4 * valleySize) / input.spacing, sea);
  return slopes;
}

function drainAndRoute(
  { sea, basinDepth, baseLevel }: Setting,
  { input, heights, spare, seed }: Level,
  flow: Flow,
  round: number,
): void {
  const samples = heights.width * heights.height;
  openPits(
    heights,
    { neighbours: 8, lowest: sea, wide: WIDE_BASIN * samples, deep: basinDepth, most: samples },
    spare[0],
  );
  routeFlow(heights, hash(seed, round + 10), flow, { edges: input, floor: baseLevel });
}

/** The samples beside a large river cut as it does, which gives its valley a floor. */
function widenRivers(area: Plane, spare: Plane, valleySize: number): void {
  const { width, height, spacing } = area;
  const toll = (0.3 * valleySize * valleySize) / (spacing * spacing);
  kernels().widenRivers(spare.at, withEdgesRepeated(area), width, height, toll, 0.5);
  kernels().widenRivers(area.at, withEdgesRepeated(spare), width, height, toll, 0.5);
}
