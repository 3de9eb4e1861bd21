// What has to be done for a recipe's layers, in order: groups are unfolded, and water is settled between layers.
import { isBlended } from '../layers/blend.ts';
import type { LayerDefinition } from '../layers/define.ts';
import { definitionOf, type Layer, type Version } from '../layers/index.ts';
import { layersReadBy, readsWater, withMadeBefore } from '../recipe/mask-names.ts';
import type { Recipe } from '../recipe/schema.ts';
import { heldBy, type Place } from '../recipe/tree.ts';
import { streamSeed } from '../terrain/random.ts';

export interface Task {
  /**
   * - `enter` sets the land aside, so that a group's layers work on their own. The group's `apply` comes after them.
   * - `settle` fits the water to ground that has been reshaped, last of all by `layer`.
   * - `replay` does so in the way that `layer`, which is yet to come, depends on.
   * - `drain` lowers the lakes whose banks `layer` has cut.
   */
  action: 'apply' | 'enter' | 'settle' | 'replay' | 'drain';
  /** A layer of the recipe, or a part of one. */
  layer: Layer;
  place: Place;
  /** Seeds the layer's own random stream. */
  seed: number;
  isPart?: boolean;
  /** Set when the layer's footprint will be read. */
  marks?: boolean;
  /** See `LayerContext`. */
  layersRead?: string[];
  /** Set on the first of a run of layers that reshape the ground under water. */
  unsettles?: boolean;
  /** Set on a masked layer that a later step replays. */
  keepsMask?: boolean;
}

/** A task with those of the layers that it holds. */
interface Nested extends Task {
  inner?: Nested[];
  /** Set on a group that the tasks end within. */
  staysOpen?: boolean;
}

/** `read` names the footprints that are wanted. With `until`, the tasks end just before the layer at that place. */
export function tasksOf(recipe: Recipe, read: ReadonlySet<string>, until?: Place): Task[] {
  const named = new Map(
    withMadeBefore(recipe).map(({ layer, place, made }) => [place.join(), layersReadBy(layer, made)]),
  );
  const nest = (layers: Layer[], within: Place, end: Place = []): Nested[] =>
    layers.slice(0, end.length > 1 ? end[0] + 1 : end[0]).flatMap((layer, index): Nested[] => {
      const staysOpen = index === end[0];
      if (!staysOpen && (layer.muted || layer.strength === 0)) return [];
      const { inParts, holds } = definitionOf(layer, recipe.version);
      const marks = layer.name !== undefined && read.has(layer.name);
      const place = [...within, index];
      const task: Task = {
        action: 'apply',
        layer,
        place,
        seed: streamOf(layer, recipe),
        marks,
        layersRead: named.get(place.join()),
      };
      const isWhole = isBlended(layer) || marks;
      if (!holds) {
        const parts = isWhole ? undefined : inParts?.(layer as never);
        return parts?.map((part) => ({ ...task, layer: { ...layer, ...part } as Layer, isPart: true })) ?? [task];
      }
      const inner = nest(heldBy(layer) ?? [], task.place, staysOpen ? end.slice(1) : []);
      // A group that only tidies the list leaves no trace.
      return isWhole || holds.startsFlat(layer as never) ? [{ ...task, inner, staysOpen }] : inner;
    });
  return unfold(nest(recipe.layers, [], until), recipe.version, false);
}

export function streamOf(layer: Layer, recipe: Recipe): number {
  return streamSeed(recipe.seed, layer.type, layer.seed);
}

function unfold(tasks: Nested[], version: Version, startsWet: boolean): Task[] {
  let isWet = startsWet;
  const settled = withSettling(tasks, version, startsWet);
  const open = settled.findIndex(({ staysOpen }) => staysOpen);
  return settled.slice(0, open < 0 ? undefined : open + 1).flatMap(({ inner, staysOpen, ...task }): Task[] => {
    const addsWater = waterOf({ ...task, inner }, version).water !== undefined;
    const wasWet = isWet;
    isWet ||= addsWater;
    if (!inner || task.action !== 'apply') return [task];
    const entering: Task = { action: 'enter', layer: task.layer, place: task.place, seed: task.seed };
    return [entering, ...unfold(inner, version, wasWet && addsWater), ...(staysOpen ? [] : [task])];
  });
}

/** To the layers round it, a group that brings water out is a layer of rivers. */
function waterOf(
  { layer, inner }: Nested,
  version: Version,
): Pick<LayerDefinition, 'water' | 'cutsBeds' | 'replay' | 'avoidsWater'> {
  const definition = definitionOf(layer, version);
  if (!inner || definition.holds?.startsFlat(layer as never)) return definition;
  return inner.some((task) => waterOf(task, version).water) ? { water: 'running', cutsBeds: true } : {};
}

/** Once there is water, each run of layers that reshape the ground ends with a settling. A mask that reads water ends a run. */
function withSettling(tasks: Nested[], version: Version, isWet: boolean): Nested[] {
  const definitions = tasks.map((task) => waterOf(task, version));
  const addsWater = definitions.map(({ water }) => water !== undefined);
  if (!isWet && !addsWater.includes(true)) return tasks;
  const needsWater = tasks.map(({ layer }, at) => readsWater(layer) || definitions[at].avoidsWater);
  const firstWater = isWet ? -1 : addsWater.indexOf(true);
  // Up to the last layer whose heights depend on it, the water has to be just as that layer expects.
  const frozenUntil = definitions.findLastIndex(({ replay }) => replay);
  const lastReplay = addsWater.findLastIndex((adds, at) => !adds && at < frozenUntil);
  return tasks.flatMap((task, at): Nested[] => {
    if (at < firstWater) return [task];
    if (addsWater[at]) {
      const own = task.layer.mask && at < lastReplay ? { ...task, keepsMask: true } : task;
      return definitions[at].cutsBeds && at >= frozenUntil ? [own, { ...task, action: 'drain', isPart: false }] : [own];
    }
    const own = addsWater[at - 1] !== false || needsWater[at] ? { ...task, unsettles: true } : task;
    if (addsWater[at + 1] === false && !needsWater[at + 1]) return [own];
    const settling: Nested =
      at < frozenUntil ? { ...tasks[frozenUntil], action: 'replay' } : { ...task, action: 'settle' };
    return [own, { ...settling, isPart: false }];
  });
}
