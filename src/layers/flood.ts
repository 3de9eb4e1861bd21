import { choice, list, metres, position } from '../params/params.ts';
import type { Land } from '../terrain/land.ts';
import { addSprings } from '../terrain/springs.ts';
import { raiseLakes } from '../water/depth.ts';
import { floodedDepths } from '../water/flood.ts';
import { fillFrom, runWithoutBed } from '../water/springs.ts';
import { withStreams } from '../water/streams.ts';
import { defineLayer } from './define.ts';

export const flood = defineLayer({
  summary: 'Spreads a sheet of water over the ground that lies downhill, or fills a hollow to its brim.',
  params: {
    mode: choice(
      ['sheet', 'fill'],
      'A sheet covers all dry ground that is level or downhill. Fill makes a level lake of the hollow round a source.',
    ),
    sources: list('source', position, 'Where the water starts.'),
    depth: metres(1, [0.1, 10], 'Thickness of the sheet. It does not change where the water goes.'),
  },
  water: 'running',
  unseeded: true,
  apply(land, { mode, sources, depth }) {
    if (sources.length === 0) return;
    if (mode === 'fill') fill(land, sources);
    else spread(land, sources, depth);
  },
});

function fill(land: Land, sources: { x: number; y: number }[]): void {
  const { lakes, streams } = fillFrom(land, sources);
  raiseLakes(land, lakes);
  if (streams.length > 0) runWithoutBed(land, withStreams(land, streams));
  addSprings(
    land,
    sources.map(({ x, y }) => ({ kind: 'fill', x, y })),
  );
}

function spread(land: Land, sources: { x: number; y: number }[], depth: number): void {
  const sheet = { depth, stopsAtLakes: !!land.standing, stopsAtRivers: land.running !== land.bedless };
  runWithoutBed(land, floodedDepths(land, sources, depth));
  addSprings(
    land,
    sources.map(({ x, y }) => ({ kind: 'sheet', x, y, ...sheet })),
  );
}
