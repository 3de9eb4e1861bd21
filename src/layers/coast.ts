import { shapeCoast } from '../landforms/coast.ts';
import { number, share } from '../params/params.ts';
import { raiseField } from '../terrain/fields.ts';
import { defineLayer } from './define.ts';

export const coast = defineLayer({
  summary:
    'Cuts cliffs into headlands, lays beaches in bays and builds a shelf offshore. It does nothing without a sea.',
  params: {
    retreat: number({
      min: 0,
      max: 2000,
      slider: [0, 400],
      default: 110,
      unit: 'm',
      help: 'How far the sea has cut back the headlands. Cliffs are as high as the ground that it reaches.',
    }),
    beaches: share(0.5, 'How much of the shore is sand: none at 0, the bays at 0.5, and nearly all at 1.'),
    shelf: number({
      min: 0,
      max: 10_000,
      slider: [0, 1500],
      default: 350,
      unit: 'm',
      help: 'How far out from an open shore the water stays shallow.',
    }),
    reefs: share(0.5, 'How much of the sea bed is bare rock. The rest is sand, in waves.'),
  },
  usesSea: true,
  writes: ['sand', 'rock'],
  apply(land, options, { seed, wants }) {
    if (land.seaLevel === undefined) return;
    const [sand, rock] = (['sand', 'rock'] as const).map((name) =>
      wants(name) ? new Float32Array(land.heights.length) : undefined,
    );
    shapeCoast(land, land.seaLevel, options, seed, sand, rock);
    if (sand) raiseField(land, 'sand', sand);
    if (rock) raiseField(land, 'rock', rock);
  },
});
