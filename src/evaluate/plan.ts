// From a recipe to the steps that make its land. Nothing here computes a height.
import { isBlended } from '../layers/blend.ts';
import { SKETCH_CELLS } from '../layers/define.ts';
import { definitionOf, type Layer, type Version } from '../layers/index.ts';
import { longerSide, withSamples } from '../recipe/resize.ts';
import { gridOfRecipe, type Recipe } from '../recipe/schema.ts';
import { type FieldName, fieldNames, fieldOf } from '../terrain/fields.ts';
import { type Grid, gridOf } from '../terrain/heightfield.ts';
import { streamSeed } from '../terrain/random.ts';

/** Below this, starting workers and copying bands costs about as much as it saves. */
const LEAST_SAMPLES_SHARED = 1_500_000;
/** Of a run of parts, this many at its end are cached: one to add to, and one for undo. */
const PARTS_KEPT = 2;

export interface Task {
  /**
   * - `settle` fits the water to ground that has been reshaped, last of all by `layer`.
   * - `replay` does so in the way that `layer`, which is yet to come, depends on.
   * - `drain` lowers the lakes whose banks `layer` has cut.
   */
  action: 'apply' | 'settle' | 'replay' | 'drain';
  /** A layer of the recipe, or a part of one. */
  layer: Layer;
  /** The layer's place in the recipe. */
  index: number;
  /** Seeds the layer's own random stream. */
  seed: number;
  isPart?: boolean;
  /** Set on the first of a run of layers that reshape the ground under water. */
  unsettles?: boolean;
  /** Set on a masked layer that a later step replays. */
  keepsMask?: boolean;
}

export interface Step extends Task {
  /** A 64-bit digest of everything that the land after this step depends on. */
  key: string;
  /** Whether that land is worth its room in a cache. */
  isKept: boolean;
  /** Whether a pool may share the step out by rows. */
  isShared: boolean;
}

export interface Plan {
  version: Version;
  grid: Grid;
  seaLevel?: number;
  /** The fields that are kept. */
  fields: FieldName[];
  steps: Step[];
  /** The same steps on the sketch's grid, if a layer uses a sketch that the land itself cannot give. */
  sketch?: Plan;
}

export interface PlanOptions {
  /** The grid of ground that is given to start from, in place of the recipe's own. */
  base?: Grid;
  /** The fields that the caller will read, beside the water. All, unless given. */
  fields?: readonly FieldName[];
}

export function planOf(recipe: Recipe, { base, fields: asked = fieldNames }: PlanOptions = {}): Plan {
  const { version, seaLevel } = recipe;
  const grid = base ? gridOf(base) : gridOfRecipe(recipe);
  const tasks = withSettling(tasksOf(recipe), version);
  const definitions = tasks.map(({ layer }) => definitionOf(layer.type, version));
  const read = new Set([...asked, ...definitions.flatMap(({ reads = [] }) => reads)]);
  const fields = fieldNames.filter((name) => read.has(name) || fieldOf(name).isWater);

  let key = JSON.stringify([version, grid, recipe.seed, fields]);
  const steps = tasks.map((task, at): Step => {
    const { usesSea, water, inBands } = definitions[at];
    const applies = task.action === 'apply';
    const what = applies ? JSON.stringify([task.layer, task.keepsMask]) : task.action;
    const text = key + what + (usesSea || water || !applies ? seaLevel : '');
    key = `${streamSeed('a', text)}/${streamSeed('b', text)}`;
    const isBuried = tasks.slice(at, at + PARTS_KEPT + 1).filter(({ isPart }) => isPart).length > PARTS_KEPT;
    const isLarge = grid.width * grid.height >= LEAST_SAMPLES_SHARED;
    return {
      ...task,
      key,
      isKept: applies && !isBuried,
      isShared: applies && isLarge && !!inBands?.(task.layer as never),
    };
  });

  const needsSketch =
    !base && longerSide(recipe) !== SKETCH_CELLS + 1 && definitions.some(({ usesSketch }) => usesSketch);
  const sketch = needsSketch ? planOf(withSamples(recipe, SKETCH_CELLS + 1)) : undefined;
  return { version, grid, seaLevel, fields, steps, sketch };
}

export function streamOf(layer: Layer, recipe: Recipe): number {
  return streamSeed(recipe.seed, layer.type, layer.seed);
}

function tasksOf(recipe: Recipe): Task[] {
  return recipe.layers.flatMap((layer, index): Task[] => {
    if (layer.muted || layer.strength === 0) return [];
    const task: Task = { action: 'apply', layer, index, seed: streamOf(layer, recipe) };
    const parts = isBlended(layer) ? undefined : definitionOf(layer.type, recipe.version).inParts?.(layer as never);
    return parts?.map((part) => ({ ...task, layer: { ...layer, ...part } as Layer, isPart: true })) ?? [task];
  });
}

/** Once there is water, each run of layers that reshape the ground ends with a settling. */
function withSettling(tasks: Task[], version: Version): Task[] {
  const definitions = tasks.map(({ layer }) => definitionOf(layer.type, version));
  const addsWater = definitions.map(({ water }) => water !== undefined);
  const firstWater = addsWater.indexOf(true);
  if (firstWater < 0) return tasks;
  // Up to the last layer whose heights depend on it, the water has to be just as that layer expects.
  const frozenUntil = definitions.findLastIndex(({ replay }) => replay);
  const lastReplay = addsWater.findLastIndex((adds, at) => !adds && at < frozenUntil);
  return tasks.flatMap((task, at): Task[] => {
    if (at < firstWater) return [task];
    if (addsWater[at]) {
      const own = task.layer.mask && at < lastReplay ? { ...task, keepsMask: true } : task;
      return definitions[at].cutsBeds && at >= frozenUntil ? [own, { ...task, action: 'drain', isPart: false }] : [own];
    }
    const own = addsWater[at - 1] ? { ...task, unsettles: true } : task;
    if (addsWater[at + 1] === false) return [own];
    const settling: Task =
      at < frozenUntil ? { ...tasks[frozenUntil], action: 'replay' } : { ...task, action: 'settle' };
    return [own, { ...settling, isPart: false }];
  });
}
