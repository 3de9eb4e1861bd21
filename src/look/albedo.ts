// The natural view's colours without its light or its noise, from the numbers in materials.ts.
import { clamp, exp, length, lerp, pow, smoothstep } from '../terrain/exact-math.ts';
import { extentOf, longerExtent } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { extremesOf } from './bands.ts';
import { type CoverMaps, coverMaps } from './ground-maps.ts';
import type { Look } from './look.ts';
import { BEDS, MATERIALS, type MaterialName, WATER } from './materials.ts';
import { NOISE_SIDE, whiteNoise } from './noise.ts';
import { habitats, type Palette, palettes } from './palettes.ts';
import { sharesOf } from './shares.ts';
import { sheetMask } from './shore.ts';
import type { Surface } from './surface.ts';
import { murkOf } from './water-colour.ts';

/** The part of a surface that its colours depend on. */
export type Covered = Terrain & CoverMaps & Pick<Surface, 'look' | 'range' | 'ceiling' | 'sheetMap'>;

/** Linear red, green and blue, of one sample or of each in a row. */
type Colour = Float32Array;
type Colours = Record<keyof Palette, Colour>;
/** Lays a material over the colours of the row that starts at the sample `first`. */
type Painter = (row: Colour, shares: Float32Array, first: number) => void;
/** The place in a list of colours for the sample `i`, in the column `x`. */
type BedFinder = (i: number, x: number) => number;

/** Colours are looked up at this many steps to a bed of rock, and to 1 of water's cloud. */
const BED_STEPS = 64;
const CLOUD_STEPS = 1024;
/** Cloud beyond which water looks no deeper. */
const OPAQUE = 12;

/** What `albedoOf` needs, for a terrain that is not to be lit. */
export function coverTerrain(terrain: Terrain, look: Look): Covered {
  const { range, ceiling } = extremesOf(terrain);
  return { ...terrain, look, range, ceiling, sheetMap: sheetMask(terrain), ...coverMaps(terrain, range, look) };
}

/** The colour of each sample, unlit and with its water, as sRGB bytes: red, green, blue. */
export function albedoOf(surface: Covered): Uint8Array {
  const { width, heights, look } = surface;
  const colours = Object.fromEntries(
    Object.entries(palettes[look.palette]).map(([name, hex]) => [name, linear(hex)]),
  ) as Colours;
  const painters = paintersOf(surface, colours);
  const layers = (Object.keys(MATERIALS) as MaterialName[]).map(
    (name) => [sharesOf(name, surface), painters[name]] as const,
  );
  const [ground, flood] = [plainPainter(colours.upland), waterPainter(surface, colours)];
  // Indexed by the square root, which spaces the entries about evenly in sRGB.
  const encoded = new Uint8ClampedArray(1024).map((_, k) => 255 * (1.055 * pow((k + 0.5) / 1024, 2 / 2.4) - 0.055));

  const bytes = new Uint8Array(3 * heights.length);
  const [row, shares] = [new Float32Array(3 * width), new Float32Array(width)];
  for (let first = 0; first < heights.length; first += width) {
    ground(row.fill(0), shares.fill(1), first);
    for (const [read, paint] of layers) paint(row, read(first, shares), first);
    flood(row, first);
    encode(row, encoded, bytes.subarray(3 * first));
  }
  return bytes;
}

function encode(row: Colour, encoded: Uint8ClampedArray, bytes: Uint8Array): void {
  for (let k = 0; k < row.length; k++) bytes[k] = encoded[Math.min((1024 * Math.sqrt(row[k])) | 0, 1023)];
}

function linear(hex: number): Colour {
  return Float32Array.of(16, 8, 0).map((shift) => pow((((hex >> shift) & 255) / 255 + 0.055) / 1.055, 2.4));
}

function mixed(from: Colour, to: Colour, share: number, shade = 1): Colour {
  return from.map((value, k) => shade * lerp(value, to[k % 3], share));
}

function dimmed(colour: Colour, shade: number): Colour {
  return colour.map((value) => shade * value);
}

function paintersOf(surface: Covered, colours: Colours): Record<MaterialName, Painter> {
  const { rubble, forest, scree, sand, rock, paving } = MATERIALS;
  const { trees, banding } = habitats[surface.look.palette];
  const [beds, bedAt] = surface.rock
    ? [faceColours(colours), faceFinder(surface)]
    : [bedColours(colours, banding), bedFinder(surface, banding)];
  return {
    lowland: plainPainter(colours.lowland),
    lush: plainPainter(colours.lush),
    silt: plainPainter(colours.silt),
    rubble: stonePainter(surface, bedAt, mixed(beds, colours.rock, rubble.weathering, rubble.shade), 0),
    forest: plainPainter(dimmed(colours.forest, forest.shade), trees),
    scree: plainPainter(mixed(colours.rock, colours.sand, scree.dust, scree.shade)),
    sand: plainPainter(dimmed(colours.sand, sand.shade)),
    rock: stonePainter(surface, bedAt, beds, rock.inHollows),
    snow: plainPainter(colours.snow),
    paving: plainPainter(mixed(colours.sand, colours.rock, paving.gravel, paving.shade)),
  };
}

function plainPainter([red, green, blue]: Colour, opacity = 1): Painter {
  return (row, shares) => {
    for (let x = 0; x < shares.length; x++) if (shares[x] > 0) paint(row, x, red, green, blue, opacity * shares[x]);
  };
}

