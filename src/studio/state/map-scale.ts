// Defaults and sliders are chosen for a map a few kilometres wide. This fits them to a far wider or narrower one.

import type { Param, Params } from '../../params/params.ts';
import { clamp } from '../../terrain/exact-math.ts';

const TYPICAL_EXTENT = 4096;
const USUAL_EXTENTS = [1024, 8192];

/** How many times wider than usual a map is, as a round number. */
export function scaleOf(extent: number): number {
  return extent >= USUAL_EXTENTS[0] && extent <= USUAL_EXTENTS[1] ? 1 : rounded(extent / TYPICAL_EXTENT);
}

/** Heights stay as they are, as wide maps are hardly higher. */
export function scaledParam(param: Param, scale: number): Param {
  if (param.kind !== 'number') return param;
  // Hollows deepen more slowly than they widen.
  const factor = rounded(scale ** (param.horizontal ? 1 : param.unit === 'm²' ? 2 : param.unit === 'm³' ? 2.5 : 0));
  if (factor === 1) return param;
  const times = (value: number): number => clamp(Number((value * factor).toPrecision(6)), param.min, param.max);
  return {
    ...param,
    default: param.default && times(param.default),
    slider: param.slider && [times(param.slider[0]), times(param.slider[1])],
  };
}

export function scaledParams(params: Params, scale: number): Params {
  return Object.fromEntries(Object.entries(params).map(([name, param]) => [name, scaledParam(param, scale)]));
}

/** The defaults that differ at this scale. */
export function scaledDefaults(params: Params, scale: number): Record<string, number | undefined> {
  return Object.fromEntries(
    Object.entries(scaledParams(params, scale)).flatMap(([name, param]) =>
      param.kind === 'number' && param !== params[name] ? [[name, param.default]] : [],
    ),
  );
}

function rounded(value: number): number {
  return Number(value.toPrecision(1));
}
