import { layDunes } from '../landforms/dunes.ts';
import { number, share } from '../params/params.ts';
import { raiseField } from '../terrain/fields.ts';
import { defineLayer } from './define.ts';

export const dunes = defineLayer({
  summary: 'Blows sand into dunes on low, gentle ground, and banks it against cliffs.',
  params: {
    wind: number({
      min: 0,
      max: 360,
      default: 270,
      unit: '°',
      help: 'The bearing that the wind blows from, clockwise from north. Steep faces and horns point away from it.',
    }),
    spacing: number({
      min: 10,
      max: 5000,
      slider: [40, 800],
      default: 220,
      unit: 'm',
      help: 'The distance from one ridge to the next. Dunes are about a seventh as high.',
    }),
    cover: share(
      0.65,
      'How much sand there is. A little makes separate crescents, and much makes ridges that branch and merge.',
    ),
    banking: share(0.8, 'How far sand fills hollows and climbs the feet of cliffs.'),
  },
  usesSea: true,
  writes: ['sand'],
  apply(land, options, { seed, wants }) {
    const sand = wants('sand') ? new Float32Array(land.heights.length) : undefined;
    layDunes(land, options, seed, sand);
    if (sand) raiseField(land, 'sand', sand);
  },
});
