// The water of floods and poured streams, which has no bed and is spread from its springs.
import { indexAt, longerExtent } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import type { SheetSpring, Spring, StreamSpring } from '../terrain/springs.ts';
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
  for (const run of runsOf(springs.filter((spring) => spring.kind === 'sheet'))) {
    const [{ stopsAtLakes, stopsAtRivers }] = run;
    const [standing, running] = [stopsAtLakes ? land.standing : undefined, stopsAtRivers ? land.running : undefined];
    const obstacles = waterDepths({ ...land, standing, running });
    deepen(obstacles, sheets);
    for (const spring of run) {
      if (obstacles[indexAt(land, spring.x, spring.y)] === 0)
        spreadSheet(land, [spring], spring.depth, obstacles, sheets);
    }
  }
  const streams = springs.filter((spring) => spring.kind === 'stream');
  return streams.length > 0 ? withStreams({ ...land, running: sheets }, streams) : sheets;
}

/** Splits the springs, in their order, into runs that stop at the same water. */
function runsOf(springs: SheetSpring[]): SheetSpring[][] {
  const runs: SheetSpring[][] = [];
  springs.forEach((spring, index) => {
    const last = springs[index - 1];
    if (last?.stopsAtLakes !== spring.stopsAtLakes || last.stopsAtRivers !== spring.stopsAtRivers) runs.push([]);
    runs[runs.length - 1].push(spring);
  });
  return runs;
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
