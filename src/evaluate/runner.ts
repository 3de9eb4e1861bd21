// Takes a plan's steps in turn, from the last one that the cache holds.

import { isBlended } from '../layers/blend.ts';
import { finish, SKETCH_CELLS, type Sketch, type Work } from '../layers/define.ts';
import { definitionOf, filtersOf, type Layer } from '../layers/index.ts';
import type { Place } from '../recipe/tree.ts';
import { fieldsIn } from '../terrain/fields.ts';
import type { Filters } from '../terrain/filters.ts';
import {
  createHeightfield,
  doubled,
  type Grid,
  type Heightfield,
  regrid,
  type Sources,
} from '../terrain/heightfield.ts';
import { copyLand, type Land } from '../terrain/land.ts';
import { applyLayer, checkFinite, contextOf, naming } from './apply-layer.ts';
import { LayerCache } from './cache.ts';
import { applyAndMark } from './footprint.ts';
import { decisionKey, type Plan, type Step } from './plan.ts';
import { type Band, type BandPool, type BandWork, pasteBands } from './pool.ts';
import { imposeRules } from './rules/merge.ts';
import { stage, underRules } from './rules/under-rules.ts';
import { tidyLakes } from './rules/water.ts';
import { fitWater } from './settle.ts';

export interface RunOptions {
  /** The ground to start from, in place of flat ground. */
  base?: Heightfield;
  sources?: Sources;
  /** Serves the steps that have not changed. Not for use with `base`, which its keys do not name. */
  cache?: LayerCache;
  /** Hears which layer is running, and the share of the whole work that is done. */
  progress?(done: number, layer: Layer, place: Place): void;
  /** Promises that the caller neither changes nor transfers the terrain's fields, which then need no copies. */
  borrowsFields?: boolean;
}

export interface AsyncRunOptions extends RunOptions {
  pool?: BandPool;
  /** Awaited between steps and within long ones. It may let messages in, or throw to drop the work. */
  checkpoint?(): void | Promise<void>;
}

export function runPlan(plan: Plan, options: RunOptions = {}): Land {
  return finish(new Run(plan, options).takeAll());
}

export async function runPlanAsync(plan: Plan, options: AsyncRunOptions = {}): Promise<Land> {
  const run = new Run(plan, options);
  for (const step of run.remaining) {
    const bands = step.isShared ? await options.pool?.apply(run.bandWorkOf(step)) : undefined;
    for (const _ of run.take(step, bands)) await options.checkpoint?.();
  }
  return run.land;
}

class Run {
  land: Land;
  readonly remaining: Step[];
  private readonly plan: Plan;
  private readonly options: RunOptions;
  /** The key of the land under the layer that is being edited. */
  private readonly underEdit?: string;
  private readonly sketches: LayerCache;

  constructor(plan: Plan, options: RunOptions) {
    const { base, cache } = options;
    const { grid, steps, seaLevel } = plan;
    const first = steps.findLastIndex(({ key }) => cache?.has(key)) + 1;
    const ground =
      (first > 0 && cache?.get(steps[first - 1].key)) || createHeightfield(grid.width, grid.height, grid.spacing);
    if (base) ground.heights.set(base.heights);
    if (base && plan.rules) imposeRules(plan.rules, ground);
    this.land = { ...ground, seaLevel };
    this.remaining = steps.slice(first);
    this.plan = plan;
    this.options = options;
    this.underEdit = cache?.lastUnchanged(steps.map(({ key }) => key));
    this.sketches = (cache ?? new LayerCache(0)).sketches;
  }

  *takeAll(): Generator<void, Land> {
    for (const step of this.remaining) yield* this.take(step);
    return this.land;
  }

