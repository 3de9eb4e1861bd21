import { paramsOf } from '../layers/index.ts';
import type { Params } from '../params/params.ts';
import { mapValues } from '../params/walk.ts';
import { clamp } from '../terrain/exact-math.ts';
import { type Heightfield, MAX_SIZE, type Sources } from '../terrain/heightfield.ts';
import type { Place } from '../terrain/place.ts';
import { hash } from '../terrain/random.ts';
import { georeferenceOf } from './georeference.ts';
import { parseRecipe, RECIPE_VERSION, type Recipe, sizeOfGrid } from './schema.ts';
import { mapSurfaceEntries } from './surface-lists.ts';
import { mapLayers } from './tree.ts';

/** A recipe and the heightmaps that its `import` layers name. */
export interface Project {
  recipe: Recipe;
  sources: Sources;
}

/** A project of one heightmap. Where its rows lie `spacingY` apart, the map gets the rows that keep its real shape. */
export function importedRecipe(field: Heightfield, fileName: string, spacingY = field.spacing, place?: Place): Project {
  const { width, spacing } = field;
  const source = nameOf(field);
  const file = fileName.slice(-200);
  const rows = ((field.height - 1) * spacingY) / spacing;
  const shrink = Math.min(1, (MAX_SIZE - 1) / rows);
  const [columnCount, rowCount] = [width - 1, rows].map(
    (cells) => clamp(Math.round(cells * shrink), 1, MAX_SIZE - 1) + 1,
  );
  const recipe = parseRecipe({
    version: RECIPE_VERSION,
    name: file.replace(/\.\w+$/, ''),
    size: sizeOfGrid({ width: columnCount, height: rowCount }),
    extent: (width - 1) * spacing,
    layers: [{ type: 'import', source, file, ...(place && { georeference: georeferenceOf(place, field) }) }],
  });
  return { recipe, sources: { [source]: field } };
}

/** The names of the heightmaps that a recipe imports, as ground or as masks. */
export function sourceNames(recipe: Recipe): string[] {
  const names = new Set<string>();
  mapSources(recipe, (name) => {
    names.add(name);
    return name;
  });
  return [...names];
}

function mapSources(recipe: Recipe, rename: (name: string) => string): Recipe {
  const renamed = <Values extends object>(values: Values, params: Params): Values =>
    mapValues(params, values, (value, _, path) =>
      value && path.endsWith('.source') ? rename(value as string) : value,
    );
  return {
    ...recipe,
    layers: mapLayers(recipe.layers, (layer) => renamed(layer, paramsOf(layer, recipe.version))),
    ...mapSurfaceEntries(recipe, renamed),
  };
}

/** Renames the heightmaps after their heights, for a store that holds those of many projects. */
export function withDigestNames({ recipe, sources }: Project): Project {
  const names = new Map(Object.entries(sources).map(([name, field]) => [name, nameOf(field)]));
  return {
    recipe: mapSources(recipe, (name) => names.get(name) ?? name),
    sources: Object.fromEntries([...names].map(([name, digest]) => [digest, sources[name]])),
  };
}

/** A digest of the heights, so that the same ground has the same name wherever it is opened. */
export function nameOf({ width, height, heights }: Heightfield): string {
  const bits = new Int32Array(heights.buffer, heights.byteOffset, heights.length);
  let [first, second] = [width, height];
  for (let i = 0; i < bits.length; i++) {
    first = hash(first, bits[i]);
    second = hash(bits[i], second);
  }
  return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
