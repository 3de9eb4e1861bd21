// What the colour map looks up. A shade multiplies a material's colour, and is 1 where the palette has its usual one.
import { exp, lerp, smoothstep } from '../terrain/exact-math.ts';
import { type Colour, linear, mixed } from './colours.ts';
import { BEDS, COVERS, WATER, WETNESS } from './covers.ts';
import type { Look } from './look.ts';
import { NOISE_SIDE, whiteNoise } from './noise.ts';
import { type Habitat, habitats, type Palette, palettes } from './palettes.ts';

/** Steps to a bed of rock, and from a ledge to a face. */
export const BED_STEPS = 64;
export const BED_PLACES = NOISE_SIDE * BED_STEPS;
export const PER_CLOUD = 512;
/** Beyond a cloud of 12, water looks no deeper. */
export const CLOUD_PLACES = 12 * PER_CLOUD + 1;

type Colours = Record<keyof Palette, Colour>;

/** Makes a palette's table when it is first needed. */
function perPalette(make: (colours: Colours, habitat: Habitat) => Colour): (palette: Look['palette']) => Colour {
  const made: Partial<Record<Look['palette'], Colour>> = {};
  return (palette) => {
    const colours = Object.entries(palettes[palette]).map(([name, srgb]) => [name, linear(srgb)]);
    made[palette] ??= make(Object.fromEntries(colours), habitats[palette]);
    return made[palette];
  };
}

function shadesOf(usual: Colour, places: number, valueAt: (place: number, channel: number) => number): Colour {
  return new Float32Array(3 * places).map((_, k) => valueAt(Math.floor(k / 3), k % 3) / usual[k % 3]);
}

/** For each level of wetness. */
export const wetnessShades = perPalette(({ upland, lowland, lush }) =>
  shadesOf(lowland, 256, (level, c) => {
    const middling = lerp(upland[c], lowland[c], smoothstep(...WETNESS.lowlandEdge, level / 255));
    return lerp(middling, lush[c], smoothstep(...COVERS.lush.edge, level / 255));
  }),
);

/** For all the beds, from the lowest up, until they repeat. */
export const bedShades = perPalette(({ strata, rock, sand }, { banding }) => {
  const plain = mixed(strata, rock, BEDS.plain);
  const random = (place: number, which: number): number => {
    const bed = Math.floor(place / BED_STEPS);
    const [below, above] = [whiteNoise(4 * bed + which), whiteNoise(4 * ((bed + 1) % NOISE_SIDE) + which)];
    return lerp(below, above, ((place % BED_STEPS) + 0.5) / BED_STEPS) / 255;
  };
  return shadesOf(rock, BED_PLACES, (place, c) => {
    const pale = smoothstep(...BEDS.paleEdge, random(place, 0));
    const sandy = BEDS.sandiest * smoothstep(...BEDS.sandyEdge, random(place, 1));
    return lerp(plain[c], lerp(lerp(strata[c], rock[c], pale), sand[c], sandy), banding);
  });
});

/** For rock that has its beds in the heights, from a ledge to a face. */
export const faceShades = perPalette(({ strata, rock }) => {
  const plain = mixed(strata, rock, BEDS.plain);
  return shadesOf(rock, BED_STEPS + 1, (place, c) => lerp(plain[c], strata[c], (BEDS.darkestFace * place) / BED_STEPS));
});

/** See `paintWater` in src/kernels/assembly/albedo.ts. */
export const waterColours = perPalette(({ shallows, deeps, zenith }) => {
  const { sheetSheen, shallowsShade, deepsShade, stain, staining } = WATER;
  const sheen = mixed(shallows, zenith, 0.5, sheetSheen);
  const table = new Float32Array(2 * 9 * CLOUD_PLACES);
  for (let place = 0; place < 2 * CLOUD_PLACES; place++) {
    const [inland, cloud] = [Math.floor(place / CLOUD_PLACES), (place % CLOUD_PLACES) / PER_CLOUD];
    const depth = 1 - exp(-WATER.deepening * cloud);
    const clarity = WATER.clearest * exp(-WATER.fading * cloud);
    const stained = Math.min(stain[0] + staining * cloud, stain[1]);
    for (let c = 0, at = 9 * place; c < 3; c++, at++) {
      table[at] = (1 - clarity) * lerp(shallows[c] * shallowsShade[inland], deeps[c] * deepsShade[inland], depth);
      table[at + 3] = (1 - clarity) * sheen[c];
      table[at + 6] = clarity * lerp(1, shallows[c], stained);
    }
  }
  return table;
});
