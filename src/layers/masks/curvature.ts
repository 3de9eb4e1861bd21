import { across } from '../../params/params.ts';
import type { Heightfield } from '../../terrain/heightfield.ts';
import { bandParams, inBand } from './band.ts';
import { coarseGround } from './coarse.ts';
import { defineMask } from './define.ts';

export const curvature = defineMask({
  summary:
    'Chooses by the bulge of the ground: how far it stands above its surroundings. That is over 0 on ridges and under 0 in hollows.',
  params: {
    ...bandParams('bulge', 'a tenth of the scale', { unit: 'm', slider: [-50, 50] }),
    scale: across(150, [50, 1000], 'How far away the surroundings are.'),
  },
  invertsItself: true,
  weights(land, term, { filters }) {
    const ground = coarseGround(land, filters);
    const bulges = bulgesOf(ground, term.scale);
    // After the differences, as a blur would bend an even slope at the map's edge.
    filters.blur(ground, bulges, Math.max(term.scale / 2, ground.spacing));
    return inBand(filters.resample(bulges, ground, land), term, term.scale / 10);
  },
});

/** Ground stands −∇²h · r² / 4 above the mean of a circle of radius r round it. */
function bulgesOf({ width, height, spacing, heights }: Heightfield, radius: number): Float32Array {
  const factor = (radius * radius) / (4 * spacing * spacing);
  const bulges = new Float32Array(heights.length);
  const bend = (i: number, step: number): number => 2 * heights[i] - heights[i - step] - heights[i + step];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      bulges[i] = factor * ((x > 0 && x < width - 1 ? bend(i, 1) : 0) + (y > 0 && y < height - 1 ? bend(i, width) : 0));
    }
  }
  return bulges;
}
