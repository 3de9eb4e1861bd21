import { across, type Params, type ValuesOf, type Variant } from '../../params/params.ts';
import type { CoverName } from '../../terrain/covers.ts';
import type { Land } from '../../terrain/land.ts';
import type { LayerContext } from '../define.ts';

export type MaskContext = Pick<LayerContext, 'seed' | 'filters' | 'sources' | 'layersRead'> & {
  /** A new array of a cover's shares. Only a finished terrain has them. */
  cover?(kind: CoverName): Float32Array;
};

/** One way of choosing ground. */
export interface MaskKind<P extends Params = Params> extends Variant<P> {
  /** Set when `weights` heeds `invert`, to round once: version 1's bytes depend on it. */
  invertsItself?: boolean;
  /** What it goes by, for `wrap` and `symmetry`, if not the land: its own points, the map's edges, or a pattern. */
  follows?: 'points' | 'map' | 'pattern';
  /** A new array, from 0 to 1 for each sample. */
  weights(land: Land, term: ValuesOf<P> & { invert: boolean }, context: MaskContext): Float32Array;
}

export function defineMask<P extends Params>(kind: MaskKind<P>): MaskKind<P> {
  return kind;
}

export const feather = across(200, [0, 1000], 'The distance outside it over which it fades to nothing.');