function paint(row: Colour, x: number, red: number, green: number, blue: number, share: number): void {
  row[3 * x] += (red - row[3 * x]) * share;
  row[3 * x + 1] += (green - row[3 * x + 1]) * share;
  row[3 * x + 2] += (blue - row[3 * x + 2]) * share;
}

/** The colours of all the beds, from the lowest up, until they repeat. */
function bedColours({ strata, rock, sand }: Colours, banding: number): Colour {
  const plain = mixed(strata, rock, BEDS.plain);
  const beds = new Float32Array(3 * NOISE_SIDE * BED_STEPS);
  for (let bed = 0, at = 0; bed < NOISE_SIDE; bed++) {
    const [below, above] = [bed, (bed + 1) % NOISE_SIDE].map((n) => [
      whiteNoise(4 * n) / 255,
      whiteNoise(4 * n + 1) / 255,
    ]);
    for (let part = 0.5 / BED_STEPS; part < 1; part += 1 / BED_STEPS) {
      const pale = smoothstep(...BEDS.paleEdge, lerp(below[0], above[0], part));
      const sandy = BEDS.sandiest * smoothstep(...BEDS.sandyEdge, lerp(below[1], above[1], part));
      for (let c = 0; c < 3; c++)
        beds[at++] = lerp(plain[c], lerp(lerp(strata[c], rock[c], pale), sand[c], sandy), banding);
    }
  }
  return beds;
}

function bedFinder(surface: Covered, banding: number): BedFinder {
  const { heights, spacing, range } = surface;
  const middle = extentOf(surface).x / 2;
  const dip = lerp(...BEDS.dip, banding);
  const perMetre = (BEDS.count * BED_STEPS) / longerExtent(surface);
  return (i, x) =>
    Math.floor((heights[i] - range.min + dip * (x * spacing - middle)) * perMetre - BED_STEPS / 2) &
    (NOISE_SIDE * BED_STEPS - 1);
}

/** The colours of rock that has its beds in the heights, from a ledge to a face. */
function faceColours({ strata, rock }: Colours): Colour {
  const plain = mixed(strata, rock, BEDS.plain);
  const faces = new Float32Array(3 * (BED_STEPS + 1));
  for (let k = 0; k <= BED_STEPS; k++) faces.set(mixed(plain, strata, (BEDS.darkestFace * k) / BED_STEPS), 3 * k);
  return faces;
}

function faceFinder({ width, heights, spacing }: Covered): BedFinder {
  const [from, to] = BEDS.faceEdge;
  const rise = (i: number, step: number, before: number, after: number): number =>
    (heights[i + after * step] - heights[i - before * step]) / (before + after);
  return (i, x) => {
    const east = rise(i, 1, Number(x > 0), Number(x < width - 1));
    const south = rise(i, width, Number(i >= width), Number(i + width < heights.length));
    return Math.round(BED_STEPS * smoothstep(from, to, length(east, south) / spacing));
  };
}

function stonePainter({ soilMap }: Covered, bedAt: BedFinder, beds: Colour, inHollows: number): Painter {
  return (row, shares, first) => {
    for (let x = 0, i = first; x < shares.length; x++, i++) {
      if (shares[x] === 0) continue;
      const bed = 3 * bedAt(i, x);
      const shade = 1 - inHollows * (soilMap[4 * i + 2] / 255 - 0.5);
      paint(row, x, shade * beds[bed], shade * beds[bed + 1], shade * beds[bed + 2], shares[x]);
    }
  };
}

function waterPainter(surface: Covered, { shallows, deeps, zenith }: Colours): (row: Colour, first: number) => void {
  const { width, heights, water, sheetMap, soilMap, seaLevel = -Infinity } = surface;
  const { clouding, peat, peatOnset, sheetCloud, sheetSheen, shallowsShade, deepsShade, stain, staining } = WATER;
  const murk = murkOf(surface);
  const byCloud = (of: (cloud: number) => number) =>
    new Float32Array(OPAQUE * CLOUD_STEPS + 1).map((_, k) => of(k / CLOUD_STEPS));
  const depths = byCloud((cloud) => 1 - exp(-WATER.deepening * cloud));
  const clarities = byCloud((cloud) => WATER.clearest * exp(-WATER.fading * cloud));
  const sheen = mixed(shallows, zenith, 0.5, sheetSheen);
  return (row, first) => {
    for (let x = 0, i = first; x < width; x++, i++) {
      if (!(water[i] > 0)) continue;
      const inland = Math.abs(heights[i] + water[i] - seaLevel) * murk < 0.01 ? 0 : 1;
      const sheet = sheetMap[i] / 255;
      let cloud = water[i] * murk * clouding[inland];
      cloud += Math.min(peatOnset * cloud, 1) * inland * lerp(peat[0], peat[1], soilMap[4 * i + 3] / 255);
      cloud = Math.min(lerp(cloud, clamp(cloud, sheetCloud[0], sheetCloud[1]), sheet), OPAQUE);
      const step = (cloud * CLOUD_STEPS + 0.5) | 0;
      const stained = Math.min(stain[0] + staining * cloud, stain[1]);
      for (let c = 0, at = 3 * x; c < 3; c++, at++) {
        const body = lerp(shallows[c] * shallowsShade[inland], deeps[c] * deepsShade[inland], depths[step]);
        row[at] = lerp(body + sheet * sheen[c], row[at] * lerp(1, shallows[c], stained), clarities[step]);
      }
    }
  };
}
