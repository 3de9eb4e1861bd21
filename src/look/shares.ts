// How much each material hides of those under it, as the view has it without its noise.
import { smoothstep } from '../terrain/exact-math.ts';
import type { CoverMaps } from './ground-maps.ts';
import { MATERIALS, type Material, type MaterialName } from './materials.ts';

/** Fills `shares`, 0…1, for the samples from `first` on. */
export type ShareReader = (first: number, shares: Float32Array) => Float32Array;

export function sharesOf(name: MaterialName, maps: CoverMaps): ShareReader {
  if (name === 'rubble') return rubbleShares(maps);
  const { map, channel, edge, spread = 0, opacity = 1 }: Material = MATERIALS[name];
  const weights = maps[map];
  if (!weights) return (_, shares) => shares.fill(0);
  const channels = (4 * weights.length) / maps.coverMap.length;
  const byWeight = new Float32Array(256).map(
    (_, k) => opacity * smoothstep(edge[0] - spread, edge[1] + spread, k / 255),
  );
  return (first, shares) => lookUp(byWeight, weights, channels * first + channel, channels, shares);
}

function lookUp(table: Float32Array, keys: Uint8Array, at: number, step: number, found: Float32Array): Float32Array {
  for (let k = 0; k < found.length; k++, at += step) found[k] = table[keys[at]];
  return found;
}

function rubbleShares({ coverMap, soilMap }: CoverMaps): ShareReader {
  const { channel, edge, opacity, inHollows, onset } = MATERIALS.rubble;
  const [from, to] = edge;
  return (first, shares) => {
    for (let k = 0, at = 4 * first; k < shares.length; k++, at += 4) {
      const rock = coverMap[at + channel] / 255;
      const reach = rock + inHollows * (soilMap[at + 2] / 255 - 0.5);
      shares[k] = rock > 0 ? opacity * smoothstep(from, to, reach) * Math.min(onset * rock, 1) : 0;
    }
    return shares;
  };
}

/**
 * The weights of grass (with forest), rock (with scree), sand and snow, which sum to 255. Each material takes its share
 * of what those over it leave.
 */
export function splatOf(maps: CoverMaps, width: number): Uint8Array {
  const bytes = new Uint8Array(maps.coverMap.length);
  const readers = (['snow', 'rock', 'sand', 'scree'] as const).map((name) => sharesOf(name, maps));
  const rows = readers.map(() => new Float32Array(width));
  for (let first = 0; 4 * first < bytes.length; first += width) {
    splatRow(
      readers.map((read, n) => read(first, rows[n])),
      bytes.subarray(4 * first),
    );
  }
  return bytes;
}

function splatRow([snows, rocks, sands, screes]: Float32Array[], bytes: Uint8Array): void {
  for (let x = 0, at = 0; x < snows.length; x++, at += 4) {
    const snow = (255 * snows[x] + 0.5) | 0;
    const rock = ((255 - snow) * rocks[x] + 0.5) | 0;
    const sand = ((255 - snow - rock) * sands[x] + 0.5) | 0;
    const scree = ((255 - snow - rock - sand) * screes[x] + 0.5) | 0;
    bytes[at] = 255 - snow - rock - sand - scree;
    bytes[at + 1] = rock + scree;
    bytes[at + 2] = sand;
    bytes[at + 3] = snow;
  }
}
