// The water of floods and poured streams, which has no bed and is spread from its springs.
import { longerExtent } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import type { Spring, StreamSpring } from '../terrain/springs.ts';
import { deepen, waterDepths } from './depth.ts';
import { spreadSheet } from './flood.ts';
import { fillHollows } from './hollow.ts';
import { pouredDepths } from './pour.ts';
import { withStreams } from './streams.ts';

/** The width of the stream from a source that lies in no hollow, as a share of the map's longer side. */
const STREAM_WIDTH = 1 / 140;

export interface Fill {
  /** Depths of standing water. */
  lakes: Float32Array;
  /** The sources that lie in no hollow. Each fills every basin on its way. */
  streams: StreamSpring[];
}

export function fillFrom(land: Land, sources: readonly { x: number; y: number }[]): Fill {
  const { depths: lakes, astray } = fillHollows(land, sources);
  const volume = Number.MAX_SAFE_INTEGER * land.spacing * land.spacing;
  const endless = astray.map(({ x, y }) => ({ x, y, volume }));
  if (astray.length > 0) deepen(lakes, pouredDepths({ ...land, standing: undefined }, endless));
  const width = STREAM_WIDTH * longerExtent(land);
  return { lakes, streams: astray.map(({ x, y }) => ({ kind: 'stream', x, y, width })) };
}

/** Depths of all the sheets and streams on a land whose `running` water is its rivers alone. */
export function spreadFrom(land: Land, springs: readonly Spring[]): Float32Array {
  const sheets = new Float32Array(land.heights.length);
  let obstacles: { kinds: string; depths: Float32Array } | undefined;
  for (const spring of springs) {
    if (spring.kind !== 'sheet') continue;
    const { stopsAtLakes, stopsAtRivers } = spring;
    const kinds = `${stopsAtLakes} ${stopsAtRivers}`;
    if (obstacles?.kinds !== kinds) {
      const [standing, running] = [stopsAtLakes ? land.standing : undefined, stopsAtRivers ? land.running : undefined];
      obstacles = { kinds, depths: waterDepths({ ...land, standing, running }) };
      deepen(obstacles.depths, sheets);
    }
    spreadSheet(land, [spring], spring.depth, obstacles.depths, sheets);
  }
  const streams = springs.filter((spring) => spring.kind === 'stream');
  return streams.length > 0 ? withStreams({ ...land, running: sheets }, streams) : sheets;
}

/** Takes `running` as the land's running water, and notes that what it adds has no bed. */
export function runWithoutBed(land: Land, running: Float32Array): void {
  const { running: earlier, bedless } = land;
  if (!earlier || earlier === bedless) land.bedless = running;
  else {
    land.bedless = bedless?.slice() ?? new Float32Array(running.length);
    for (let i = 0; i < running.length; i++) if (running[i] !== earlier[i]) land.bedless[i] = running[i];
  }
  land.running = running;
}
