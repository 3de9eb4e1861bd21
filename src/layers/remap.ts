import { extremesOf, remapValues } from '../kernels/arrays.ts';
import { choice, level, number } from '../params/params.ts';
import { defineLayer } from './define.ts';

export const remap = defineLayer({
  summary: 'Stretches or clamps the heights to a range, and bends them along a power curve.',
  params: {
    mode: choice(
      ['normalise', 'clamp'],
      'Normalise stretches the land to fill the range; clamp cuts off what is outside.',
    ),
    min: level(0, [-1000, 1000], 'Bottom of the range.'),
    max: level(500, [-500, 3000], 'Top of the range.'),
    power: number({
      min: 0.1,
      max: 10,
      default: 1,
      slider: [0.2, 4],
      help: 'Above 1 widens the lowlands, below 1 the highlands.',
    }),
  },
  ordered: [['min', 'max']],
  unseeded: true,
  apply({ heights }, { mode, min, max, power }) {
    remapValues(heights, mode === 'normalise' ? extremesOf(heights) : { min, max }, { min, max }, power);
  },
});
