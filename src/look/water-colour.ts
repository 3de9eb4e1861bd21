import { clamp } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';
import { type Colour, linear, mixed } from './colours.ts';
import type { Palette } from './palettes.ts';

/**
 * How fast water clouds over, per metre of depth. It follows the relief, so that a pond and an ocean both show their
 * shallows.
 */
export function murkOf({ ceiling, range }: { ceiling: number; range: Range }): number {
  return 1 / clamp((ceiling - range.min) * 0.035, 1e-3, 30);
}

/** One plain material for all water, where a file cannot hold the view's. */
export function waterFinish({ shallows, deeps }: Palette): { colour: Colour; opacity: number; roughness: number } {
  return { colour: mixed(linear(deeps), linear(shallows), 0.2), opacity: 0.75, roughness: 0.15 };
}
