import { defineLayer } from '../layers/define.ts';
import { across, metres, number, share } from '../params/params.ts';
import { raiseField } from '../terrain/fields.ts';
import { erode } from './erosion/erode.ts';

export const erosion = defineLayer({
  summary: 'Carves branching valleys and sharp ridges, and lays sediment on the valley floors.',
  params: {
    depth: share(0.5, 'How deep the rivers carve.'),
    valleySize: across(700, [150, 2000], 'Typical distance between main valleys. Larger shapes are kept.'),
    talus: number({ min: 5, max: 85, default: 38, unit: '°', help: 'Slopes steeper than this wear back.' }),
    sediment: share(0.5, 'How much sediment fills the valley floors and lowlands.'),
    variety: share(0.5, 'How much the rock varies from hard and rugged to soft and rounded.'),
    basinDepth: metres(60, [0, 300], 'Wide hollows deeper than this stay closed; the others are drained.'),
  },
  usesSea: true,
  usesSketch: true,
  apply(land, options, { seed, progress, sketch }) {
    raiseField(land, 'sediment', erode(land, sketch.land, options, seed, progress));
  },
});
