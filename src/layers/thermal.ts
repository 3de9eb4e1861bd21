import { apronDepths } from '../erosion/scree.ts';
import { across, number, share } from '../params/params.ts';
import { clamp, tanDegrees } from '../terrain/exact-math.ts';
import { raiseField } from '../terrain/fields.ts';
import { gridWithCells } from '../terrain/heightfield.ts';
import { hashUnit } from '../terrain/random.ts';
import { defineLayer } from './define.ts';

const MAX_CONES = 1024;
/** Scree hides the rock once it is this share of `coneSize` deep. */
const COVER = 0.015;

export const thermal = defineLayer({
  summary: 'Breaks the brows off steep slopes and heaps the scree in aprons at their feet.',
  params: {
    talus: number({ min: 5, max: 85, default: 33, unit: '°', help: 'The angle at which scree comes to rest.' }),
    amount: share(0.6, 'How much of each cliff crumbles; at 1 it is all scree.'),
    coneSize: across(90, [20, 400], 'Typical distance between the cones of an apron.'),
  },
  writes: ['sediment'],
  apply(land, { talus, amount, coneSize }, { seed, filters, progress }) {
    const fall = tanDegrees(talus) * land.spacing;
    const lattice = gridWithCells(land, coneSize / 2, MAX_CONES);
    const cones = new Float32Array(lattice.width * lattice.height).map((_, i) => 2 * hashUnit(seed, i) - 1);
    const reach = filters.resample(cones, lattice, land);
    // At a half, the apron meets the broken brow.
    for (let i = 0; i < reach.length; i++) reach[i] = clamp(amount * (1 + (1 - amount) * reach[i]), 0, 1) / 2;
    const scree = apronDepths(land, reach, fall, 1);
    progress(0.5);
    const broken = apronDepths(land, reach, fall, -1);
    for (let i = 0; i < scree.length; i++) {
      const change = scree[i] - broken[i];
      land.heights[i] += change;
      scree[i] = clamp(change / (COVER * coneSize), 0, 1);
    }
    raiseField(land, 'sediment', scree);
  },
});
