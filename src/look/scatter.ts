import { clamp } from '../terrain/exact-math.ts';
import { extentOf, type Grid } from '../terrain/heightfield.ts';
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
const TREE_SITES = 150_000;
const BOULDER_SITES = 24_000;
const FULL = 65535;

/** The height of a grown tree, as a share of the map's longer side. On a wide map it is larger than life. */
export function treeHeight(grid: Grid): number {
  return clamp(TREE_METRES / longerSide(grid), 0.003, 0.06);
}

/** Tries the same sites at every size of grid, so that a draft and the full result have nearly the same trees. */
export function scatterOn(terrain: Terrain, { coverMap, soilMap }: GroundMaps, look: Look): Scattered {
  const habitat = habitats[look.palette];
  const extent = extentOf(terrain);
  const side = longerSide(terrain);
  const gap = 0.42 * treeHeight(terrain);
  const room = side > WIDEST ? 0 : Math.min((extent.x * extent.y) / (side * side * gap * gap), TREE_SITES) / TREE_SITES;
  const strays = look.forest * 5;

  const trees = settle(terrain, 0, room * TREE_SITES * habitat.trees, (at, luck) => {
    const forest = coverMap[at + 3];
    if (forest === 0 || coverMap[at] > 125 || coverMap[at + 1] > 110 || coverMap[at + 2] > 125) return 0;
    // Woods thin out at their edge, and a few trees stand alone beyond it.
    if (luck >= Math.max(4 * (forest - 108), (strays * forest) / 64)) return 0;
    return 150 + 0.4 * forest;
  });
  const boulders = settle(terrain, TREE_SITES, room * BOULDER_SITES, (at, luck) => {
    // They gather below crags, and neither cling to cliffs nor lie on silt and snow.
    const rock = coverMap[at];
    if (rock > 235 || coverMap[at + 2] > 140 || soilMap[at + 1] > 150) return 0;
    return luck < habitat.boulders * 255 + 0.8 * Math.min(rock, 270 - rock) ? 255 : 0;
  });
  return { trees, boulders };
}

function longerSide(grid: Grid): number {
  const { x, y } = extentOf(grid);
  return Math.max(x, y);
}

/** `vigour` gives the size, 0…255, of what stands at a texel of the maps; `luck` is the site's own byte. */
function settle(terrain: Terrain, first: number, count: number, vigour: (at: number, luck: number) => number) {
  const { width, height, water } = terrain;
  const sites = allSites();
  const [perEast, perSouth] = [(width - 1) / (FULL + 1), (height - 1) / (FULL + 1)];
  const placed = new Uint16Array(4 * Math.floor(count));
  let end = 0;
  for (let k = 4 * first, last = k + placed.length; k < last; k += 4) {
    const x = sites[k] * perEast;
    const y = sites[k + 1] * perSouth;
    const size = vigour(4 * (((y + 0.5) | 0) * width + ((x + 0.5) | 0)), sites[k + 2] & 255);
    if (size === 0) continue;
    const cell = (y | 0) * width + (x | 0);
    if (water[cell] + water[cell + 1] + water[cell + width] + water[cell + width + 1] > 0) continue;
    placed[end++] = sites[k];
    placed[end++] = sites[k + 1];
    placed[end++] = size * (sites[k + 2] >> 8);
    placed[end++] = sites[k + 3];
  }
  return placed.slice(0, end);
}

let sites: Uint16Array | undefined;

/** Roberts's R2 sequence, shaken so that no rows show. */
function allSites(): Uint16Array {
  if (sites) return sites;
  sites = new Uint16Array(4 * (TREE_SITES + BOULDER_SITES));
  for (let n = 0; 4 * n < sites.length; n++) {
    const shake = 90_000 / Math.sqrt(1 + (n % TREE_SITES)) / 2147483648;
    sites[4 * n] = n * 0.7548776662466927 * (FULL + 1) + 0.5 * shake * hash(n, 0);
    sites[4 * n + 1] = n * 0.5698402909980532 * (FULL + 1) + 0.5 * shake * hash(n, 1);
    sites[4 * n + 2] = hash(n, 2);
    sites[4 * n + 3] = hash(n, 3);
  }
  return sites;
}