  /** With `bands`, a pool has done the layer's own work already. */
  *take(step: Step, bands?: Band[]): Work {
    const { plan, options } = this;
    const definition = definitionOf(step.layer, plan.version);
    const { apply, usesSketch, holds } = definition;
    const inner = holds && step.action === 'apply' ? this.leave() : undefined;
    if (step.action === 'enter') this.enter(holds?.startsFlat(step.layer as never));
    const { land } = this;
    const progress = this.reporterOf(step);
    if (!bands) progress(0);
    if (step.action === 'apply') {
      const sketch = usesSketch ? yield* this.sketchBefore(step) : undefined;
      const context = contextOf(plan, step.seed, {
        sources: options.sources,
        progress,
        sketch,
        inner,
        layersRead: step.layersRead,
      });
      if (step.unsettles) land.fitted = land.heights.slice();
      const work = underRules(plan.rules, definition, bands ? (on) => pasteBands(on, bands) : apply);
      const weights = yield* naming(step, (step.marks ? applyAndMark : applyLayer)(land, step.layer, context, work));
      if (weights && step.keepsMask) land.replayedMasks = [...(land.replayedMasks ?? []), weights];
      if (plan.rules && isBlended(step.layer)) tidyLakes(plan.rules, land);
      if (step.isKept) checkFinite(land, step);
    } else if (step.action !== 'enter') fitWater(land, plan, step);
    for (const [name] of fieldsIn(land)) if (!plan.fields.includes(name)) delete land[name];
    if (step.isKept) options.cache?.set(step.key, land, this.underEdit);
    yield;
  }

  bandWorkOf(step: Step): BandWork {
    const { rules, version } = this.plan;
    const work = { layer: step.layer, seed: step.seed, land: this.land, version, progress: this.reporterOf(step) };
    if (!rules) return work;
    const { canvas, params } = stage(rules, definitionOf(step.layer, version), this.land, step.layer as never);
    return { ...work, land: canvas.land, layer: params as unknown as Layer };
  }

  private reporterOf(step: Step): (done: number) => void {
    const before = this.remaining.indexOf(step);
    return (done) => this.options.progress?.((before + done) / this.remaining.length, step.layer, step.place);
  }

  private enter(startsFlat?: boolean): void {
    const outer = this.land;
    const { width, height, spacing, seaLevel, footprints } = outer;
    this.land = {
      ...(startsFlat ? { ...createHeightfield(width, height, spacing), startedFlat: true } : copyLand(outer)),
      seaLevel,
      footprints,
      outer,
    };
  }

  /** Goes back to the land that a group set aside, and gives what its layers made. */
  private leave(): Land {
    const { outer, ...inner } = this.land;
    this.land = { ...copyLand(outer as Land), seaLevel: inner.seaLevel };
    return inner;
  }

  private *sketchBefore(step: Step): Generator<void, Sketch> {
    const { sketch, fineSketch, steps, version } = this.plan;
    const at = steps.indexOf(step);
    const land = yield* this.landOn(regrid(this.land, SKETCH_CELLS), sketch, at);
    // A land of the sketch's own size spares the fine sketch the work of making it again.
    if (!sketch && fineSketch && at > 0 && this.options.cache !== this.sketches)
      this.sketches.set(steps[at - 1].key, land);
    const key = decisionKey((sketch ?? this.plan).steps[at], land);
    const needsFine =
      definitionOf(step.layer, version).usesFineSketch?.(step.layer as never) &&
      this.sketches.decided(key) === undefined;
    const fine = needsFine ? yield* this.landOn(doubled(land), fineSketch, at) : undefined;
    return { land, fine, once: (decide) => this.sketches.decision(key, decide) };
  }

  /** The land before the step `at` on another grid: by the plan for that grid, or else from the land itself. */
  private *landOn(grid: Grid, plan: Plan | undefined, at: number): Generator<void, Land> {
    const { version, fineSketch } = this.plan;
    if (!plan || hasSizeOf(this.land, plan.grid)) return reduced(this.land, grid, filtersOf(version));
    const options = { sources: this.options.sources, cache: this.sketches };
    return yield* new Run({ ...plan, fineSketch, steps: plan.steps.slice(0, at) }, options).takeAll();
  }
}

const hasSizeOf = (land: Land, { width, height }: Grid): boolean => land.width === width && land.height === height;

function reduced(land: Land, grid: Grid, { resample }: Filters): Land {
  if (hasSizeOf(land, grid)) return { ...copyLand(land), ...grid };
  const fields = fieldsIn(land).map(([name, values]) => [name, resample(values, land, grid)]);
  return { ...land, ...grid, ...Object.fromEntries(fields), heights: resample(land.heights, land, grid) };
}
