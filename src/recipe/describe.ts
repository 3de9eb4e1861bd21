import { blendParams } from '../layers/blend.ts';
import { commonParams, definitionOf, type Layer, type LayerType, paramsOf, type Version } from '../layers/index.ts';
import { maskParam } from '../layers/masks/mask.ts';
import type { LayerTypes, LayerTypesOption } from '../layers/own.ts';
import { lookParams } from '../look/look.ts';
import { allowedValues, membersOf, type Param, type Params, wordsOf } from '../params/params.ts';
import { tidy } from '../terrain/digits.ts';
import { gridOfRecipe, parseRecipe, RECIPE_VERSION, type RecipeInput } from './schema.ts';
import { surfaceEntries } from './surface-lists.ts';
import { allLayers, type Place } from './tree.ts';

const MOST_LISTED = 12;
const SYMMETRY_WORDS = {
  'mirror-x': 'the east mirrors the west',
  'mirror-y': 'the south mirrors the north',
  'half-turn': 'it is the same when turned by 180°',
  'quarter-turn': 'it is the same when turned by 90°',
};

/** The recipe in words: the map, then each algorithm with its parameters. */
export function describeRecipe<Types extends LayerTypes>(
  input: RecipeInput<NoInfer<Types>>,
  options: LayerTypesOption<Types>,
): string;
export function describeRecipe(input: RecipeInput): string;
export function describeRecipe(input: unknown, options?: LayerTypesOption): string {
  const recipe = parseRecipe(input, options);
  const { width, height, spacing } = gridOfRecipe(recipe);
  const sea = recipe.seaLevel === undefined ? 'no sea' : `sea level at ${recipe.seaLevel} m`;
  const lines = [
    ...(recipe.name ? [plainLine(recipe.name)] : []),
    `${width} × ${height} samples, ${tidy(spacing)} m apart and ${tidy(recipe.extent)} m across, from seed ${recipe.seed}, with ${sea}.`,
    ...(recipe.wrap ? ['The map wraps: it tiles from west to east and from north to south.'] : []),
    ...(recipe.symmetry ? [`It has ${recipe.symmetry} symmetry: ${SYMMETRY_WORDS[recipe.symmetry]}.`] : []),
    recipe.layers.length === 0 ? 'No layers: the ground is flat.' : 'Starting from flat ground:',
    ...allLayers(recipe.layers).flatMap(({ layer, place }) => describeLayer(layer, place, recipe.version)),
    '',
    `Look: ${phrases(lookParams, recipe.look).join(', ')}`,
    ...surfaceEntries(recipe).map(({ entry, params, path }) => `${path}: ${phrases(params, entry).join(', ')}`),
  ];
  return lines.join('\n');
}

/** A user's text with nothing in it that could start a line or steer a terminal. */
export function plainLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}

export interface ParamRow {
  name: string;
  allowed: string;
  default: string;
  help: string;
}

/** One row for each parameter, nested ones included. */
export function paramRows(params: Params, prefix = ''): ParamRow[] {
  return Object.entries(params).flatMap(([key, param]) => {
    if (param.ignored) return [];
    const name = prefix + key;
    const row = { name, allowed: allowedValues(param), default: defaultOf(param), help: param.help };
    if (param.kind === 'list') return [row, ...paramRows(param.item, `${name}[].`)];
    if (param.kind === 'variants') return [row, ...paramRows(param.common, `${name}.`)];
    return param.kind === 'group' ? [row, ...paramRows(param.members, `${name}.`)] : [row];
  });
}

/** The layer types and their parameters, as plain text. */
export function describeLayerTypes(types: LayerType[], version: Version = RECIPE_VERSION): string {
  const section = (title: string, params: Params): string =>
    [
      title,
      ...paramRows(params).map((row) => `  ${row.name}: ${row.help} (${row.allowed}; default: ${row.default})`),
    ].join('\n');
  return [
    ...types.map((type) =>
      section(`${type}: ${definitionOf(type, version).summary}`, definitionOf(type, version).params),
    ),
    section('Every layer:', commonParams),
    section('Every layer that changes heights:', blendParams),
    ...Object.entries(maskParam.variants).map(([by, { summary, params }]) =>
      section(`A mask by ${by}: ${summary}`, params),
    ),
  ].join('\n\n');
}

function defaultOf(param: Param): string {
  if (param.kind === 'list') return 'empty';
  if ('default' in param && param.default !== undefined) return JSON.stringify(param.default);
  return 'optional' in param ? 'none' : 'required';
}

function describeLayer(layer: Layer, place: Place, version: Version): string[] {
  const { muted, ...values } = layer;
  const title = `${place.map((index) => index + 1).join('.')}. ${layer.type}${muted ? ' (muted)' : ''}: ${definitionOf(layer, version).summary}`;
  return ['', title, `   ${phrases(paramsOf(layer, version), values).join(', ')}`];
}

function phrases(params: Params, values: object): string[] {
  return Object.entries(values)
    .filter(([name, value]) => name in params && !params[name].ignored && value !== undefined)
    .map(([name, value]) => `${wordsOf(name)} ${valueInWords(params[name], value)}`);
}

function valueInWords(param: Param, value: unknown): string {
  switch (param.kind) {
    case 'number':
      return param.unit ? `${value}${param.unit === '°' ? '' : ' '}${param.unit}` : String(value);
    case 'flag':
      return value ? 'on' : 'off';
    case 'path':
      return `of ${(value as number[]).length / 2} points`;
    case 'group':
      return `(${phrases(param.members, value as object).join(', ')})`;
    case 'variants':
      return (
        [value as object]
          .flat()
          .map((item) => `(${phrases(membersOf(param, item), item).join(', ')})`)
          .join(' ') || 'none'
      );
    case 'list': {
      const items = value as object[];
      const listed = items.slice(0, MOST_LISTED).map((item) => `(${phrases(param.item, item).join(', ')})`);
      const rest = items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : '';
      return (listed.join(' ') || 'none') + rest;
    }
    default:
      return plainLine(String(value));
  }
}
