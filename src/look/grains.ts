// What a material is like besides its colour. Each grain has a function in shaders/grains.glsl.

export const SPLAT_CHANNELS = ['grass', 'rock', 'sand', 'snow'] as const;

export interface Grain {
  /** Its channel in the splat map. Without one it counts as what lies under it. */
  splat?: (typeof SPLAT_CHANNELS)[number];
  /** What varies its colour: the wetness of the ground, the beds of rock, or those beds weathered. */
  varies?: 'wetness' | 'beds' | 'weathered';
  /** A material whose name holds one of these has this grain, unless it states another. */
  words: string[];
}

export const GRAINS = {
  earth: { splat: 'sand', words: ['earth', 'dirt', 'mud', 'soil', 'clay'] },
  grass: { splat: 'grass', varies: 'wetness', words: ['grass', 'meadow', 'moss', 'lawn', 'pasture', 'heath'] },
  dust: { splat: 'sand', varies: 'wetness', words: ['dust', 'regolith'] },
  silt: { words: ['silt'] },
  rubble: { varies: 'weathered', words: ['rubble'] },
  forest: { splat: 'grass', words: ['forest', 'wood', 'scrub', 'jungle'] },
  scree: { splat: 'rock', words: ['scree', 'talus'] },
  sand: { splat: 'sand', words: ['sand', 'beach', 'dune'] },
  rock: { splat: 'rock', varies: 'beds', words: ['rock', 'cliff', 'stone', 'granite', 'basalt'] },
  snow: { splat: 'snow', words: ['snow', 'ice', 'glacier'] },
  gravel: { splat: 'sand', words: ['gravel', 'paving', 'road', 'path', 'track'] },
} satisfies Record<string, Grain>;

export type GrainName = keyof typeof GRAINS;

export const grainNames = Object.keys(GRAINS) as GrainName[];

export function grainOf(name: GrainName): Grain {
  return GRAINS[name];
}

/** By the last word of a name that tells: "Snowy rocks" is rock. */
export function grainNamed(name: string): GrainName | undefined {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/\P{L}+/u);
  const tells = (word: string) => (known: string) => word === `${known}s` || word === known;
  return words.map((word) => grainNames.find((grain) => GRAINS[grain].words.some(tells(word)))).findLast(Boolean);
}
