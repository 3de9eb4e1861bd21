import { across } from '../params/params.ts';
import { defineLayer } from './define.ts';

export const smooth = defineLayer({
  summary: 'Blurs the heights.',
  params: { radius: across(20, [0, 300], 'Features smaller than this fade away.') },
  unseeded: true,
  apply(land, { radius }, { filters }) {
    filters.blur(land, land.heights, radius);
  },
});
