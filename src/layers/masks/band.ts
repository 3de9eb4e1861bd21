// Choosing the ground where some measure lies between two bounds.
import { across, type NumberParam, number, optional, share } from '../../params/params.ts';
import { smoothstep } from '../../terrain/exact-math.ts';

export interface Band {
  min?: number;
  max?: number;
  softness: number;
  invert: boolean;
}

/** `measure` ends "The least …", and `span` ends "a share of …". */
export function bandParams(measure: string, span: string, spec: Partial<NumberParam>) {
  const bound = (help: string) => optional(number({ min: -1_000_000, max: 1_000_000, ...spec, help }));
  return {
    min: bound(`The least ${measure} that is chosen.`),
    max: bound(`The greatest ${measure} that is chosen.`),
    softness: share(0.2, `Width of the edge, as a share of ${span}.`),
  };
}

export const patchScale = across(1000, [100, 4000], 'Size of the patches.');
/** Stored masks by height and slope hold it too. */
export const ignoredScale: NumberParam = { ...patchScale, ignored: true };

/** Turns `values` into weights. `toValue` takes a bound to their unit. */
export function inBand(
  values: Float32Array,
  { min, max, softness, invert }: Band,
  span: number,
  toValue: (bound: number) => number = Number,
): Float32Array {
  const half = Math.max((softness * span) / 2, 1e-9);
  const edge = (at: number | undefined, absent: number): number[] =>
    at === undefined ? [absent, absent] : [toValue(at - half), toValue(at + half)];
  const [[riseFrom, riseTo], [fallFrom, fallTo]] = [edge(min, -Infinity), edge(max, Infinity)];
  for (let i = 0; i < values.length; i++) {
    const weight = rise(riseFrom, riseTo, values[i]) * (1 - rise(fallFrom, fallTo, values[i]));
    values[i] = invert ? 1 - weight : weight;
  }
  return values;
}

function rise(from: number, to: number, value: number): number {
  if (value >= to) return 1;
  if (value <= from) return 0;
  return smoothstep(from, to, value);
}
