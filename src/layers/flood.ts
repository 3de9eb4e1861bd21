import { list, metres, position } from '../terrain/params.ts';
import { floodedDepths } from '../water/flood.ts';
import { defineLayer } from './define.ts';

export const flood = defineLayer({
  summary: 'Spreads a sheet of water north, south, east and west, over dry ground that is level or downhill.',
  params: {
    sources: list('source', position, 'Where the water starts.'),
    depth: metres(1, [0.1, 10], 'Thickness of the sheet. It does not change where the water goes.'),
  },
  water: 'running',
  unseeded: true,
  apply(land, { sources, depth }) {
    if (sources.length > 0) land.running = floodedDepths(land, sources, depth);
  },
});
