// The home is the part of a canvas that holds one image of every place. A pattern is taken from there.
import { sinTurns } from '../../terrain/exact-math.ts';
import { type Frame, foldInto } from './frame.ts';

/** The map's sides, as shares of the longer. */
export type Sides = { x: number; y: number };

/** Where each sample of the map is taken from: a sample of the canvas, or as ~k the k-th of `mixes`. */
interface Fade {
  sources: Int32Array;
  mixes: { samples: number[]; weights: number[] }[];
}

/** Every layer needs the same fades, so those of grids up to this many samples are kept, and so many of them. */
const LARGEST_KEPT = 1_100_000;
const MOST_KEPT = 24;
const fades = new Map<string, Fade>();

/** The border wanders, so that no straight line shows. Each wave's count along a side, and its height in shorter sides. */
const WAVES = [
  [2, 0.018],
  [5, 0.011],
  [11, 0.006],
  [23, 0.003],
];

/** How far each sample of the canvas lies inside the home, in longer sides of the map. */
export function depthsInHome(frame: Frame, sides = sidesOf(frame)): Float32Array {
  const { rules, map, left, top, width, height } = frame;
  const { wrap, symmetry } = rules;
  const east = sides.x * (symmetry === 'mirror-x' || symmetry === 'quarter-turn' ? 0.5 : wrap ? 1 : Infinity);
  const south = sides.y * (symmetry && symmetry !== 'mirror-x' ? 0.5 : wrap ? 1 : Infinity);
  const start = wrap ? 0 : -Infinity;
  const wander = (share: number, phase: number): number =>
    Math.min(sides.x, sides.y) * WAVES.reduce((sum, [n, size]) => sum + size * sinTurns(n * (share + phase)), 0);
  const shares = Float64Array.from({ length: width }, (_, x) => (left + x) / (map.width - 1));
  const southward = shares.map((share) => wander(share, 0.03));
  const depths = new Float32Array(width * height);
  for (let y = 0, i = 0; y < height; y++) {
    const share = (top + y) / (map.height - 1);
    const eastward = wander(share, 0.31);
    for (let x = 0; x < width; x++, i++) {
      const u = shares[x] * sides.x + eastward;
      const v = share * sides.y + southward[x];
      depths[i] = Math.min(u - start, east - u, v - start, south - v);
    }
  }
  return depths;
}

/** The map from the home, faded into the neighbouring images within `reach` of its border. */
export function fade(frame: Frame, values: Float32Array, sides: Sides, reach: number): Float32Array {
  const { sources, mixes } = keptFade(frame, sides, reach);
  const mixed = mixes.map(({ samples, weights }) => samples.reduce((sum, i, k) => sum + weights[k] * values[i], 0));
  const faded = new Float32Array(sources.length);
  for (let i = 0; i < faded.length; i++) faded[i] = sources[i] >= 0 ? values[sources[i]] : mixed[~sources[i]];
  return faded;
}

function keptFade(frame: Frame, sides: Sides, reach: number): Fade {
  const key = JSON.stringify([frame, sides, reach]);
  const kept = fades.get(key) ?? fadeOf(frame, depthsInHome(frame, sides), reach);
  fades.delete(key);
  if (kept.sources.length <= LARGEST_KEPT) fades.set(key, kept);
  const [oldest] = fades.keys();
  if (fades.size > MOST_KEPT) fades.delete(oldest);
  return kept;
}

function fadeOf(frame: Frame, depths: Float32Array, reach: number): Fade {
  const mixes: Fade['mixes'] = [];
  const sources = foldInto(new Int32Array(frame.map.width * frame.map.height), frame, (images, count) => {
    let deepest = images[0];
    for (let k = 1; k < count; k++) if (depths[images[k]] > depths[deepest]) deepest = images[k];
    const least = depths[deepest] - 2 * reach;
    let rivals = 0;
    for (let k = 0; k < count; k++) if (depths[images[k]] > least) rivals++;
    if (rivals === 1) return deepest;
    const samples = [...images.subarray(0, count)].filter((i) => depths[i] > least);
    const leads = samples.map((i) => (depths[i] - least) * (depths[i] - least));
    const total = leads.reduce((sum, lead) => sum + lead);
    return -mixes.push({ samples, weights: leads.map((lead) => lead / total) });
  });
  return { sources, mixes };
}

export function cellsOf({ map }: Frame): number {
  return Math.max(map.width, map.height) - 1;
}

export function sidesOf(frame: Frame): Sides {
  return { x: (frame.map.width - 1) / cellsOf(frame), y: (frame.map.height - 1) / cellsOf(frame) };
}
