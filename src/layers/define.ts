import type { Heightfield, Sources } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import type { Params, ValuesOf } from '../terrain/params.ts';
import type { Rows } from '../terrain/rows.ts';

/** Cells along the longer side of a sketch. */
export const SKETCH_CELLS = 128;

export interface LayerContext {
  sources?: Sources;
  /** Seeds this layer's own random stream. */
  seed: number;
  /** Reports the share of this layer's work that is done. */
  progress(done: number): void;
  /**
   * The earlier layers on a small fixed grid: the same bytes at every size, for choices that a rounding could tip.
   * Absent when the land is on that grid already, or did not come from the layers alone.
   */
  sketch?(): Heightfield;
  /** Set when the land's `heights` hold only these rows of its grid. See `inBands`. */
  rows?: Rows;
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
  /**
   * Set when the layer adds water, and changes no height but a river's bed; it implies `usesSea`. When a later layer reshapes
   * the ground, standing water is poured again where it lay, and a layer of running water is applied again.
   */
  water?: 'standing' | 'running';
  /** Set on a layer of water that changes heights too, and so takes a strength and a mask. */
  cutsBeds?: boolean;
  /**
   * Whether `apply` can work on any band of `rows` alone, and give the bytes that it gives those rows of the whole.
   * On a band it has the grid, the heights, the sea level and its seed, and nothing else.
   */
  inBands?(params: ValuesOf<P>): boolean;
  /** Changes `land` in place. */
  apply(land: Land, params: ValuesOf<P>, context: LayerContext): void;
  /** Takes the place of `apply` when running water is applied again, for a layer that must not cut its beds twice. */
  reflow?(land: Land, params: ValuesOf<P>, context: LayerContext): void;
}

export function defineLayer<P extends Params>(definition: LayerDefinition<P>): LayerDefinition<P> {
  return definition;
}
