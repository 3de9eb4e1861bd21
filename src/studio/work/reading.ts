// An import layer records how its file was read, so that the same file can be read again in another way.
import type { Origin } from '../../../workers/sources.ts';
import { DEFAULT_EXTENT, type ReadOptions, UNSCALED_RANGE } from '../../formats/read/options.ts';
import type { Layer } from '../../layers/index.ts';
import { InputError } from '../../params/input-error.ts';
import { reshaped } from '../../recipe/resize.ts';
import { parseLayer, RECIPE_VERSION, type Recipe } from '../../recipe/schema.ts';
import { allLayers, layerAt, type Place, spliceLayers } from '../../recipe/tree.ts';
import { withLayers } from '../state/edits.ts';

export type ImportLayer = Extract<Layer, { type: 'import' }>;

/** The settings that decide a heightmap's samples and its size on the ground. */
const SHAPING = ['columns', 'rows', 'sample', 'spacing'] as const;

/** The layer with a record of the options, unless the file was left to speak for itself. */
export function withReading(layer: Layer, { size, range, ...others }: ReadOptions): ImportLayer {
  const all = { ...others, columns: size?.[0], rows: size?.[1], black: range?.min, white: range?.max };
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  const reading = given.length > 0 && { reading: Object.fromEntries(given) };
  return parseLayer({ ...layer, ...reading }, 'layers[0]', RECIPE_VERSION) as ImportLayer;
}

/** What the file left unsaid, in sentences. A `stretched` heightmap needs no size of its own. */
export function assumptionsIn(
  { hasScale, hasSpacing }: Pick<Origin, 'hasScale' | 'hasSpacing'>,
  stretched = false,
): string[] {
  const { min, max } = UNSCALED_RANGE;
  return [
    ...(hasScale ? [] : [`The file has no height scale, so black is assumed to be ${min} m and white ${max} m.`]),
    ...(hasSpacing || stretched ? [] : [`With no spacing given, the map is assumed to be ${DEFAULT_EXTENT} m across.`]),
  ];
}

/**
 * `recipe`, where `layer` has the heightmap of `reread`, a terrain of one import. Everything else stays, except that
 * the map follows the shape of its first layer.
 */
export function withRereading(recipe: Recipe, layer: ImportLayer, reread: Recipe): Recipe {
  const place = placeOf(recipe, layer);
  const { reading: before, georeference: _, ...kept } = layerAt(recipe.layers, place) as ImportLayer;
  const { source, file, reading, georeference } = reread.layers[0] as ImportLayer;
  const next = withLayers(
    recipe,
    spliceLayers(recipe.layers, place, 1, {
      ...kept,
      source,
      file,
      ...(reading && { reading }),
      ...(georeference && { georeference }),
    }),
  );
  const otherShape = SHAPING.some((name) => before?.[name] !== reading?.[name]);
  return isGround(recipe, place) && otherShape ? reshaped(next, { size: reread.size, extent: reread.extent }) : next;
}

/** Whether the import at `place` gives the map its size, as the first layer does, even in a group, unless it is a stamp. */
export function isGround({ layers }: Recipe, place: Place): boolean {
  return place.every((index) => index === 0) && (layerAt(layers, place) as ImportLayer).size === undefined;
}

/** Any edit of a layer makes a new object, and it is then known by its heightmap. */
export function placeOf({ layers }: Recipe, layer: ImportLayer): Place {
  const all = allLayers(layers);
  const found =
    all.find((other) => other.layer === layer) ??
    all.findLast((other) => other.layer.type === 'import' && other.layer.source === layer.source);
  if (!found) throw new InputError(`The open terrain has no layer that was imported from ${layer.file}.`);
  return found.place;
}
