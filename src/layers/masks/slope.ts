import { clamp, tanDegrees } from '../../terrain/exact-math.ts';
import { bandParams, ignoredScale, inBand } from './band.ts';
import { coarseGradients } from './coarse.ts';
import { defineMask } from './define.ts';

export const slope = defineMask({
  summary: 'Chooses the ground between two slopes.',
  params: { ...bandParams('slope', '45°', { unit: '°', slider: [0, 70] }), scale: ignoredScale },
  invertsItself: true,
  weights(land, band, { filters }) {
    const { grid, gradients } = coarseGradients(land, filters);
    return inBand(filters.resample(gradients, grid, land), band, 45, (degrees) => tanDegrees(clamp(degrees, -89, 89)));
  },
});
