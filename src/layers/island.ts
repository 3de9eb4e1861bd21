import { sinkEdges } from '../landforms/island.ts';
import { metres, number, share } from '../params/params.ts';
import { allRows } from '../terrain/rows.ts';
import { defineLayer } from './define.ts';

export const island = defineLayer({
  summary: 'Sinks the ground toward the edges of the map, to leave land with an irregular coast in the middle.',
  params: {
    radius: number({
      min: 0.05,
      max: 1.5,
      default: 0.8,
      help: 'How far out the coast lies, as a share of the way from the middle to the edge.',
    }),
    falloff: number({
      min: 0.02,
      max: 1,
      default: 0.6,
      help: 'The share of the radius over which the land comes down to the sea. Small values make cliffs.',
    }),
    irregularity: share(0.5, 'How deep the bays are, and how long the headlands.'),
    depth: metres(80, [0, 500], 'About how far the edges lie below the sea, or below 0 without one.'),
  },
  usesSea: true,
  fitsMap: () => true,
  inBands: () => true,
  apply(land, options, { seed, rows = allRows(land) }) {
    sinkEdges(land, options, seed, rows);
  },
});
