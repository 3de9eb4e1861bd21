import { blur } from '../terrain/blur.ts';
import { across } from '../terrain/params.ts';
import { defineLayer } from './define.ts';

export const smooth = defineLayer({
  summary: 'Blurs the heights.',
  params: { radius: across(20, [0, 300], 'Features smaller than this fade away.') },
  unseeded: true,
  apply(land, { radius }) {
    blur(land, land.heights, radius);
  },
});
