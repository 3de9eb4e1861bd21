// Defaults and sliders are chosen for a map a few kilometres wide. This fits them to a far wider or narrower one.
import { clamp } from '../../terrain/exact-math.ts';
import type { Param, Params } from '../../terrain/params.ts';

const TYPICAL_EXTENT = 4096;
const USUAL_EXTENTS = [1024, 8192];

/** The parameters in metres that run along the ground. Heights stay as they are, as wide maps are hardly higher. */
const WIDTHS = new Set([
  'coneSize',
  'grain',
  'maxDiameter',
  'maxRadius',
  'minDiameter',
  'minRadius',
  'radius',
  'scale',
  'smoothing',
  'spread',
  'valleySize',
  'wander',
]);

/** How many times wider than usual a map is, as a round number. */
export function scaleOf(extent: number): number {
  return extent >= USUAL_EXTENTS[0] && extent <= USUAL_EXTENTS[1] ? 1 : rounded(extent / TYPICAL_EXTENT);
}

export function scaledParam(name: string, param: Param, scale: number): Param {
  if (param.kind !== 'number') return param;
  const isWidth = name === 'power' || (param.unit === 'm' && WIDTHS.has(name));
  // Hollows deepen more slowly than they widen.
  const factor = rounded(scale ** (isWidth ? 1 : param.unit === 'm²' ? 2 : param.unit === 'm³' ? 2.5 : 0));
  if (factor === 1) return param;
  const times = (value: number): number => clamp(Number((value * factor).toPrecision(6)), param.min, param.max);
  return {
    ...param,
    default: param.default && times(param.default),
    slider: param.slider && [times(param.slider[0]), times(param.slider[1])],
  };
}

export function scaledParams(params: Params, scale: number): Params {
  return Object.fromEntries(Object.entries(params).map(([name, param]) => [name, scaledParam(name, param, scale)]));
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
