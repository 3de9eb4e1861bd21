// A mask's terms under the rules. Each is made to obey them before it is inverted or combined.
import type { MaskKind } from '../../layers/masks/define.ts';
import type { Weigh } from '../../layers/masks/mask.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { fieldsIn } from '../../terrain/fields.ts';
import type { Land } from '../../terrain/land.ts';
import type { Rules } from '../../terrain/rules.ts';
import { boundsOver, placesOf, SHAPE_REACH, seenFrom } from './bounds.ts';
import { boundsAround, canvasOf, type Frame, frameOf, greatest, unfold } from './frame.ts';
import { FRINGE, faded, prevailing } from './merge.ts';
import { originOf } from './paths.ts';
import { crossFade, join, SEAM_MARGIN } from './seam.ts';

export function weighUnder(rules: Rules | undefined): Weigh | undefined {
  if (!rules) return undefined;
  return ({ follows, params, weights }: MaskKind, map, term, context) => {
    if (follows === 'points') {
      const frame = frameOf(map, rules, boundsOver(map, placesOf(params, term, map), SHAPE_REACH));
      const ground = { ...canvasOf(frame), heights: unfold(frame, map.heights) };
      return greatest(frame, faded(frame, weights(ground, seenFrom(originOf(frame), params, term), context)));
    }
    if (follows === 'map') {
      const frame = frameOf(map, rules, boundsAround(map, FRINGE));
      return prevailing(frame, faded(frame, reflected(frame, weights(map, term, context))));
    }
    const frame = frameOf(map, rules, boundsAround(map, SEAM_MARGIN));
    const chosen = weights(rules.wrap ? unfoldLand(frame, map) : map, term, context);
    return follows === 'pattern' ? join(frame, chosen).map((weight) => clamp(weight, 0, 1)) : crossFade(frame, chosen);
  };
}

/** The map's values on the canvas, mirrored at its edges. */
function reflected({ map, left, top, width, height }: Frame, values: Float32Array): Float32Array {
  const within = (at: number, last: number): number => last - Math.abs(last - Math.abs(at));
  const canvas = new Float32Array(width * height);
  for (let y = 0, i = 0; y < height; y++) {
    const row = within(top + y, map.height - 1) * map.width;
    for (let x = 0; x < width; x++, i++) canvas[i] = values[row + within(left + x, map.width - 1)];
  }
  return canvas;
}

/** All that a mask may read. */
function unfoldLand(frame: Frame, land: Land): Land {
  const each = (arrays: [string, Float32Array][]): Record<string, Float32Array> =>
    Object.fromEntries(arrays.map(([name, values]) => [name, unfold(frame, values)]));
  return {
    ...land,
    ...canvasOf(frame),
    ...each([['heights', land.heights], ...fieldsIn(land)]),
    footprints: each(Object.entries(land.footprints ?? {})),
    outer: land.startedFlat && land.outer ? unfoldLand(frame, land.outer) : undefined,
  };
}
