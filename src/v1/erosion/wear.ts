// The erosion of one rung: rivers cut down, and the land rises by what its surroundings lost.

import { smoothstep } from '../../terrain/exact-math.ts';
import { regrid } from '../../terrain/heightfield.ts';
import { hash } from '../../terrain/random.ts';
import { blur } from '../blur.ts';
import { resample } from '../resample.ts';
import { type Carving, carve } from './carve.ts';
import { drain } from './drain.ts';
import { routeFlow } from './flow.ts';
import type { Plan } from './plan.ts';
import { type Rung, SINK, slopesOf } from './rung.ts';
import { stretchInto } from './stretch.ts';
import { latticeNoise } from './warp.ts';

/** How one rung is worn, mostly as in `Carving`. `rate` is for a middling depth, and `slump` in rises of a cell. */
export interface Wear {
  passes: number;
  /** How many of the passes, from the first, route the water by lot. */
  lots: number;
  rate: number;
  slant: number;
  brace: number;
  slump: number;
  /** The length of slope over which water runs as a sheet, as a share of the valley size. */
  sheet: number;
  /** The widest that uplift spreads, in cells. Wider shapes stay as the rungs below left them. */
  spread: number;
}

/** The share of the lost height that uplift gives back. */
const UPLIFT = 0.9;
/** How wide it spreads, as a share of the valley size. */
const SPREAD = 0.45;
/** The most samples that a sheet covers, so that the finest rungs still cut rills. */
const WIDEST_SHEET = 8;
/** The height of the bumps that make rivers wind and branch, in rises of a cell. */
const BUMPS = 0.55;
/** The share of a hollow that is filled rather than cut open. */
const FILL = 0.4;

/** For the sketch and coarser, where the rivers find their courses. */
export function wearCoarse(plan: Plan, rung: Rung, wear: Wear, seed: number): void {
  const { ground, heights, outlets, area: lost } = rung;
  const { sketch, base } = plan;
  const softness = resample(plan.softness, sketch, rung);
  const rims = resample(plan.rims, sketch, rung);
  const radius = upliftRadius(plan, rung, wear);
  // The sea loses nothing, and must not thin the uplift of the coasts.
  const dry = ground.map((height) => +(height >= base));
  blur(rung, dry, radius, 2);
  roughen(rung, BUMPS * presence(plan, rung), hash(seed, -1));
  for (let pass = 0; pass < wear.passes; pass++) {
    if (pass % 3 === 0) drain(rung, FILL);
    routeFlow(rung, pass < wear.lots ? hash(seed, pass) : undefined);
    carve(rung, softness, carvingOf(plan, rung, wear));
    // One round would spread the uplift in a cross.
    blur(rung, lost, radius, 2);
    for (let i = 0; i < heights.length; i++) {
      const most = 0.5 * (heights[i] - base) + 0.1 * (ground[i] - base);
      const lifted = heights[i] + Math.min((lost[i] * UPLIFT) / Math.max(0.3, dry[i]), most);
      heights[i] = outlets[i] === SINK ? ground[i] : Math.max(base, rims[i], lifted);
    }
  }
}

/** For the finer rungs, which sharpen the ridges and cut gullies in their sides. */
export function wearFine(plan: Plan, rung: Rung, wear: Wear, seed: number): void {
  const halved = plan.softness.map((value) => (1 + value) / 2);
  const softness = stretchInto(rung.spare, halved, plan.sketch, rung);
  for (let pass = 0; pass < wear.passes; pass++) {
    // Lots start the gullies, and shared water then smooths their sides.
    routeFlow(rung, pass < wear.lots ? hash(seed, pass) : undefined);
    carve(rung, softness, carvingOf(plan, rung, wear));
    blur(rung, rung.area, upliftRadius(plan, rung, wear), 1);
    uplift(rung, plan.base);
  }
}

function uplift({ ground, heights, outlets, area: lost }: Rung, base: number): void {
  for (let i = 0; i < heights.length; i++) {
    const lift = lost[i] * UPLIFT;
    const above = heights[i] - base;
    if (outlets[i] === SINK) heights[i] = ground[i];
    else heights[i] += lift < above ? lift : Math.abs(above);
  }
}

/** From 1 down to 0 on a rung whose cells are as wide as the valleys. */
function presence({ valley }: Plan, { spacing }: Rung): number {
  return smoothstep(1, 5, valley / spacing);
}

function upliftRadius({ valley }: Plan, { spacing }: Rung, { spread }: Wear): number {
  return Math.min(SPREAD * valley, spread * spacing);
}

function carvingOf(plan: Plan, rung: Rung, wear: Wear): Carving {
  const { depth, valley, talus, base } = plan;
  const length = (wear.sheet * valley) / rung.spacing;
  const sheet = Math.min(length * length, WIDEST_SHEET);
  const rate = 2 * depth * wear.rate * presence(plan, rung);
  return { rate, sheet, slant: wear.slant, brace: wear.brace, talus, slump: wear.slump * talus * rung.spacing, base };
}

function roughen(rung: Rung, amount: number, seed: number): void {
  const { width, height, spacing, heights, outlets } = rung;
  const slopes = slopesOf(rung, heights);
  const bumps = latticeNoise(rung, regrid(rung, Math.max(width, height) >> 1), seed);
  for (let i = 0; i < heights.length; i++) if (!outlets[i]) heights[i] += slopes[i] * spacing * bumps[i] * amount;
}
