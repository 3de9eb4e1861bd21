import { levelPad, meanHeightIn } from '../earthworks/pad.ts';
import { level, number, optional, points, position } from '../params/params.ts';
import { tanDegrees } from '../terrain/exact-math.ts';
import { defineLayer } from './define.ts';

export const pad = defineLayer({
  summary: 'Levels a polygon for a town or a building, with banks that meet the ground.',
  params: {
    points: points('polygon', position, 'Its corners, in order.'),
    height: optional({
      ...level(undefined, [0, 1000], "The level itself. The ground's mean, unless given."),
      handle: 'height',
    }),
    bank: number({ min: 1, max: 89, default: 35, unit: '°', slider: [10, 80], help: 'The slope of its banks.' }),
  },
  stage: 'built',
  writes: ['paved'],
  unseeded: true,
  usesSketch: true,
  apply(land, { points: corners, height, bank }, { sketch, wants, mark }) {
    if (corners.length === 0) return;
    const made = { corners, level: Math.fround(height ?? meanHeightIn(sketch.land, corners)), bank: tanDegrees(bank) };
    const inside = levelPad(land, made);
    land.pads = [...(land.pads ?? []), made];
    const covered = (field: Float32Array): Float32Array => {
      for (const sample of inside) field[sample] = 1;
      return field;
    };
    if (wants('paved')) land.paved = covered(land.paved?.slice() ?? new Float32Array(land.heights.length));
    mark?.(covered(new Float32Array(land.heights.length)));
  },
});
