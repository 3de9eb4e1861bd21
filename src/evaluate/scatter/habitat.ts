// Where a palette puts its trees and boulders, from the cover maps. Chances are 0…255.
import { extremesOf } from '../../look/bands.ts';
import { landRange } from '../../look/cover.ts';
import type { CoverMaps } from '../../look/ground-maps.ts';
import type { Look } from '../../look/look.ts';
import { habitats } from '../../look/palettes.ts';
import type { ScatterKind } from '../../recipe/scatter.ts';
import type { Terrain } from '../../terrain/land.ts';

export type HabitatName = NonNullable<ScatterKind['habitat']>;

/** Channels of the cover map, and of the soil map. */
const [ROCK, SAND, SNOW, FOREST, SILT] = [0, 1, 2, 3, 1];
/** Nothing stands where the field `sand` is above this. */
const BURYING_SAND = 0.4;

/** A new array. */
export function habitatChances(name: HabitatName, terrain: Terrain, maps: CoverMaps, look: Look): Uint8Array {
  const { boulders, conifers } = habitats[look.palette];
  const chances = name === 'stony' ? stony(maps, boulders) : woods(maps, look.forest);
  const { sand } = terrain;
  if (sand) for (let i = 0; i < sand.length; i++) if (sand[i] > BURYING_SAND) chances[i] = 0;
  if (name === 'low-woods' || name === 'high-woods') keepBelt(chances, terrain, conifers, name === 'high-woods');
  return chances;
}

/** Woods thin out at their edge, and a few trees stand alone beyond it. */
function woods({ coverMap }: CoverMaps, forest: number): Uint8Array {
  const ofForest = tabulate((level) => Math.max(4 * (level - 108), (forest * level) / 13));
  const chances = new Uint8Array(coverMap.length / 4);
  for (let i = 0, at = 0; i < chances.length; i++, at += 4) {
    const isBorne = coverMap[at + ROCK] <= 125 && coverMap[at + SAND] <= 110 && coverMap[at + SNOW] <= 125;
    if (isBorne) chances[i] = ofForest[coverMap[at + FOREST]];
  }
  return chances;
}

/** Boulders gather below crags, and neither cling to cliffs nor lie on silt and snow. */
function stony({ coverMap, soilMap }: CoverMaps, inTheOpen: number): Uint8Array {
  const ofRock = tabulate((level) => (level > 235 ? 0 : inTheOpen * 255 + 0.8 * Math.min(level, 270 - level)));
  const chances = new Uint8Array(coverMap.length / 4);
  for (let i = 0, at = 0; i < chances.length; i++, at += 4) {
    if (coverMap[at + SNOW] <= 140 && soilMap[at + SILT] <= 150) chances[i] = ofRock[coverMap[at + ROCK]];
  }
  return chances;
}

/** The high woods have the share `atFoot` at the foot of the land, and take over from the low ones further up. */
function keepBelt(chances: Uint8Array, terrain: Terrain, atFoot: number, isHigh: boolean): void {
  const { heights } = terrain;
  const { min, max } = landRange(terrain, extremesOf(terrain).range);
  const perRelief = 1 / (max - min);
  for (let i = 0; i < chances.length; i++) {
    if (chances[i] === 0) continue;
    const altitude = (heights[i] - min) * perRelief;
    const high = Math.min(Math.max(atFoot, 0) + 2.2 * altitude * altitude, 1);
    chances[i] = 0.5 + chances[i] * (isHigh ? high : 1 - high);
  }
}

function tabulate(ofLevel: (level: number) => number): Uint8ClampedArray {
  return new Uint8ClampedArray(256).map((_, level) => ofLevel(level));
}
