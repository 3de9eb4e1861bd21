import { flag, number } from '../params/params.ts';
import { addRivers } from '../terrain/paths.ts';
import * as v1 from '../v1/index.ts';
import { carveRivers } from '../water/rivers/carve.ts';
import { findCourses } from '../water/rivers/network.ts';
import { defineLayer } from './define.ts';

export const rivers = defineLayer({
  summary:
    'Cuts rivers and their flood plains wherever enough ground drains, and runs them through lakes to the sea or the edge.',
  params: {
    ...v1.rivers.params,
    floodPlain: number({
      min: 0,
      max: 30,
      default: 7,
      slider: [0, 16],
      help: 'Width of the flood plain where the valley has room, in widths of the river.',
    }),
    dry: flag(false, 'Leaves the beds empty, as wadis.'),
  },
  water: 'running',
  cutsBeds: true,
  usesSketch: true,
  writes: ['sediment'],
  apply(land, params, { seed, sketch, wants }) {
    const courses = sketch.once(() => findCourses(sketch.land, params, seed));
    const leeway = 1.2 * sketch.land.spacing;
    const lines = carveRivers(land, courses, {
      ...params,
      seed,
      leeway,
      sketch: sketch.land,
      wantsSediment: wants('sediment'),
    });
    addRivers(land, lines);
  },
});
