import { across, metres, points, position, share, type ValuesOf } from '../params/params.ts';
import type { Land } from '../terrain/land.ts';
import { carveStream } from '../water/stream/stream.ts';
import { defineLayer, type LayerContext } from './define.ts';

const params = {
  points: points('line', position, 'It runs from the first of these to the last.'),
  width: { ...across(20, [2, 200], 'Of the water.'), handle: 'width' as const },
  depth: metres(2.5, [0.2, 15], 'Of the water.'),
  valley: {
    ...across(0, [0, 2000], 'Width of a broad valley round it. At 0 it cuts only what stands in its way.'),
    handle: 'width' as const,
  },
  meander: share(0.6, 'How far it winds about the line.'),
};

export const stream = defineLayer({
  summary: 'Runs a river along a line, never uphill, and cuts a valley where it must.',
  params,
  water: 'running',
  cutsBeds: true,
  writes: ['sediment'],
  apply: flow,
  // Its valley is there already.
  reflow: (land, options, context) => flow(land, { ...options, valley: 0 }, context),
});

function flow(
  land: Land,
  options: ValuesOf<typeof params> & { name?: string },
  { seed, wants, mark }: LayerContext,
): void {
  const name = options.name ?? unusedName(land);
  const depths = carveStream(land, options, { name, seed, wantsSediment: wants('sediment') });
  if (depths) mark?.(depths.map((depth) => Number(depth > 0)));
}

function unusedName({ paths = [] }: Land): string {
  let number = 1;
  while (paths.some(({ name }) => name === `stream ${number}`)) number++;
  return `stream ${number}`;
}
