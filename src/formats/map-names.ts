// The maps that a recipe has, and which of them a name asks for. It computes none, so that a name is checked at once.
import { definitionOf, type Layer } from '../layers/index.ts';
import { InputError, quote } from '../params/input-error.ts';
import { nearestName } from '../params/parse.ts';
import { materialListOf } from '../recipe/materials.ts';
import { scatterKindsOf } from '../recipe/scatter-kinds.ts';
import type { Recipe } from '../recipe/schema.ts';
import { heldBy } from '../recipe/tree.ts';
import { fieldNames } from '../terrain/fields.ts';
import { MAPS, MEASURES } from './export-params.ts';

/** A bare name means the first kind that has it. Any but the first can be asked for as `kind:name`. */
const KINDS = ['map', 'material', 'layer', 'field', 'scatter'] as const;
const MOST_LISTED = 24;

export type MapKind = (typeof KINDS)[number];

const KIND_WORDS: Record<MapKind, string> = {
  map: 'standard map',
  material: 'material',
  layer: 'layer',
  field: 'field',
  scatter: 'kind of scatter',
};

export interface TerrainMap {
  kind: MapKind;
  name: string;
}

export class UnknownMapError extends InputError {}

export function mapsOf(recipe: Recipe): TerrainMap[] {
  const layers = actingLayers(recipe.layers);
  const written = layers.flatMap(({ type }): readonly string[] => {
    const { writes = [], water } = definitionOf(type, recipe.version);
    return water === 'running' ? [...writes, 'running'] : writes;
  });
  const names: Record<MapKind, readonly string[]> = {
    map: [...MAPS, ...MEASURES],
    material: materialListOf(recipe).map(({ name }) => name),
    layer: layers.flatMap(({ name }) => name || []),
    field: fieldNames.filter((name) => written.includes(name)),
    scatter: scatterKindsOf(recipe).map(({ name }) => name),
  };
  return KINDS.flatMap((kind) => [...new Set(names[kind])].map((name) => ({ kind, name })));
}

/** The name that asks for this map and no other, whatever the recipe. */
export function fullName({ kind, name }: TerrainMap): string {
  return kind === 'map' ? name : `${kind}:${name}`;
}

/** The map that `asked` means, and a warning if it could mean others. Case counts only where it tells two apart. */
export function findMap(recipe: Recipe, asked: string): TerrainMap & { warnings: string[] } {
  const maps = mapsOf(recipe);
  for (const spell of [(text: string) => text, (text: string) => text.normalize().toLowerCase()]) {
    const named = maps.find((map) => map.kind !== 'map' && spell(fullName(map)) === spell(asked));
    if (named) return { ...named, warnings: [] };
    const [first, ...others] = maps.filter(({ name }) => spell(name) === spell(asked));
    if (!first) continue;
    const hints = others.map((other) => `For the ${KIND_WORDS[other.kind]}, ask for ${quote(fullName(other))}.`);
    const taken = `${quote(asked)} was taken as the ${KIND_WORDS[first.kind]} of that name.`;
    return { ...first, warnings: others.length > 0 ? [`${taken} ${hints.join(' ')}`] : [] };
  }
  throw unknownMap(maps, asked);
}

/** The layers that are not switched off, those in groups included. */
export function actingLayers(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) =>
    layer.muted || layer.strength === 0 ? [] : [layer, ...actingLayers(heldBy(layer) ?? [])],
  );
}

function unknownMap(maps: TerrainMap[], asked: string): UnknownMapError {
  const lists = KINDS.flatMap((kind) => {
    const names = maps.filter((map) => map.kind === kind).map(({ name }) => quote(name));
    if (names.length === 0) return [];
    const listed = names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ' and more' : '');
    return kind === 'map' ? listed : `a ${KIND_WORDS[kind]} (${listed})`;
  });
  const known = maps.flatMap((map) => [map.name, fullName(map)]);
  const isField = fieldNames.some((name) => [name, `field:${name}`].includes(asked));
  const hint = isField
    ? 'No layer of this terrain makes that field.'
    : `Did you mean ${quote(nearestName(asked, known))}?`;
  return new UnknownMapError(`map must be one of ${lists.join(', or ')}, not ${quote(asked)}. ${hint}`);
}
