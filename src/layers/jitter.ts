import { whole } from '../params/params.ts';
import { hashUnit } from '../terrain/random.ts';
import { defineLayer } from './define.ts';

export const jitter = defineLayer({
  summary: 'Adds a random whole number of metres to every sample.',
  params: {
    max: whole({
      min: 1,
      max: 100_000,
      default: 3,
      unit: 'm',
      slider: [1, 50],
      help: 'Each sample rises by 1 to this.',
    }),
  },
  inBands: () => true,
  apply({ width, heights }, { max }, { seed, rows }) {
    const first = (rows?.top ?? 0) * width;
    for (let i = 0; i < heights.length; i++) heights[i] += 1 + Math.floor(hashUnit(seed, first + i) * max);
  },
});
