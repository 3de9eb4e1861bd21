// Mends heights in place: spikes and voids first, and then terraces.
import { InputError } from '../../params/input-error.ts';
import { tidy } from '../../terrain/digits.ts';
import type { ReadOptions } from './options.ts';
import { voidSpikes } from './spikes.ts';
import { levelStepOf, smoothTerraces } from './terraces.ts';
import { fillVoids } from './voids.ts';

/** `heights` has NaN for each void. `voids` counts those alone, and not the spikes. */
export function repair(
  heights: Float32Array,
  width: number,
  height: number,
  { despike, deterrace, crop }: ReadOptions,
): { voids: number; notices: string[] } {
  let voids = 0;
  for (let i = 0; i < heights.length; i++) if (Number.isNaN(heights[i])) voids++;
  if (voids === heights.length)
    throw new InputError(`The ${crop ? 'crop' : 'file'} holds no heights: every sample is a void (nodata)`);

  const step = despike || deterrace ? levelStepOf(heights) : 0;
  const spikes = despike ? voidSpikes(heights, width, height, step) : 0;
  if (voids + spikes > 0) fillVoids(heights, width, height);
  if (deterrace && step > 0) smoothTerraces(heights, width, height, step);

  const notices = [];
  if (voids > 0) notices.push(`Filled ${voids} ${voids === 1 ? 'void' : 'voids'} from the neighbouring samples.`);
  if (despike) notices.push(spikes > 0 ? `Removed spikes and pits at ${spikes} of the samples.` : 'Found no spikes.');
  if (deterrace) {
    notices.push(
      step > 0 ? `Smoothed terraces ${tidy(step)} m high.` : 'Found no terraces: the heights are not rounded.',
    );
  }
  return { voids, notices };
}
