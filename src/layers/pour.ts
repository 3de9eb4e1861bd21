import { list, number, position } from '../terrain/params.ts';
import { pouredDepths } from '../water/pour.ts';
import { defineLayer } from './define.ts';

const volume = number({
  min: 0,
  max: 1e18,
  default: 500_000,
  unit: 'm³',
  slider: [0, 10_000_000],
  help: 'How much water is poured.',
});

export const pour = defineLayer({
  summary: 'Pours water that runs downhill, fills a basin, spills into the next, and leaves at the edge or the sea.',
  params: { sources: list('source', { ...position, volume }, 'Where water is poured, and how much.') },
  water: 'standing',
  unseeded: true,
  apply(land, { sources }) {
    if (sources.length > 0) land.standing = pouredDepths(land, sources);
  },
});
