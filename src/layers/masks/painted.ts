import { across, choice, list, share, type ValuesOf } from '../../params/params.ts';
import { strokeParams } from '../sculpt.ts';
import { defineMask, feather } from './define.ts';
import { weighNear } from './outline.ts';

export const paintParams = {
  brush: choice(['paint', 'erase'], 'Erase takes away what earlier strokes have painted.'),
  radius: across(160, [10, 800], 'How far the brush reaches to each side, before it fades.'),
  pressure: share(1, 'At 1 the stroke paints or erases in full.'),
  path: strokeParams.path,
};

export type PaintStroke = ValuesOf<typeof paintParams>;

export const painted = defineMask({
  summary: 'Chooses the ground under painted strokes.',
  params: {
    strokes: list('stroke', paintParams, 'With none it chooses nothing.'),
    feather: { ...feather, default: 100, help: 'The distance outside a stroke over which it fades to nothing.' },
  },
  follows: 'points',
  weights(land, { strokes, feather }) {
    const weights = new Float32Array(land.heights.length);
    for (const { brush, radius, pressure, path } of strokes) {
      const target = Number(brush === 'paint');
      weighNear(land, path, { radius, feather }, (run, start) => {
        for (let x = 0, i = start; x < run.length; x++, i++) weights[i] += (target - weights[i]) * pressure * run[x];
      });
    }
    return weights;
  },
});
