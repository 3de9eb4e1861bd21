import { paramsOf } from '../layers/index.ts';
import { InputError } from '../params/input-error.ts';
import { mapCoordinates } from '../params/walk.ts';
import { tidy } from '../terrain/digits.ts';
import type { Grid } from '../terrain/heightfield.ts';
import type { Recipe } from './schema.ts';
import { allLayers, pathOf } from './tree.ts';

/** Keeps the far edge on the map when it was rounded to single precision or to the digits of our message. */
const ROUNDING = 1 + 1e-6;

/** Throws an `InputError` that names the first position which lies off the map. */
export function checkOnMap({ version, layers }: Recipe, { width, height, spacing }: Grid): void {
  const edges = { x: (width - 1) * spacing, y: (height - 1) * spacing };
  for (const { layer, place } of allLayers(layers)) {
    mapCoordinates(paramsOf(layer.type, version), layer, (value, { axis, path, mayLeaveMap }) => {
      if (mayLeaveMap || (value >= 0 && value <= edges[axis] * ROUNDING)) return value;
      const edge = tidy(edges[axis]);
      throw new InputError(`${pathOf(place)}${path} is off the map: it must be from 0 to ${edge} m, not ${value}`);
    });
  }
}
