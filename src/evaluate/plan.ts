// From a recipe to the steps that make its land. Nothing here computes a height.
import { type LayerDefinition, SKETCH_CELLS } from '../layers/define.ts';
import { definitionOf, type Version } from '../layers/index.ts';
import { namesReadBy } from '../layers/masks/mask.ts';
import { readsWater } from '../recipe/mask-names.ts';
import { longerSide, withSamples } from '../recipe/resize.ts';
import { gridOfRecipe, type Recipe, sizeOfGrid } from '../recipe/schema.ts';
import { surfaceEntries } from '../recipe/surface-lists.ts';
import { allLayers, type Place } from '../recipe/tree.ts';
import { type FieldName, fieldNames, fieldOf } from '../terrain/fields.ts';
import { doubled, type Grid, gridOf } from '../terrain/heightfield.ts';
import { streamSeed } from '../terrain/random.ts';
import { type Rules, rulesOf } from '../terrain/rules.ts';
import { type Task, tasksOf } from './tasks.ts';

/** Below this, starting workers and copying bands costs about as much as it saves. */
const LEAST_SAMPLES_SHARED = 1_500_000;
/** Of a run of parts, this many at its end are cached: one to add to, and one for undo. */
const PARTS_KEPT = 2;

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
  rules?: Rules;
  /** The fields that are kept. */
  fields: FieldName[];
  steps: Step[];
  /** The same steps on the sketch's grid, if a layer uses a sketch that the land itself cannot give. */
  sketch?: Plan;
  /** And on the fine sketch's grid, if a layer uses that. The sketches have none of their own, and share this one. */
  fineSketch?: Plan;
}

export interface PlanOptions {
  /** The grid of ground that is given to start from, in place of the recipe's own. */
  base?: Grid;
  /** The fields that the caller will read beside the water, and the names of layers for their footprints. By default all fields. */
  fields?: readonly string[];
  /** Ends the plan just before the layer at this place, on the land that it would be given. */
  until?: Place;
}

export function planOf(recipe: Recipe, options: PlanOptions = {}): Plan {
  const plan = sketchedPlanOf(recipe, options);
  const isFine = ({ layer }: Step): boolean => !!definitionOf(layer, recipe.version).usesFineSketch?.(layer as never);
  if (options.base || !plan.steps.some(isFine)) return plan;
  const coarse = withSamples(recipe, SKETCH_CELLS + 1);
  const size = sizeOfGrid(doubled(gridOfRecipe(coarse)));
  return { ...plan, fineSketch: sketchedPlanOf({ ...coarse, size }, options, []) };
}

/** A sketch has the same steps as its recipe, but keeps `sketchFields` in place of those that the caller reads. */
function sketchedPlanOf(recipe: Recipe, options: PlanOptions, sketchFields?: readonly string[]): Plan {
  const { base, fields: asked = fieldNames, until } = options;
  const { version, seaLevel } = recipe;
  const grid = base ? gridOf(base) : gridOfRecipe(recipe);
  const reads = allLayers(recipe.layers).flatMap(({ layer }) => [
    ...(definitionOf(layer, version).reads ?? []),
    ...namesReadBy(layer.mask),
  ]);
  const dressing = surfaceEntries(recipe).flatMap(({ entry }) => namesReadBy(entry.mask));
  const read = new Set([...asked, ...reads, ...dressing]);
  const tasks = tasksOf(recipe, read, until);
  const definitions = tasks.map(({ layer }) => definitionOf(layer, version));
  const kept = sketchFields ? new Set([...sketchFields, ...reads]) : read;
  const fields = fieldNames.filter((name) => kept.has(name) || fieldOf(name).isWater);

  const rules = rulesOf(recipe);
  let key = JSON.stringify([version, grid, recipe.seed, fields, rules]);
  const steps = tasks.map((task, at): Step => {
    const { usesSea, water, inBands } = definitions[at];
    const applies = task.action === 'apply';
    const what = digestOf(task, definitions[at]);
    const text = key + what + (usesSea || water || !applies || readsWater(task.layer) ? seaLevel : '');
    key = `${streamSeed('a', text)}/${streamSeed('b', text)}`;
    const isBuried = tasks.slice(at, at + PARTS_KEPT + 1).filter(({ isPart }) => isPart).length > PARTS_KEPT;
    const isLarge = grid.width * grid.height >= LEAST_SAMPLES_SHARED;
    return {
      ...task,
      key,
      isKept: applies ? !isBuried : task.action === 'settle' && !!definitions[at + 1]?.avoidsWater,
      isShared: applies && isLarge && !!inBands?.(task.layer as never),
    };
  });

  const needsSketch =
    !base && longerSide(recipe) !== SKETCH_CELLS + 1 && definitions.some(({ usesSketch }) => usesSketch);
  const sketch = needsSketch ? sketchedPlanOf(withSamples(recipe, SKETCH_CELLS + 1), options, fieldNames) : undefined;
  return { version, grid, seaLevel, rules, fields, steps, sketch };
}

/** Names what a step decides on a sketch with this grid. */
export function decisionKey({ key }: Step, { spacing }: Grid): string {
  return `${key} ${spacing}`;
}

/** What sets a task apart from another at the same point. A group's layers are tasks of their own. */
function digestOf({ action, layer, marks, keepsMask, layersRead }: Task, { holds }: LayerDefinition): string {
  if (action === 'enter') return `${action} ${holds?.startsFlat(layer as never)}`;
  if (action !== 'apply') return action;
  return JSON.stringify([{ ...layer, layers: undefined }, marks, keepsMask, layersRead]);
}
