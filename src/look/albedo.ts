// The natural view's colours without its light or its noise, from the materials and the numbers in covers.ts.
import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import { filledPlane, valuesOf } from '../kernels/plane.ts';
import { lerp } from '../terrain/exact-math.ts';
import { extentOf, longerExtent } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { extremesOf } from './bands.ts';
import {
  BED_PLACES,
  BED_STEPS,
  bedShades,
  CLOUD_PLACES,
  faceShades,
  PER_CLOUD,
  waterColours,
  wetnessShades,
} from './colour-tables.ts';
import { encoded, linear, mixed } from './colours.ts';
import { BEDS, WATER } from './covers.ts';
import { grainOf } from './grains.ts';
import { type CoverMaps, coverMapsOf, shapeOf } from './ground-maps.ts';
import type { Look } from './look.ts';
import { type Coat, paletteCoats } from './palette-materials.ts';
import { habitats } from './palettes.ts';
import { forEachRun, type Run } from './shares.ts';
import { sheetMask } from './shore.ts';
import type { Surface } from './surface.ts';
import { murkOf } from './water-colour.ts';

/** The part of a surface that its colours depend on. */
export type Covered = Terrain & CoverMaps & Pick<Surface, 'look' | 'range' | 'ceiling' | 'sheetMap' | 'coats'>;

/** A run's colours, as the kernels take them: their address, the bytes between the channels, and the samples. */
type Canvas = readonly [colours: number, apart: number, count: number];

/** Levels are looked up by the square root, which spaces the entries about evenly in sRGB. */
const LAST_ROOT = 4095;
const WHITE = Float32Array.of(1, 1, 1);

let levels: Uint8Array<ArrayBuffer> | undefined;

/** What `albedoOf` needs, for a terrain that is not to be lit. */
export function coverTerrain(
  terrain: Terrain,
  look: Look,
  maps = coverMapsOf(terrain, { look }),
  coats = paletteCoats(look.palette),
): Covered {
  return { ...terrain, ...maps, ...extremesOf(terrain), look, coats, sheetMap: sheetMask(terrain) };
}

/** The colour of each sample, unlit and with its water, as sRGB bytes: red, green, blue. */
export function albedoOf(surface: Covered): Uint8Array {
  const bytes = new Uint8Array(3 * surface.heights.length);
  levels ??= new Uint8Array(LAST_ROOT + 1).map((_, k) => encoded((k / LAST_ROOT) * (k / LAST_ROOT)));
  const encoding = new Int32Array(levels.buffer);
  withScratch(() => {
    const painters = surface.coats.map((coat) => painterOf(coat, surface));
    const [water, byRoot] = [place(waterColours(surface.look.palette)), place(encoding)];
    forEachRun(surface, surface, (run) => {
      const apart = 4 * run.count + 64;
      const canvas = [allocate(3 * apart), apart, run.count] as const;
      for (let c = 0; c < 3; c++) run.floatsAt(canvas[0] + c * apart).fill(0);
      let beds: number | undefined;
      for (const paint of painters) paint(canvas, run, () => (beds ??= bedPlaces(surface, run)));
      flood(canvas, run, surface, water);
      const rgb = run.floats();
      kernels().encodeColours(rgb, ...canvas, byRoot, LAST_ROOT);
      bytes.set(run.bytesAt(rgb, 3), 3 * run.first);
    });
  });
  return bytes;
}

function painterOf(
  coat: Coat,
  { look, rock, soilMap }: Covered,
): (canvas: Canvas, run: Run, beds: () => number) => void {
  const colour = linear(coat.colour);
  const { varies } = grainOf(coat.grain);
  if (!varies || coat.variation === 0) {
    const table = place(colour);
    return (canvas, run) => kernels().paintPlain(...canvas, run.sharesOf(coat), table);
  }
  const shades = (varies === 'wetness' ? wetnessShades : rock ? faceShades : bedShades)(look.palette);
  const variation = coat.variation * (varies === 'weathered' ? 1 - BEDS.weathering : 1);
  const table = place(mixed(shades, WHITE, 1 - variation).map((shade, k) => shade * colour[k % 3]));
  const inHollows = varies === 'beds' ? coat.variation * BEDS.inHollows : 0;
  return (canvas, run, beds) => {
    const places = varies === 'wetness' ? run.floats() : beds();
    if (varies === 'wetness') kernels().placeByWetness(places, run.count, run.of(soilMap));
    kernels().paintFromTable(...canvas, run.sharesOf(coat), table, places, run.of(soilMap), inHollows);
  };
}

/** Each sample's place in `faceShades` or in `bedShades`. */
function bedPlaces(surface: Covered, run: Run): number {
  const { width, spacing, heights, range, look } = surface;
  const [places, rows] = [run.floats(), run.count / width];
  if (surface.rock) {
    const band = { top: run.first / width, end: run.first / width + rows };
    const shape = shapeOf(surface, band, filledPlane({ width, height: rows, spacing }, 0));
    const [east, south] = [run.floats(), run.floats()];
    valuesOf(shape.east, run.floatsAt(east));
    valuesOf(shape.south, run.floatsAt(south));
    kernels().placeByFace(places, run.count, east, south, ...BEDS.faceEdge, BED_STEPS);
  } else {
    const dip = lerp(...BEDS.dip, habitats[look.palette].banding);
    const perMetre = (BEDS.count * BED_STEPS) / longerExtent(surface);
    const base = range.min + (dip * extentOf(surface).x) / 2 + (BED_STEPS + 1) / 2 / perMetre;
    kernels().placeByBed(places, width, rows, run.of(heights), base, perMetre, dip * spacing * perMetre, BED_PLACES);
  }
  return places;
}

function flood(canvas: Canvas, run: Run, surface: Covered, table: number): void {
  const { clouding, peat, peatOnset, sheetCloud } = WATER;
  const [heights, water, sheets, soil] = [surface.heights, surface.water, surface.sheetMap, surface.soilMap].map(
    (map) => run.of(map),
  );
  const [clouds, inlands] = [run.floats(), run.floats()];
  const sea = [surface.seaLevel ?? -Infinity, murkOf(surface)] as const;
  kernels().cloudWater(
    clouds,
    inlands,
    run.count,
    heights,
    water,
    sheets,
    soil,
    ...sea,
    ...clouding,
    ...peat,
    peatOnset,
    ...sheetCloud,
  );
  kernels().paintWater(...canvas, water, clouds, inlands, sheets, table, PER_CLOUD, CLOUD_PLACES);
}
