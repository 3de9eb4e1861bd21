import { across, type NumberParam } from '../../params/params.ts';
import { centre, centreOn } from '../placing.ts';
import { defineMask, feather } from './define.ts';
import { weighNear } from './outline.ts';

const radius: NumberParam = { ...across(600, [0, 2000], 'All within this distance is chosen.'), handle: 'radius' };

export const circle = defineMask({
  summary: 'Chooses the ground inside a circle.',
  params: { ...centre, radius, feather },
  follows: 'points',
  weights(land, term) {
    const weights = new Float32Array(land.heights.length);
    const { x, y } = centreOn(land, term);
    weighNear(land, [x, y], term, (run, start) => weights.set(run, start));
    return weights;
  },
});
