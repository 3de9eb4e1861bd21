import type { Blend } from '../layers/blend.ts';
import {
  type Carrier,
  type commonParams,
  type Layer,
  type LayerOf,
  type LayerType,
  OWN,
  VERSIONS,
  type Version,
} from '../layers/index.ts';
import { definitionsFrom, type LayerTypes, type LayerTypesOption, type NoLayerTypes } from '../layers/own.ts';
import { type Look, lookParams } from '../look/look.ts';
import { InputError, quote } from '../params/input-error.ts';
import { flag, level, number, optional, optionalChoice, seed, text, type ValuesOf } from '../params/params.ts';
import { isRecord, parseParams, suggest } from '../params/parse.ts';
import { type Grid, MAX_SIZE } from '../terrain/heightfield.ts';
import { SYMMETRIES } from '../terrain/rules.ts';
import { checkMaskNames } from './mask-names.ts';
import { type MaterialInput, parseMaterials } from './materials.ts';
import { checkOnMap, checkRules } from './on-map.ts';
import { checkNames, parseLayers } from './parse-layers.ts';
import { parseScatter, type ScatterKind } from './scatter.ts';

export { MAX_LAYERS, parseLayer } from './parse-layers.ts';

/** The version of new recipes. */
export const RECIPE_VERSION = 2;

export const worldParams = {
  name: text('', 'A title for the terrain.'),
  seed: seed(1, 'Another seed gives another landscape of the same kind.'),
  extent: number({
    min: 0.001,
    max: 100_000_000,
    default: 4096,
    unit: 'm',
    slider: [512, 16384],
    help: 'Width of the map from west to east.',
  }),
  seaLevel: optional(level(undefined, [-300, 600], 'Everything below this height is sea.')),
  wrap: {
    ...flag(false, 'Makes the map tile: the land that leaves by one edge comes in at the other.'),
    default: undefined,
    optional: true as const,
  },
  symmetry: optionalChoice(
    SYMMETRIES,
    'Makes the map fair: west like east (x), north like south (y), or the same after a half or a quarter turn.',
  ),
};

/** Samples per side, or `[width, height]`. */
export type Size = number | [number, number];

/** A checked recipe with every default filled in. */
export interface Recipe extends ValuesOf<typeof worldParams> {
  version: Version;
  size: Size;
  look: Look;
  layers: Layer[];
  /** Without them, the palette's own. */
  materials?: MaterialInput[];
  scatter?: ScatterKind[];
}

type Loose<T> = T extends (infer Item)[] ? Loose<Item>[] : T extends object ? { [K in keyof T]?: Loose<T[K]> } : T;
export type LayerInput<Types extends LayerTypes = NoLayerTypes> =
  | {
      [Type in LayerType]: { type: Type } & Loose<
        Type extends 'group' ? Omit<LayerOf<Type>, 'layers'> : LayerOf<Type>
      > &
        (Type extends 'group' ? HolderInput<Types> : unknown);
    }[LayerType]
  | OwnLayerInput<Types>;
interface HolderInput<Types extends LayerTypes> {
  layers?: LayerInput<Types>[];
}
type OwnLayerInput<Types extends LayerTypes> = {
  [Type in keyof Types & string]: { type: Type } & Partial<Parameters<Types[Type]['apply']>[1]> &
    Loose<ValuesOf<typeof commonParams> & Blend>;
}[keyof Types & string];

/** A recipe as people write it: only `version` and each layer's `type` are required. `Types` are your own layer types. */
export interface RecipeInput<Types extends LayerTypes = NoLayerTypes> extends Partial<ValuesOf<typeof worldParams>> {
  version: number;
  size?: Size;
  look?: Partial<Look>;
  layers?: LayerInput<Types>[];
  materials?: Loose<MaterialInput>[];
  scatter?: Loose<ScatterKind>[];
}

/** A recipe that may have layers of any type. */
export type AnyRecipeInput = Omit<RecipeInput, 'layers'> & { layers?: (LayerInput | AnyLayer)[] };
// An object literal needs the second form for its other keys, and an interface fits only the first.
type AnyLayer = { type: string } | { type: string; [name: string]: unknown };

