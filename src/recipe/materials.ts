// The recipe's `materials`: what it may hold, and what is meant where it is silent.
import { type Mask, surfaceMaskParam, termsOf } from '../layers/masks/mask.ts';
import { hexOf, linear, mixed } from '../look/colours.ts';
import { type GrainName, grainNamed, grainNames } from '../look/grains.ts';
import type { Look } from '../look/look.ts';
import { commonCoats, type Finish, paletteCoats } from '../look/palette-materials.ts';
import { InputError, quote } from '../params/input-error.ts';
import { number, optional, optionalChoice, seed, text, type ValuesOf } from '../params/params.ts';
import { streamSeed } from '../terrain/random.ts';
import { parseNamedList } from './named-list.ts';

export const MAX_MATERIALS = 16;

const part = (help: string) => optional(number({ min: 0, max: 1, help }));

export const materialParams = {
  name: { ...text(undefined, 'Names its weights in exports.'), maxLength: 60 },
  colour: { ...text(undefined, 'As "#rgb" or "#rrggbb". Without one, its name chooses.'), optional: true as const },
  grain: optionalChoice(grainNames, 'Its texture in the view, and its channel in the splat map.'),
  variation: part("How far wetness or the beds of rock vary its colour, as they do the palette's."),
  opacity: part('How much it hides of the materials under it.'),
  seed: optional(seed(undefined, "Reshuffles its mask's noise. Without one, its name chooses.")),
  mask: { ...surfaceMaskParam, help: 'Where it lies over the earlier materials. The first lies everywhere.' },
};

export type MaterialInput = ValuesOf<typeof materialParams>;

/** A material with every default filled in. */
export interface Material extends Finish {
  mask?: Mask;
  /** Only where its mask has noise. */
  seed?: number;
}

export function parseMaterials(value: unknown): MaterialInput[] {
  const materials = parseNamedList(materialParams, value, 'materials', MAX_MATERIALS);
  if (materials.length === 0)
    throw new InputError("materials is empty: list at least one, or leave the key out for the palette's own");
  return materials.map((material, index) =>
    material.colour === undefined
      ? material
      : { ...material, colour: parseColour(material.colour, `materials[${index}].colour`) },
  );
}

function parseColour(typed: string, path: string): string {
  const colour = colourIn(typed);
  if (!colour) throw new InputError(`${path} must be a colour such as "#c84" or "#cc8844", not ${quote(typed)}`);
  return colour;
}

/** As "#rrggbb", if it is a colour. */
export function colourIn(typed: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** The recipe's own materials, or else its palette's, from the lowest up. */
export function materialListOf({ materials, look }: { materials?: MaterialInput[]; look: Look }): Material[] {
  if (materials) return materials.map((material) => completed(material, look.palette));
  return paletteCoats(look.palette).map(({ cover, mask: _, ...finish }) =>
    cover ? { ...finish, mask: { by: 'cover', kind: cover, invert: false } } : finish,
  );
}

function completed(
  { name, colour, grain, variation, opacity = 1, mask, seed }: MaterialInput,
  palette: Look['palette'],
): Material {
  const own = paletteCoats(palette).find((coat) => coat.name === name.toLowerCase());
  const named = own?.grain ?? grainNamed(name);
  return {
    name,
    colour: colour ?? own?.colour ?? colourFor(name, grain ?? named, palette),
    grain: grain ?? named ?? 'earth',
    opacity,
    // A colour that was stated is the colour that is exported.
    variation: variation ?? Number(colour === undefined),
    ...(mask && { mask }),
    ...(termsOf(mask).some(({ by }) => by === 'noise') && { seed: seed ?? (streamSeed(name) >>> 0) % 100_000 }),
  };
}

const EARTH = 0x7a6248;

function colourFor(name: string, grain: GrainName | undefined, palette: Look['palette']): string {
  const alike = commonCoats(palette).find((coat) => coat.grain === grain);
  // Any other is a shade of earth that its name tints, so that two of them can be told apart.
  return alike?.colour ?? hexOf(mixed(linear(EARTH), linear(streamSeed(0, name) & 0xffffff), grain ? 0.05 : 0.3));
}
