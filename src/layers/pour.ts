import { flag, list, number, position, type ValuesOf } from '../params/params.ts';
import { pow } from '../terrain/exact-math.ts';
import type { Land } from '../terrain/land.ts';
import { addSprings } from '../terrain/springs.ts';
import { raiseLakes } from '../water/depth.ts';
import { pouredDepths } from '../water/pour.ts';
import { runWithoutBed } from '../water/springs.ts';
import { withStreams } from '../water/streams.ts';
import { defineLayer } from './define.ts';

const volume = number({
  min: 0,
  max: 1e18,
  default: 500_000,
  unit: 'm³',
  slider: [0, 10_000_000],
  help: 'How much water is poured.',
});

const params = {
  streams: flag(false, 'Shows the water as a stream, from each source to where it ends.'),
  sources: list('source', { ...position, volume }, 'Where water is poured, and how much.'),
};

/** A stream is this share as wide as a cube of its water. */
const STREAM_WIDTH = 0.3;

export const pour = defineLayer({
  summary: 'Pours water that runs downhill, fills a basin, spills into the next, and leaves at the edge or the sea.',
  params,
  water: 'running',
  unseeded: true,
  apply(land, options) {
    if (options.sources.length === 0) return;
    const depths = pouredDepths(land, options.sources);
    // Pouring drains a lake whose floor is below sea level, as a flooded crater's can be. Stored pours rely on that.
    if (options.streams) raiseLakes(land, depths);
    else land.standing = depths;
    runStreams(land, options);
  },
  reflow: runStreams,
});

function runStreams(land: Land, { streams, sources }: ValuesOf<typeof params>): void {
  const springs = sources
    .filter(({ volume }) => volume > 0)
    .map(({ x, y, volume }) => ({ kind: 'stream' as const, x, y, width: STREAM_WIDTH * pow(volume, 1 / 3) }));
  if (!streams || springs.length === 0) return;
  runWithoutBed(land, withStreams(land, springs));
  addSprings(land, springs);
}