const KEYS = ['version', 'size', 'look', 'layers', 'materials', 'scatter', ...Object.keys(worldParams)];

/** As without options. The result remembers your layer types, so that other functions take it without them. */
export function parseRecipe(value: unknown, options: LayerTypesOption | undefined): Recipe;
/** Validates parsed JSON and fills in the defaults. Throws an `InputError` that names the field at fault. */
export function parseRecipe(value: unknown): Recipe;
export function parseRecipe(value: unknown, options?: LayerTypesOption): Recipe {
  return parseRecipeOn(undefined, value, { layerTypes: options?.layerTypes });
}

/**
 * As `parseRecipe`, where `map`, if there is one, takes the place of the recipe's own grid. A terrain, as `map` or
 * as `terrain`, lends the layer types that made it.
 */
export function parseRecipeOn(
  map: (Grid & Carrier) | undefined,
  value: unknown,
  { layerTypes, terrain = map }: LayerTypesOption & { terrain?: Grid & Carrier } = {},
): Recipe {
  const ownTypes = new Map([...(terrain?.[OWN] ?? []), ...definitionsFrom(layerTypes)]);
  if (!isRecord(value)) throw new InputError(`A recipe must be a JSON object, not ${quote(value)}`);
  const { version, size = 513, look = {}, layers = [], materials, scatter, ...world } = value;
  checkVersion(version);
  const unknown = Object.keys(world).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw new InputError(`${quote(unknown)} is not a key of a recipe. ${suggest(unknown, KEYS)}`);
  const recipe: Recipe = {
    version,
    ...parseParams(worldParams, world, ''),
    size: parseSize(size),
    look: parseParams(lookParams, look, 'look'),
    layers: parseLayers(layers, 'layers', version, ownTypes),
    ...(materials !== undefined && { materials: parseMaterials(materials) }),
    ...(scatter !== undefined && { scatter: parseScatter(scatter) }),
  };
  checkNames(recipe.layers);
  checkMaskNames(recipe);
  checkRules(recipe, map ?? gridOfRecipe(recipe));
  checkOnMap(recipe, map ?? gridOfRecipe(recipe));
  return recipe;
}

/** The recipe on the newest models. Its large shapes stay, but valleys and rivers move. */
export function upgradeRecipe(recipe: RecipeInput): Recipe {
  return parseRecipe({ ...parseRecipe(recipe), version: RECIPE_VERSION });
}

export function gridOfRecipe({ size, extent }: Pick<Recipe, 'size' | 'extent'>): Grid {
  const [width, height] = typeof size === 'number' ? [size, size] : size;
  return { width, height, spacing: extent / (width - 1) };
}

export function sizeOfGrid({ width, height }: Pick<Grid, 'width' | 'height'>): Size {
  return width === height ? width : [width, height];
}

function checkVersion(version: unknown): asserts version is Version {
  if (VERSIONS.includes(version as Version)) return;
  if (Number.isInteger(version) && Number(version) > RECIPE_VERSION) {
    throw new InputError(
      `This recipe has version ${version}, from a newer Meteor Garden. This one reads up to version ${RECIPE_VERSION}: update it to open the recipe.`,
    );
  }
  throw new InputError(
    version === undefined
      ? `version is missing: a recipe needs "version": ${RECIPE_VERSION}`
      : `version must be ${VERSIONS.join(' or ')}, not ${quote(version)}`,
  );
}

function parseSize(size: unknown): Size {
  const fits = (side: unknown): side is number =>
    Number.isInteger(side) && Number(side) >= 2 && Number(side) <= MAX_SIZE;
  if (fits(size)) return size;
  if (Array.isArray(size) && size.length === 2 && size.every(fits)) return [size[0], size[1]];
  throw new InputError(`size must be a whole number from 2 to ${MAX_SIZE}, or [width, height], not ${quote(size)}`);
}
