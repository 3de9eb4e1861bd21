import { choice, list, metres, position } from '../params/params.ts';
import { longerExtent } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { raiseLakes } from '../water/depth.ts';
import { floodedDepths } from '../water/flood.ts';
import { fillHollows } from '../water/hollow.ts';
import { pouredDepths } from '../water/pour.ts';
import { withStreams } from '../water/streams.ts';
import { defineLayer } from './define.ts';

/** The width of the stream from a source that lies in no hollow, as a share of the map's longer side. */
const STREAM_WIDTH = 1 / 140;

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
    else land.running = floodedDepths(land, sources, depth);
  },
});

function fill(land: Land, sources: { x: number; y: number }[]): void {
  const { depths, astray } = fillHollows(land, sources);
  raiseLakes(land, depths);
  if (astray.length === 0) return;
  const springs = astray.map((source) => ({
    ...source,
    volume: Number.MAX_SAFE_INTEGER * land.spacing * land.spacing,
    width: STREAM_WIDTH * longerExtent(land),
  }));
  raiseLakes(land, pouredDepths({ ...land, standing: undefined }, springs));
  land.running = withStreams(land, springs);
}
