import { clamp } from '../terrain/exact-math.ts';
import { extentOf, type Grid, longerExtent } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { hash } from '../terrain/random.ts';
import type { GroundMaps } from './ground-maps.ts';
import type { Look } from './look.ts';
import { habitats } from './palettes.ts';

/**
 * Four numbers each, 0…65535: how far east and south it stands across the map, its size, and a random number.
 * Any first part of a list is spread evenly over the land.
 */
export interface Scattered {
  trees: Uint16Array;
  boulders: Uint16Array;
}

const TREE_METRES = 19;
/** On a map wider than this, in metres, a tree is too small to see. */
const WIDEST = 40_000;
export const TREE_SITES = 150_000;
export const BOULDER_SITES = 24_000;
/** The width of the map, in the units of a site. */
const ACROSS = 65536;
const HALF = ACROSS / 2;
/** Channels of the cover map. */
const [ROCK, FOREST] = [0, 3];

interface Kind {
  firstSite: number;
  sites: number;
  /** The channel whose weight gives the chance of standing at a site, and the size there, both 0…255. */
  cover: number;
  chance(weight: number): number;
  vigour(weight: number): number;
  /** The most of each that it stands on. */
  bears: { rock: number; sand: number; snow: number; silt: number };
}

/** The height of a grown tree, as a share of the map's longer side. On a wide map it is larger than life. */
export function treeHeight(grid: Grid): number {
  return clamp(TREE_METRES / longerExtent(grid), 0.003, 0.06);
}

/** Tries the same sites at every size of grid, so that a draft and the full result have nearly the same trees. */
export function scatterOn(terrain: Terrain, maps: GroundMaps, look: Look): Scattered {
  const habitat = habitats[look.palette];
  const extent = extentOf(terrain);
  const side = longerExtent(terrain);
  const gap = 0.42 * treeHeight(terrain);
  const room = side > WIDEST ? 0 : Math.min((extent.x * extent.y) / (side * side * gap * gap), TREE_SITES) / TREE_SITES;
  const trees: Kind = {
    firstSite: 0,
    sites: room * TREE_SITES * habitat.trees,
    cover: FOREST,
    // Woods thin out at their edge, and a few trees stand alone beyond it.
    chance: (forest) => Math.max(4 * (forest - 108), (look.forest * forest) / 13),
    vigour: (forest) => 150 + 0.4 * forest,
    bears: { rock: 125, sand: 110, snow: 125, silt: 255 },
  };
  const boulders: Kind = {
    firstSite: TREE_SITES,
    sites: room * BOULDER_SITES,
    cover: ROCK,
    // They gather below crags, and neither cling to cliffs nor lie on silt and snow.
    chance: (rock) => habitat.boulders * 255 + 0.8 * Math.min(rock, 270 - rock),
    vigour: () => 255,
    bears: { rock: 235, sand: 255, snow: 140, silt: 150 },
  };
  return { trees: settle(trees, terrain, maps), boulders: settle(boulders, terrain, maps) };
}

function settle(kind: Kind, terrain: Terrain, { coverMap, soilMap }: GroundMaps): Uint16Array {
  const { width, height, water } = terrain;
  const { rock, sand, snow, silt } = kind.bears;
  const sites = allSites();
  const vigour = tabulate(kind.vigour);
  const lucky = luckySites(kind, terrain, coverMap);
  const placed = new Uint16Array(4 * lucky.length);
  let end = 0;
  for (let n = 0; n < lucky.length; n++) {
    const k = lucky[n];
    const x = sites[k] * (width - 1);
    const y = sites[k + 1] * (height - 1);
    const at = 4 * (((y + HALF) >>> 16) * width + ((x + HALF) >>> 16));
    if (coverMap[at] > rock || coverMap[at + 1] > sand || coverMap[at + 2] > snow || soilMap[at + 1] > silt) continue;
    const cell = (y >>> 16) * width + (x >>> 16);
    if (water[cell] + water[cell + 1] + water[cell + width] + water[cell + width + 1] > 0) continue;
    placed[end++] = sites[k];
    placed[end++] = sites[k + 1];
    placed[end++] = vigour[coverMap[at + kind.cover]] * (sites[k + 2] >> 8);
    placed[end++] = sites[k + 3];
  }
  return placed.subarray(0, end);
}

/** The sites whose own random byte is under the chance there. It has no branch, as luck cannot be predicted. */
function luckySites({ firstSite, sites: count, cover, chance }: Kind, grid: Grid, coverMap: Uint8Array): Int32Array {
  const { width, height } = grid;
  const sites = allSites();
  const chances = tabulate(chance);
  const lucky = new Int32Array(Math.floor(count));
  let found = 0;
  for (let k = 4 * firstSite, last = k + 4 * lucky.length; k < last; k += 4) {
    const sample = ((sites[k + 1] * (height - 1) + HALF) >>> 16) * width + ((sites[k] * (width - 1) + HALF) >>> 16);
    lucky[found] = k;
    found += ((sites[k + 2] & 255) - chances[coverMap[4 * sample + cover]]) >>> 31;
  }
  return lucky.subarray(0, found);
}

function tabulate(ofByte: (byte: number) => number): Uint8ClampedArray {
  return new Uint8ClampedArray(256).map((_, byte) => ofByte(byte));
}

let sites: Uint16Array | undefined;

/** Roberts's R2 sequence, shaken so that no rows show. */
function allSites(): Uint16Array {
  if (sites) return sites;
  sites = new Uint16Array(4 * (TREE_SITES + BOULDER_SITES));
  for (let n = 0; 4 * n < sites.length; n++) {
    const shake = 90_000 / Math.sqrt(1 + (n % TREE_SITES)) / 2147483648;
    sites[4 * n] = n * 0.7548776662466927 * ACROSS + 0.5 * shake * hash(n, 0);
    sites[4 * n + 1] = n * 0.5698402909980532 * ACROSS + 0.5 * shake * hash(n, 1);
    sites[4 * n + 2] = hash(n, 2);
    sites[4 * n + 3] = hash(n, 3);
  }
  return sites;
}
