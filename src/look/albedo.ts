// The natural view's colours without its light or its noise. It follows ground.frag, water.glsl and lighting.glsl.
import { clamp, exp, lerp, pow, smoothstep } from '../terrain/exact-math.ts';
import { extentOf, longerExtent } from '../terrain/heightfield.ts';
import { NOISE_SIDE, whiteNoise } from './noise.ts';
import { type Habitat, habitats, type Palette, palettes } from './palettes.ts';
import type { Surface } from './surface.ts';
import { murkOf } from './water-colour.ts';

/** Beds of rock in a height equal to the map's longer side. */
const BEDS = 260;

/** Linear red, green and blue. */
type Colour = number[];
type Colours = Record<keyof Palette, Colour>;

/** The colour of each sample, unlit and with its water, as sRGB bytes: red, green, blue. */
export function albedoOf(surface: Surface): Uint8Array {
  const { width, heights, water, range, look } = surface;
  const habitat = habitats[look.palette];
  const colours = Object.fromEntries(
    Object.entries(palettes[look.palette]).map(([name, hex]) => [name, linear(hex)]),
  ) as Colours;
  const extent = extentOf(surface);
  const perSide = 1 / longerExtent(surface);
  const dip = 0.3 - 0.29 * habitat.banding;
  const murk = murkOf(surface);
  // Indexed by the square root, which spaces the entries about evenly in sRGB.
  const encoded = new Uint8ClampedArray(1024).map((_, k) => 255 * (1.055 * pow((k + 0.5) / 1024, 2 / 2.4) - 0.055));

  const bytes = new Uint8Array(3 * heights.length);
  const [colour, stone] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (let i = 0; i < heights.length; i++) {
    const east = (i % width) * surface.spacing - extent.x / 2;
    paintBed(stone, (heights[i] - range.min + dip * east) * perSide, colours, habitat);
    paintGround(colour, stone, surface, 4 * i, colours, habitat);
    if (water[i] > 0) paintWater(colour, surface, i, murk, colours);
    for (let c = 0; c < 3; c++) bytes[3 * i + c] = encoded[Math.min((1024 * Math.sqrt(colour[c])) | 0, 1023)];
  }
  return bytes;
}

function linear(hex: number): Colour {
  return [16, 8, 0].map((shift) => pow((((hex >> shift) & 255) / 255 + 0.055) / 1.055, 2.4));
}

/** Moves `colour` a share of the way to `other`, dimmed by `gain`. */
function paint(colour: Colour, other: Colour, share: number, gain = 1): void {
  for (let c = 0; c < 3; c++) colour[c] = lerp(colour[c], other[c] * gain, share);
}

function paintBed(stone: Colour, level: number, { strata, rock, sand }: Colours, { banding }: Habitat): void {
  const place = level * BEDS - 0.5;
  const below = Math.floor(place);
  const noise = (channel: number): number => {
    const at = (bed: number): number => whiteNoise(4 * (bed & (NOISE_SIDE - 1)) + channel) / 255;
    return lerp(at(below), at(below + 1), place - below);
  };
  const [pale, sandy] = [smoothstep(0.15, 0.6, noise(0)), 0.6 * smoothstep(0.62, 0.85, noise(1))];
  for (let c = 0; c < 3; c++) {
    stone[c] = lerp(lerp(strata[c], rock[c], 0.65), lerp(lerp(strata[c], rock[c], pale), sand[c], sandy), banding);
  }
}

function paintGround(colour: Colour, stone: Colour, surface: Surface, at: number, colours: Colours, habitat: Habitat) {
  const { coverMap, soilMap } = surface;
  // Wider than the shader's edges, as noise spreads those.
  const shows = (channel: number): number => smoothstep(0.38, 0.62, coverMap[at + channel] / 255);
  const [rock, wet, hollow] = [coverMap[at] / 255, soilMap[at] / 255, soilMap[at + 2] / 255 - 0.5];
  const scree = 0.6 * smoothstep(0.15, 0.5, rock + 0.5 * hollow) * Math.min(5 * rock, 1);
  paint(colour, colours.upland, 1);
  paint(colour, colours.lowland, smoothstep(0.15, 0.55, wet));
  paint(colour, colours.lush, smoothstep(0.5, 0.95, wet));
  paint(colour, colours.silt, 0.6 * smoothstep(0.1, 0.9, soilMap[at + 1] / 255));
  for (let c = 0; c < 3; c++) colour[c] = lerp(colour[c], 0.85 * lerp(stone[c], colours.rock[c], 0.4), scree);
  paint(colour, colours.forest, shows(3) * habitat.trees, 0.9);
  paint(colour, colours.sand, shows(1), 0.8);
  paint(colour, stone, shows(0), 1 - 0.5 * hollow);
  paint(colour, colours.snow, shows(2));
}

function paintWater(colour: Colour, surface: Surface, i: number, murk: number, colours: Colours): void {
  const { heights, water, sheetMap, soilMap, seaLevel = -Infinity } = surface;
  const { shallows, deeps, zenith } = colours;
  const inland = Math.abs(heights[i] + water[i] - seaLevel) * murk < 0.01 ? 0 : 1;
  const sheet = sheetMap[i] / 255;
  let cloud = water[i] * murk * (1 + 5 * inland);
  cloud += Math.min(12 * cloud, 1) * inland * (0.5 + (2 * soilMap[4 * i + 3]) / 255);
  cloud = clamp(lerp(cloud, clamp(cloud, 0.7, 1.8), sheet), 0, 20);
  const [deep, clear, stain] = [1 - exp(-0.9 * cloud), 0.85 * exp(-2.6 * cloud), Math.min(0.3 + 2 * cloud, 0.8)];
  for (let c = 0; c < 3; c++) {
    const body =
      lerp(shallows[c] * (0.6 - 0.3 * inland), deeps[c] * (1 - 0.3 * inland), deep) +
      0.06 * sheet * lerp(shallows[c], zenith[c], 0.5);
    colour[c] = lerp(body, colour[c] * lerp(1, shallows[c], stain), clear);
  }
}
