// Slope and curvature at every sample.

import type { Ground } from '../../formats/write/normals.ts';
import { normalAt } from '../../formats/write/normals.ts';
import { blurPlane } from '../../kernels/blur.ts';
import { withScratch } from '../../kernels/module.ts';
import { atanDegrees, length } from '../../terrain/exact-math.ts';
import { longerExtent } from '../../terrain/heightfield.ts';
import { innerValues, surrounded } from './surroundings.ts';

/** A place's surroundings reach this share of the map's longer side, or one cell. */
const SURROUNDINGS = 1 / 256;

export function slopesOf(ground: Ground): Float32Array {
  const degrees = new Float32Array(ground.heights.length);
  const normal = new Float64Array(3);
  for (let y = 0, i = 0; y < ground.height; y++) {
    for (let x = 0; x < ground.width; x++, i++) {
      normalAt(ground, x, y, normal);
      degrees[i] = atanDegrees(length(normal[0], normal[2]) / normal[1]);
    }
  }
  return degrees;
}

/** Metres above the ground round about. A second difference would show only the finest detail that a size has. */
export function bulgesOf(ground: Ground): Float32Array {
  const { heights, spacing } = ground;
  const radius = Math.max(SURROUNDINGS * longerExtent(ground), spacing);
  const margin = Math.ceil((8 * radius) / spacing);
  const bulges = withScratch(() => innerValues(blurPlane(surrounded(ground, margin), radius), ground, margin));
  for (let i = 0; i < bulges.length; i++) bulges[i] = heights[i] - bulges[i];
  return bulges;
}
