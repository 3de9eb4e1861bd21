import { allocate, kernels, withScratch } from '../kernels/module.ts';
import { newPlane, type Plane, valuesOf, withMargins } from '../kernels/plane.ts';
import { extentOf, type Range } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Rows } from '../terrain/rows.ts';
import { bandOf, extremesOf, forEachBand, rowsWithin, widened } from './bands.ts';
import { climateOf } from './cover.ts';
import { COVERS } from './covers.ts';
import type { Look } from './look.ts';
import { sunlight } from './shadow.ts';
import { type Survey, survey, surveyedIn } from './survey.ts';

/** The fields that decide what covers the ground, in the order that the kernel takes them. */
const COVER_FIELDS = ['sediment', 'flow', 'rock', 'scree', 'sand', 'bare'] as const;

/** RGBA bytes, one texel a sample. `covers.ts` says what they show. */
export interface CoverMaps {
  /** Rock, sand, snow, forest. Each shows above 128. */
  coverMap: Uint8Array;
  /** Wetness, sediment, curvature (above 128 in a hollow), and the share of the ground near by that is under water. */
  soilMap: Uint8Array;
  /** The field `scree` as one byte a sample, if the terrain has it. */
  screeMap?: Uint8Array;
  /** The same for `paved`. */
  pavingMap?: Uint8Array;
}

export interface GroundMaps extends CoverMaps {
  /** The normal's east and south parts (128 is 0), the share of the sun that is seen, and the share of the sky. */
  lightMap: Uint8Array;
}

/** The shape of the ground in a band of rows. */
interface Shape {
  band: Rows;
  heights: Plane;
  /** Rise over run, going east and going south. */
  east: Plane;
  south: Plane;
  hollow: Plane;
}

export function groundMaps(terrain: Terrain, range: Range, look: Look): GroundMaps {
  const { width, heights } = terrain;
  const sun = sunlight(terrain, look);
  const lightMap = new Uint8Array(4 * heights.length);
  const maps = coverMaps(terrain, range, look, ({ band, east, south, hollow }, { shelter }, perSteep) => {
    const [light, sheltered] = [newPlane(east), surveyedIn(terrain, shelter, band)];
    const lit = allocate(width * light.height + 4);
    new Uint8Array(kernels().memory.buffer).set(sun.subarray(band.top * width, band.end * width), lit);
    const planes = [light.at, east.at, south.at, hollow.at, sheltered.at, lit] as const;
    kernels().mapLight(...planes, width, light.height, look.exaggeration, perSteep);
    copyTexels(light, band, lightMap);
  });
  return { lightMap, ...maps };
}

export function coverMapsOf(terrain: Terrain, { look }: { look: Look }): CoverMaps {
  return coverMaps(terrain, extremesOf(terrain).range, look);
}

/** `alsoMap` may make more of each band's shape while the kernels hold it. */
export function coverMaps(
  terrain: Terrain,
  range: Range,
  look: Look,
  alsoMap?: (shape: Shape, wide: Survey, perSteep: number) => void,
): CoverMaps {
  const { width, heights, seaLevel = -Infinity } = terrain;
  const [coverMap, soilMap] = [new Uint8Array(4 * heights.length), new Uint8Array(4 * heights.length)];
  const extent = extentOf(terrain);
  withScratch(() => {
    const wide = survey(terrain);
    const climate = climateOf(terrain, range, look, wide.meanSlope);
    const { base, perRelief, upland, perSteep, coastal, snowLine, treeLine, woods, bareness } = climate;
    kernels().setClimate(base, perRelief, upland, perSteep, coastal, snowLine, treeLine, woods, bareness);
    forEachBand(terrain, (band) => {
      const shape = shapeOf(terrain, band, surveyedIn(terrain, wide.hollow, band));
      const [cover, soil] = [newPlane(shape.heights), newPlane(shape.heights)];
      const [sediment, flow, rock, scree, sand, bare] = COVER_FIELDS.map((name) =>
        terrain[name] ? bandOf(terrain, terrain[name], band).at : 0,
      );
      kernels().mapCover(
        cover.at,
        soil.at,
        width,
        cover.height,
        seaLevel,
        1 / (extent.x * extent.y),
        shape.heights.at,
        bandOf(terrain, terrain.water, band).at,
        shape.east.at,
        shape.south.at,
        shape.hollow.at,
        surveyedIn(terrain, wide.damp, band).at,
        surveyedIn(terrain, wide.patches, band).at,
        ...([sediment, flow, rock, scree, sand, bare] as const),
      );
      copyTexels(cover, band, coverMap);
      copyTexels(soil, band, soilMap);
      alsoMap?.(shape, wide, perSteep);
    });
  });
  const pavingMap = terrain.paved && bytesOf(terrain.paved);
  if (pavingMap) clearWoods(coverMap, pavingMap, width);
  return { coverMap, soilMap, screeMap: terrain.scree && bytesOf(terrain.scree), pavingMap };
}

/** Woods keep a sample's distance from paving. */
function clearWoods(coverMap: Uint8Array, pavingMap: Uint8Array, width: number): void {
  const steps = [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
  for (let i = 0; i < pavingMap.length; i++) {
    if (pavingMap[i] >= 128) for (const step of steps) coverMap[4 * (i + step) + COVERS.forest.channel] = 0;
  }
}

/** The finest curvature is added to `hollow`. */
export function shapeOf(terrain: Terrain, band: Rows, hollow: Plane): Shape {
  const { width, height, spacing } = terrain;
  const held = widened(terrain, band, 1);
  const ground = bandOf(terrain, terrain.heights, held);
  withMargins(ground);
  const heights = rowsWithin(ground, held, band);
  const [east, south] = [newPlane(heights), newPlane(heights)];
  kernels().measureGround(heights.at, east.at, south.at, hollow.at, width, height, band.top, heights.height, spacing);
  return { band, heights, east, south, hollow };
}

function copyTexels(texels: Plane, { top }: Rows, map: Uint8Array): void {
  // A copy between arrays of one type keeps every bit.
  valuesOf(texels, new Float32Array(map.buffer, 4 * top * texels.width));
}

/** Shares from 0 to 1 as 0…255. */
export function bytesOf(shares: Float32Array): Uint8Array {
  const bytes = new Uint8ClampedArray(shares.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = 255 * shares[i];
  return new Uint8Array(bytes.buffer);
}
