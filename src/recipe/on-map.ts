import { type Layer, paramsOf } from '../layers/index.ts';
import { tidy } from '../terrain/digits.ts';
import type { Grid } from '../terrain/heightfield.ts';
import { InputError } from '../terrain/input-error.ts';
import type { Params } from '../terrain/params.ts';

/** Keeps the far edge on the map when it was rounded to single precision or to the digits of our message. */
const ROUNDING = 1 + 1e-6;

/** Throws an `InputError` that names the first position which lies off the map. */
export function checkOnMap(layers: Layer[], { width, height, spacing }: Grid): void {
  const edges = { x: (width - 1) * spacing, y: (height - 1) * spacing };

  function check(params: Params, values: object, path: string): void {
    for (const [name, value] of Object.entries(values)) {
      const param = params[name];
      if (param === undefined || value === undefined) continue;
      if (param.kind === 'group') check(param.members, value, `${path}.${name}`);
      if (param.kind === 'list') {
        for (const [index, item] of value.entries()) check(param.item, item, `${path}.${name}[${index}]`);
      }
      if (param.kind === 'number' && param.axis && !(value >= 0 && value <= edges[param.axis] * ROUNDING)) {
        const edge = tidy(edges[param.axis]);
        throw new InputError(`${path}.${name} is off the map: it must be from 0 to ${edge} m, not ${value}`);
      }
    }
  }

  for (const [index, layer] of layers.entries()) check(paramsOf(layer.type), layer, `layers[${index}]`);
}
