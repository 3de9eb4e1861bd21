import { raiseMountain } from '../landforms/crests.ts';
import { levelsGround, raiseRoundForm, resistanceOf } from '../landforms/round-forms.ts';
import { across, choice, level, number } from '../params/params.ts';
import { defineLayer } from './define.ts';
import { centre, centreOn, drawOn, turn } from './placing.ts';

export const landform = defineLayer({
  summary: 'Places one mountain, hill, volcano, mesa or basin.',
  params: {
    kind: choice(['mountain', 'hill', 'volcano', 'mesa', 'basin'], 'Its shape.'),
    ...centre,
    radius: { ...across(600, [20, 3000], 'From its centre to its foot.'), handle: 'radius' },
    height: {
      ...level(300, [0, 1500], 'Of its top, above the ground there. Of a basin, its depth.'),
      handle: 'height',
    },
    turn,
    crater: number({ min: 0, max: 0.8, default: 0.22, help: "A volcano's crater, as a share of its radius." }),
  },
  stage: 'sketch',
  inBands: ({ kind }) => !levelsGround(kind),
  apply(land, params, context) {
    const form = { ...params, ...centreOn(land, params) };
    const { kind } = form;
    drawOn(land, context, (canvas) => {
      if (kind === 'mountain') return raiseMountain(canvas, form, form.radius, form.turn, context.seed);
      const marks = [...(canvas.marks ?? [])];
      if (levelsGround(kind) && context.wants('resistance')) {
        land.resistance = land.resistance?.slice() ?? new Float32Array(land.heights.length);
        marks.push({ values: land.resistance, at: resistanceOf({ ...form, kind }) });
      }
      raiseRoundForm({ ...canvas, marks }, { ...form, kind }, context.seed);
    });
  },
});
