import { choice } from '../../params/params.ts';
import { COVER_NAMES } from '../../terrain/covers.ts';
import { defineMask } from './define.ts';

export const cover = defineMask({
  summary:
    'Chooses the ground where the palette would put rock, forest, snow and so on. For materials and scatter only.',
  params: {
    kind: choice(COVER_NAMES, 'The kind of ground. It follows the land, and the snow and forest of the look.'),
  },
  weights: (land, { kind }, context) => context.cover?.(kind) ?? new Float32Array(land.heights.length),
});
