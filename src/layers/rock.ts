import { withScratch } from '../kernels/module.ts';
import { planeOf, valuesOf } from '../kernels/plane.ts';
import { type Weathered, weatherRock } from '../landforms/rock.ts';
import { across, number, share } from '../params/params.ts';
import { raiseField } from '../terrain/fields.ts';
import type { Land } from '../terrain/land.ts';
import { defineLayer, type LayerContext } from './define.ts';

export const rock = defineLayer({
  summary: 'Brings out beds, ledges and crags where the ground is steep, and heaps scree below them.',
  params: {
    exposure: share(0.5, 'How much rock is bare: at 0 only cliffs, at 1 all but level ground.'),
    cliffs: share(0.5, 'How far hard beds stand out. Near 1 they run on unbroken, as in a canyon.'),
    thickness: across(120, [30, 400], 'Average height of the thickest beds. Crags and scree cones grow with it.'),
    dip: number({ min: 0, max: 70, default: 22, unit: '°', help: 'How steeply the beds are tilted.' }),
    direction: number({
      min: 0,
      max: 360,
      default: 120,
      unit: '°',
      help: 'The bearing toward which the beds sink, clockwise from north.',
    }),
    folding: share(0.4, 'How far the beds are bent.'),
    joints: share(0.5, 'How far cracks break the beds into blocks and crags.'),
    scree: share(0.5, 'How much fallen rock lies below the cliffs.'),
    ravines: share(0.5, 'How deeply ravines and chutes cut down the slopes.'),
  },
  writes: ['rock', 'scree'],
  apply(land, options, { seed, wants }) {
    withScratch(() => keepWeathered(land, weatherRock(planeOf(land, land.heights), options, seed), wants));
  },
});

export function keepWeathered(land: Land, weathered: Weathered, wants: LayerContext['wants']): void {
  valuesOf(weathered.ground, land.heights);
  for (const field of ['rock', 'scree'] as const) {
    if (wants(field)) raiseField(land, field, valuesOf(weathered[field]));
  }
}
