import { rangeOf } from '../../terrain/heightfield.ts';
import { bandParams, ignoredScale, inBand } from './band.ts';
import { defineMask } from './define.ts';

export const height = defineMask({
  summary: 'Chooses the ground between two heights.',
  params: { ...bandParams('height', "the land's height range", { unit: 'm', slider: [0, 1000] }), scale: ignoredScale },
  invertsItself: true,
  weights({ heights }, band) {
    const { min, max } = rangeOf(heights);
    return inBand(heights.slice(), band, max - min);
  },
});
