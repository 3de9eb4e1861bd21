import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import { clamp } from '../terrain/exact-math.ts';
import { extentOf, type Grid, longerExtent } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Rows } from '../terrain/rows.ts';
import { bandOf, forEachBand } from './bands.ts';
import type { CoverMaps } from './ground-maps.ts';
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
/** Every band looks at every site, so the bands are large. */
const BAND_SAMPLES = 600_000;
/** Nothing stands where the field `sand` is above this. */
const BURYING_SAND = 0.4;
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
export function scatterOn(terrain: Terrain, maps: CoverMaps, look: Look): Scattered {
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
  return withScratch(() => {
    const sites = place(allSites());
    const plantings = [trees, boulders].map((kind) => plantingOf(kind, sites));
    forEachBand(terrain, (band) => settleBand(plantings, terrain, maps, band), BAND_SAMPLES);
    const [settledTrees, settledBoulders] = plantings.map(({ sites, sizes, count }) => {
      const kept = kernels().keepSettled(sites, sizes, count);
      return new Uint16Array(kernels().memory.buffer, sites, 4 * kept).slice();
    });
    return { trees: settledTrees, boulders: settledBoulders };
  });
}

/** A kind in the kernels' memory: see src/kernels/assembly/sites.ts. */
function plantingOf({ firstSite, sites: wanted, cover, chance, vigour, bears }: Kind, sites: number) {
  const count = Math.floor(wanted);
  const tabulate = (ofByte: (byte: number) => number): number =>
    place(new Int32Array(new Uint8ClampedArray(256).map((_, byte) => ofByte(byte)).buffer));
  const sizes = allocate(4 * count);
  new Int32Array(kernels().memory.buffer, sizes, count).fill(0);
  return {
    sites: sites + 8 * firstSite,
    count,
    sizes,
    cover,
    chances: tabulate(chance),
    vigours: tabulate(vigour),
    bears: bears.rock | (bears.sand << 8) | (bears.snow << 16) | (bears.silt << 24),
  };
}

function settleBand(plantings: ReturnType<typeof plantingOf>[], terrain: Terrain, maps: CoverMaps, band: Rows): void {
  const { width, height } = terrain;
  const { top, end } = band;
  const copy = (values: Float32Array): number => bandOf(terrain, values, { top, end: Math.min(end + 1, height) }).at;
  const [coverMap, soilMap] = [maps.coverMap, maps.soilMap].map(({ buffer }) => copy(new Float32Array(buffer)));
  const ground = [coverMap, soilMap, copy(terrain.water), terrain.sand ? copy(terrain.sand) : 0] as const;
  const { drawSites, settleSites } = kernels();
  for (const { sites, count, sizes, cover, chances, vigours, bears } of plantings) {
    const drawn = allocate(4 * count + 4);
    const found = drawSites(drawn, sites, count, coverMap + cover, chances, width, height, top, end - top);
    settleSites(sizes, drawn, found, sites, ...ground, BURYING_SAND, bears, cover, vigours, width, height, top);
  }
}

let laidOut: Int32Array | undefined;

function allSites(): Int32Array {
  laidOut ??= withScratch(() => {
    const count = TREE_SITES + BOULDER_SITES;
    const at = allocate(8 * count);
    kernels().layOutSites(at, count, TREE_SITES);
    return new Int32Array(kernels().memory.buffer, at, 2 * count).slice();
  });
  return laidOut;
}
