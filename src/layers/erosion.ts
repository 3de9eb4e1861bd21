import { regrid } from '../terrain/heightfield.ts';
import { addSediment } from '../terrain/land.ts';
import { across, metres, number, share } from '../terrain/params.ts';
import { resample } from '../terrain/resample.ts';
import { erode } from '../water/erosion/erode.ts';
import { defineLayer, SKETCH_CELLS } from './define.ts';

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
  apply(land, options, { seed, progress, sketch }) {
    const grid = regrid(land, SKETCH_CELLS);
    const coarse = sketch?.() ?? { ...grid, heights: resample(land.heights, land, grid) };
    addSediment(land, erode(land, coarse, options, seed, progress));
  },
});
