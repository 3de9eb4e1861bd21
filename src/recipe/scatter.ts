// The recipe's `scatter`: the kinds of thing that stand on the ground.
import { surfaceMaskParam } from '../layers/masks/mask.ts';
import { across, text, type ValuesOf } from '../params/params.ts';
import { parseNamedList } from './named-list.ts';

export const MAX_KINDS = 16;

export const scatterParams = {
  name: { ...text(undefined, 'Names the kind in exports.'), maxLength: 60 },
  spacing: across(12, [2, 100], 'The least distance between two of this kind.'),
  mask: { ...surfaceMaskParam, help: 'Where they stand.' },
};

export type ScatterKind = ValuesOf<typeof scatterParams>;

export function parseScatter(value: unknown): ScatterKind[] {
  return parseNamedList(scatterParams, value, 'scatter', MAX_KINDS);
}
