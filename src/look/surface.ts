import { type Range, rangeOf } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { type GroundMaps, groundMaps } from './ground-maps.ts';
import type { Look } from './look.ts';
import { type Minimap, minimapOf } from './minimap.ts';
import { sheetMask, signedDepth } from './shore.ts';

/** A terrain with all that is needed to draw it, ready to upload. Flat, so that `buffersOf` finds every array. */
export interface Surface extends Terrain, GroundMaps, Minimap {
  look: Look;
  /** Of the ground. */
  range: Range;
  /** The highest point of ground or water, in metres. */
  ceiling: number;
  /** See `signedDepth`. */
  depthMap: Float32Array;
  /** See `sheetMask`. */
  sheetMap: Uint8Array;
}

/** The result shares the terrain's own arrays. */
export function prepareSurface(terrain: Terrain, look: Look): Surface {
  const range = rangeOf(terrain.heights);
  return {
    ...terrain,
    look,
    range,
    ceiling: ceilingOf(terrain),
    depthMap: signedDepth(terrain),
    sheetMap: sheetMask(terrain),
    ...groundMaps(terrain, range, look),
    ...minimapOf(terrain, range),
  };
}

function ceilingOf({ heights, water }: Terrain): number {
  let ceiling = -Infinity;
  for (let i = 0; i < heights.length; i++) {
    if (heights[i] + water[i] > ceiling) ceiling = heights[i] + water[i];
  }
  return ceiling;
}
