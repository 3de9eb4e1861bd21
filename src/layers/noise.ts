import { across, choice, metres, number, share, whole } from '../params/params.ts';
import { NOISE_STYLES } from '../terrain/octaves.ts';
import { defineLayer } from './define.ts';

export const noise = defineLayer({
  summary: 'Adds octaves of gradient noise, each half the size of the one before.',
  params: {
    style: choice(
      NOISE_STYLES,
      'Fractal rolls, ridged has sharp crests and smooth valleys, billowed has round tops and sharp creases.',
    ),
    scale: across(1600, [50, 6000], 'Width of the broadest features.'),
    height: metres(500, [0, 2000], 'About how far the highest ground stands above the lowest. Half of it is dug down.'),
    octaves: whole({ min: 1, max: 16, default: 8, help: 'How many sizes of feature there are.' }),
    roughness: share(0.48, "Each octave's height as a share of the one before."),
    warp: share(0, 'Bends and swirls the pattern.'),
    stretch: number({ min: 1, max: 10, default: 1, slider: [1, 5], help: 'Draws the broad features out into ranges.' }),
    direction: number({
      min: 0,
      max: 360,
      default: 45,
      unit: '°',
      help: 'Which way stretched features run, clockwise from north.',
    }),
  },
  inBands: () => true,
  apply(land, options, { seed, filters, rows }) {
    const { heights } = land;
    const values = filters.noise(land, seed, options, rows);
    const reach = options.height / 2;
    for (let i = 0; i < heights.length; i++) heights[i] += reach * values[i];
  },
});
