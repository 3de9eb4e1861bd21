import { erode } from '../erosion/erode.ts';
import { sparingResistant } from '../erosion/resistance.ts';
import { drainedDepth, settingOf } from '../erosion/setting.ts';
import { carveValleys } from '../erosion/valleys.ts';
import { across, metres, number, share } from '../params/params.ts';
import { defineLayer } from './define.ts';

export const erosion = defineLayer({
  summary: 'Carves branching valleys and gullies, and lays sediment in fans and on the valley floors.',
  params: {
    depth: share(0.5, 'How deep the rivers carve.'),
    valleySize: across(700, [150, 3000], 'Typical distance between main valleys. Larger shapes are kept.'),
    sharpness: share(0.6, 'At 0 the ridges are rounded, and at 1 they are sharp.'),
    talus: number({ min: 5, max: 85, default: 35, unit: '°', help: 'Slopes steeper than this wear back.' }),
    sediment: share(0.5, 'How much sediment fills the valley floors and lowlands.'),
    variety: share(0.5, 'How much the ground varies from rugged and gullied to smooth.'),
    basinDepth: metres(150, [0, 400], 'Wide hollows deeper than this stay closed; the others are drained.'),
  },
  usesSea: true,
  drains: drainedDepth,
  usesSketch: true,
  reads: ['resistance'],
  writes: ['sediment', 'flow', 'wear'],
  apply(land, options, context) {
    if (options.depth === 0) return;
    const { sketch, seed } = context;
    const setting = settingOf(sketch.land, options, seed);
    const valleys = sketch.once(() => carveValleys(sketch.land, setting, context.keepRules));
    sparingResistant(land, () => erode(land, sketch.land, valleys, setting, context));
  },
});
