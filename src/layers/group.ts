import { choice } from '../params/params.ts';
import { fieldOf, fieldsIn } from '../terrain/fields.ts';
import type { Land } from '../terrain/land.ts';
import { defineLayer } from './define.ts';

export const group = defineLayer({
  summary: 'Holds other layers, and gives them one mask, one strength and a way to meet the ground.',
  params: {
    blend: choice(
      ['through', 'add', 'max', 'min', 'replace'],
      'Through lets its layers act on the ground. In the others they start from flat ground at 0, and what they make is added, kept where it is higher or lower, or put in its place.',
    ),
  },
  unseeded: true,
  holds: { startsFlat: ({ blend }) => blend !== 'through' },
  apply(land, { blend }, { inner }) {
    if (!inner) return;
    if (blend === 'through') Object.assign(land, inner);
    else combine(land, inner, blend);
  },
});

/** Water made on the flat ground is left behind: it would not lie level on this. */
function combine(land: Land, inner: Land, blend: 'add' | 'max' | 'min' | 'replace'): void {
  const { heights } = land;
  const sign = blend === 'max' ? 1 : -1;
  const prevails = (i: number): boolean =>
    blend === 'add' || blend === 'replace' || sign * (inner.heights[i] - heights[i]) > 0;
  for (const [name] of new Map([...fieldsIn(land), ...fieldsIn(inner)])) {
    const [ours, theirs] = [land[name], inner[name]];
    if (fieldOf(name).isWater || (blend === 'add' && !theirs)) continue;
    land[name] = heights.map((_, i) => {
      const [own, other] = [ours?.[i] ?? 0, theirs?.[i] ?? 0];
      if (blend === 'add') return Math.max(own, other);
      return prevails(i) ? other : own;
    });
  }
  for (let i = 0; i < heights.length; i++) {
    if (prevails(i)) heights[i] = inner.heights[i] + (blend === 'add' ? heights[i] : 0);
  }
  land.footprints = inner.footprints;
}
