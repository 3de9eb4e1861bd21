import type { Params, ValuesOf } from '../params/params.ts';
import type { FieldName } from '../terrain/fields.ts';
import type { Filters } from '../terrain/filters.ts';
import type { Sources } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import type { Rows } from '../terrain/rows.ts';
import type { Motion, Rules } from '../terrain/rules.ts';

/** Cells along the longer side of a sketch. */
export const SKETCH_CELLS = 128;

/** The land before a layer on a small fixed grid: the same bytes at every size, for choices that a rounding could tip. */
export interface Sketch {
  land: Land;
  /** The same with twice the cells each way, for a layer that `usesFineSketch`, unless it has decided already. */
  fine?: Land;
  /** As in `LayerContext`, for the sketch's own grid. */
  images?: readonly Motion[];
  /**
   * What `decide` gives, which may depend on the sketch and the layer alone. It is shared, also between workers, so it is
   * plain data and nothing may change it.
   */
  once<Decision>(decide: () => Decision): Decision;
}

export interface LayerContext {
  /** Seeds this layer's own random stream. */
  seed: number;
  filters: Filters;
  sources?: Sources;
  /** Of the names that the layer's mask reads, those of earlier layers. The others are fields. */
  layersRead?: readonly string[];
  /** Reports the share of this layer's work that is done. */
  progress(done: number): void;
  /** Whether anything will read a field. If not, the layer may spare itself the work and the memory. */
  wants(field: FieldName): boolean;
  /** Only for a layer that `usesSketch`. */
  sketch: Sketch;
  /** Only for a layer that `holds` others: the land that they made. */
  inner?: Land;
  /** Present when the layer's footprint is wanted. Unless it is given one, from 0 to 1, it is where the ground moved. */
  mark?(footprint: Float32Array): void;
  /** The map's, if it has any. The evaluator keeps them, so a layer need not. */
  rules?: Rules;
  /** Present under rules: the motions to the other places that they make one with a place. */
  images?: readonly Motion[];
  /** Present under rules: names samples that must keep the heights that the layer gave them, whatever its images do there. */
  keepExact?(samples: readonly number[]): void;
  /** Present under `wrap` or `symmetry`, for a layer that works on its sketch in rounds: that change of it, made to obey them. */
  keepRules?(change: Float32Array): Float32Array;
  /** Set when the land's `heights` hold only these rows of its grid. See `inBands`. */
  rows?: Rows;
}

/** Long work is a generator, which yields wherever it can be paused or dropped. */
export type Work = Generator<void, void>;

/** An earlier layer of running water, ready to run again on the land. */
export interface Replay {
  /** The same for layers that do the same. Absent on one with a strength or a mask, which adds more each time. */
  twins?: string;
  run(): void;
}

export interface LayerDefinition<P extends Params = Params> {
  /** One sentence on what the layer does. */
  summary: string;
  params: P;
  /** Pairs of parameters of which the first may not exceed the second. */
  ordered?: readonly (readonly [string, string])[];
  /** Set when the layer makes no random choice, so the studio offers no dice for it. */
  unseeded?: boolean;
  /** Set when the result depends on the sea level. Other layers stay cached while it changes. */
  usesSea?: boolean;
  usesSketch?: boolean;
  /** Whether it decides on the `fine` sketch too, for which all the layers before it run once more. */
  usesFineSketch?(params: ValuesOf<P>): boolean;
  /** Set on a layer that has `layers` of its own. They work on flat ground at 0, or else on a copy of the land. */
  holds?: { startsFlat(params: ValuesOf<P>): boolean };
  /** Where the studio puts a new one: `sketch` before erosion and all that follows it, `built` after the water. */
  stage?: 'sketch' | 'built';
  /** What one that is drawn in the studio has in place of the defaults. */
  whenDrawn?: Partial<ValuesOf<P>>;
  /** The fields of earlier layers that it looks at, where they exist. */
  reads?: readonly FieldName[];
  /** The fields that it makes, beside its `water`. Later masks may name them. */
  writes?: readonly FieldName[];
  /**
   * Set when the layer adds water, and changes no height but a river's bed; it implies `usesSea`. Running water outlasts
   * a later change of the ground by the `paths` or the `springs` that the layer adds to the land.
   */
  water?: 'standing' | 'running';
  /** Set when the layer goes by where the water is, which then settles just before it. */
  avoidsWater?: boolean;
  /** Set on a layer of water that changes heights too, and so takes a strength and a mask. */
  cutsBeds?: boolean;
  /**
   * Whether `apply` can work on any band of `rows` alone, and give the bytes that it gives those rows of the whole.
   * On a band it has the grid, the heights, the sea level, its seed and its filters, and nothing else.
   */
  inBands?(params: ValuesOf<P>): boolean;
  /** Parameters that, applied in turn, do what `params` do. The last parts are cached, so adding one costs just that one. */
  inParts?(params: ValuesOf<P>): Partial<ValuesOf<P>>[];
  /**
   * Set when the layer leads water off the map: the depth in metres up to which it leaves no hollow. Joining it to its
   * images then leaves none either, and on a map that wraps and has no sea, the lowest hollows stand in for one.
   */
  drains?(params: ValuesOf<P>): number;
  /** Whether the layer lays itself out between the map's edges. If the map wraps, it is then given no more than the map. */
  fitsMap?(params: ValuesOf<P>): boolean;
  /** Set on one that `fitsMap` but may go by the ground alone. If the land still keeps the rules, it is then left as it is. */
  mayTile?: boolean;
  /** The parameters that make the same kind of ground on a grid `times` as long and wide, as `wrap` gives a layer. */
  enlarged?(params: ValuesOf<P>, times: number): Partial<ValuesOf<P>>;
  /** Changes `land` in place. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a layer that never pauses is a plain function with no result
  apply(land: Land, params: ValuesOf<P>, context: LayerContext): void | Work;
  /** Set when the layer's heights depend on water that has settled in this way, which then serves all layers before it. */
  replay?(land: Land, replays: readonly Replay[]): void;
  /** Takes the place of `apply` in a replay, for a layer that must not pour its water or cut its beds twice. */
  reflow?(land: Land, params: ValuesOf<P>, context: LayerContext): void;
}

export function defineLayer<P extends Params>(definition: LayerDefinition<P>): LayerDefinition<P> {
  return definition;
}

/** Does long work without a pause. */
export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
