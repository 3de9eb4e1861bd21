import { number, share } from '../params/params.ts';
import { raiseLakes } from '../water/depth.ts';
import { lakeDepths } from '../water/lakes.ts';
import { defineLayer } from './define.ts';

export const lakes = defineLayer({
  summary: 'Puts a level lake in every basin that drains neither to the edge nor to the sea.',
  params: {
    fill: share(1, "The share of each basin's depth that is under water."),
    minArea: number({
      min: 0,
      max: 1e18,
      default: 0,
      unit: 'm²',
      slider: [0, 100_000],
      help: 'Lakes with a smaller surface are left dry.',
    }),
  },
  water: 'standing',
  unseeded: true,
  apply(land, { fill, minArea }) {
    raiseLakes(land, lakeDepths(land, fill, minArea));
  },
});
