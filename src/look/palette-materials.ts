// Each palette as a list of materials.
import type { CoverName } from '../terrain/covers.ts';
import { hexOf, linear, mixed } from './colours.ts';
import type { GrainName } from './grains.ts';
import type { Look } from './look.ts';
import { habitats, type Palette, palettes } from './palettes.ts';

/** A material with nothing left to a default. */
export interface Finish {
  name: string;
  /** sRGB, as "#rrggbb". */
  colour: string;
  grain: GrainName;
  opacity: number;
  variation: number;
}

/** A material as it lies on one terrain: its share of a sample is its opacity, times its cover's share, times its mask. */
export interface Coat extends Finish {
  cover?: CoverName;
  /** 0…255 a sample. */
  mask?: Uint8Array;
}

/** The materials that a palette names otherwise, or lacks. */
const RENAMED: Partial<Record<Look['palette'], Record<string, Partial<Finish> | null>>> = {
  desert: { grass: { name: 'sand', grain: 'dust' }, forest: { name: 'scrub' }, sand: { name: 'dune-sand' } },
  lunar: { grass: { name: 'dust', grain: 'dust' }, forest: null, snow: null },
};

export function paletteCoats(palette: Look['palette']): Coat[] {
  return commonCoats(palette).flatMap((coat) => {
    const change = RENAMED[palette]?.[coat.name];
    return change === null ? [] : { ...coat, ...change };
  });
}

/** One material for nearly every grain, in a palette's colours. */
export function commonCoats(palette: Look['palette']): Coat[] {
  const colour = (name: keyof Palette, shade = 1, other = name, share = 0): string =>
    hexOf(mixed(linear(palettes[palette][name]), linear(palettes[palette][other]), share, shade));
  const over = (cover: CoverName, grain: GrainName, colour: string, opacity = 1): Coat => ({
    name: cover,
    colour,
    grain,
    opacity,
    variation: 1,
    cover,
  });
  return [
    { name: 'grass', colour: colour('lowland'), grain: 'grass', opacity: 1, variation: 1 },
    over('silt', 'silt', colour('silt'), 0.6),
    over('rubble', 'rubble', colour('rock', 0.85), 0.6),
    over('forest', 'forest', colour('forest', 0.9), habitats[palette].trees),
    over('scree', 'scree', colour('rock', 0.9, 'sand', 0.22)),
    over('sand', 'sand', colour('sand', 0.8)),
    over('rock', 'rock', colour('rock')),
    over('snow', 'snow', colour('snow')),
    over('paving', 'gravel', colour('paving')),
  ];
}
