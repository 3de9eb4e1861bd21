import { raiseRidge } from '../landforms/crests.ts';
import { across, level, points, position, share } from '../params/params.ts';
import { defineLayer } from './define.ts';
import { drawOn } from './placing.ts';

const summit = {
  ...position,
  height: {
    ...level(300, [-500, 1500], 'Of the crest, above the ground there. Below 0 it makes a valley or a bay.'),
    handle: 'height' as const,
  },
};

export const ridge = defineLayer({
  summary: 'Raises a range with spurs along a line, or sinks a valley.',
  params: {
    points: points('line', summit, 'The crest runs smoothly through these.'),
    width: { ...across(1000, [50, 4000], 'From the foot on one side to the foot on the other.'), handle: 'width' },
    spurs: share(1, 'How far the spurs stand out from its sides.'),
  },
  stage: 'sketch',
  inBands: () => true,
  apply(land, { points, width, spurs }, context) {
    if (points.length > 0) drawOn(land, context, (canvas) => raiseRidge(canvas, points, width, spurs, context.seed));
  },
});
