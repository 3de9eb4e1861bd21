// Stream-power erosion from coarse to fine. All that could tip a river's course happens on the sketch or coarser, so
// a finer land only adds rungs and keeps the same valleys.
import { smoothstep } from '../../terrain/exact-math.ts';
import { addInto, type Grid, type Heightfield, regrid } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { hash } from '../../terrain/random.ts';
import { resample } from '../resample.ts';
import { drain } from './drain.ts';
import { climb, fineGrids, groundsOn, rungOn } from './ladder.ts';
import { creep, creepOf } from './lowlands.ts';
import { type ErosionOptions, type Plan, planErosion } from './plan.ts';
import type { Rung } from './rung.ts';
import { bury, sedimentLevels } from './sediment.ts';
import { stretchInto } from './stretch.ts';
import { type Wear, wearCoarse, wearFine } from './wear.ts';

const BROAD: Wear = {
  passes: 9,
  lots: 9,
  rate: 0.17,
  slant: 0.7,
  brace: 0.45,
  slump: 3,
  sheet: 0.04,
  spread: Infinity,
};
const SKETCH: Wear = { passes: 5, lots: 5, rate: 0.14, slant: -0.35, brace: 0.45, slump: 3, sheet: 0.03, spread: 6 };
const FIRST_FINE: Wear = { passes: 3, lots: 1, rate: 0.13, slant: -0.1, brace: 0.03, slump: 1, sheet: 0.02, spread: 3 };
/** The fine rungs in turn; the last goes for any further ones. The default size and the largest have to be quick. */
const FINER: Wear[] = [
  FIRST_FINE,
  { ...FIRST_FINE, passes: 1, lots: 0, rate: 0.18 },
  { ...FIRST_FINE, passes: 2, lots: 0, rate: 0.09, slant: 0 },
  { ...FIRST_FINE, passes: 1, lots: 0, rate: 0.18, slant: 0.2 },
];

/** The last hollows are mostly filled, since a cut one sample wide would show. */
const LAST_FILL = 0.9;
/** Under this depth, the whole change fades away. */
const FAINT = 0.15;

/** Erodes `land` in place, given the same ground on a small grid, and returns the cover of sediment from 0 to 1. */
export function erode(
  land: Land,
  coarse: Heightfield,
  options: ErosionOptions,
  seed: number,
  progress: (done: number) => void,
): Float32Array {
  const plan = planErosion(coarse, land.seaLevel, options, seed);
  if (plan.relief === 0 || plan.depth === 0) return new Float32Array(land.heights.length);
  const { sketch } = plan;
  let rung = erodeSketch(plan);
  const creeping = creepOf(plan, rung);
  creep(plan, rung, creeping);
  const levels = sedimentLevels(plan, rung);

  const grids = fineGrids(sketch, land);
  const grounds = groundsOn(grids, land);
  for (const [index, grid] of grids.entries()) {
    const share = (grid.width * grid.height) / land.heights.length;
    rung = climb(plan, rung, grid, grounds[index], hash(seed, grid.width));
    progress(0.35 * share);
    wearFine(plan, rung, FINER[Math.min(index, FINER.length - 1)], hash(seed, -grid.width));
    creep(plan, rung, stretchInto(rung.spare, creeping, sketch, grid));
    progress(0.75 * share);
  }
  if (grids.length === 0) {
    const heights = resample(
      rung.heights.map((height, i) => height - coarse.heights[i]),
      sketch,
      land,
    );
    addInto(heights, land.heights);
    rung = rungOn(plan, land, land.heights, heights);
  }

  const sediment = resample(levels, sketch, land);
  bury(plan, rung, sediment);
  drain(rung, LAST_FILL);
  keepChange(plan, rung, sediment);
  return sediment;
}

function erodeSketch(plan: Plan): Rung {
  const { sketch, seed } = plan;
  const cells = Math.max(sketch.width, sketch.height) - 1;
  const ladder: [Grid, Wear][] = [
    [regrid(sketch, cells / 4), BROAD],
    [regrid(sketch, cells / 2), BROAD],
    [sketch, SKETCH],
  ];
  // Valleys that take up much of the map need one rung more.
  const broadest = smoothstep(0.19, 0.45, plan.valley / plan.extent);
  if (broadest > 0) ladder.unshift([regrid(sketch, cells / 8), { ...BROAD, rate: BROAD.rate * broadest }]);
  let rung: Rung | undefined;
  for (const [grid, wear] of ladder) {
    const ground = resample(sketch.heights, sketch, grid);
    const stream = hash(seed, Math.max(grid.width, grid.height));
    rung = rung ? climb(plan, rung, grid, ground, stream) : rungOn(plan, grid, ground, ground.slice());
    wearCoarse(plan, rung, wear, hash(stream, 0));
  }
  return rung as Rung;
}

/** Writes the last rung into its ground, which is the land's. The sea bed and the coast stay as they were. */
function keepChange({ base, depth }: Plan, { ground, heights }: Rung, sediment: Float32Array): void {
  const faded = Math.max(0, 1 - depth / FAINT);
  const shore = Math.fround(base + Math.abs(base) * 1e-7);
  for (let i = 0; i < ground.length; i++) {
    if (ground[i] < base) continue;
    ground[i] = Math.max(heights[i], shore) + (ground[i] - heights[i]) * faded;
    sediment[i] *= 1 - faded;
  }
}
