// The recipe's `scatter`: the kinds of thing that stand on the ground.
import { surfaceMaskParam } from '../layers/masks/mask.ts';
import { MODEL_NAMES } from '../look/models.ts';
import { InputError } from '../params/input-error.ts';
import { across, metres, number, optional, optionalChoice, seed, text, type ValuesOf } from '../params/params.ts';
import { parseNamedList } from './named-list.ts';

export const MAX_KINDS = 16;

const scale = (initial: number, help: string) =>
  number({ min: 0.01, max: 100, default: initial, slider: [0.1, 3], help });

export const scatterParams = {
  name: { ...text(undefined, 'Names the kind in exports.'), maxLength: 60 },
  spacing: across(12, [2, 100], 'The least distance between two of this kind.'),
  model: optionalChoice(MODEL_NAMES, 'What the view draws for it. Without one, its name decides.'),
  height: optional({
    ...metres(1, [0.5, 50], "How tall it is at a scale of 1. The model's usual height, unless given."),
    default: undefined,
  }),
  minScale: scale(0.8, 'The scale of the smallest. Small ones are more common than large ones.'),
  maxScale: scale(1.2, 'The scale of the largest.'),
  habitat: optionalChoice(
    ['woods', 'low-woods', 'high-woods', 'stony'],
    'Keeps it to where the palette would put trees, its broadleaves, its conifers or its boulders.',
  ),
  seed: optional(seed(undefined, 'Another seed gives other sites. Without one, its name chooses.')),
  mask: { ...surfaceMaskParam, help: 'Where they stand.' },
};

export type ScatterKind = ValuesOf<typeof scatterParams>;

export function parseScatter(value: unknown): ScatterKind[] {
  const kinds = parseNamedList(scatterParams, value, 'scatter', MAX_KINDS);
  for (const [index, { minScale, maxScale }] of kinds.entries()) {
    if (minScale > maxScale)
      throw new InputError(`scatter[${index}].minScale must be at most maxScale (${maxScale}), not ${minScale}`);
  }
  return kinds;
}
