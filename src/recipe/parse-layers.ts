import {
  type Carrier,
  definitionOf,
  type Layer,
  type LayerType,
  layerTypes,
  OWN,
  type OwnDefinitions,
  paramsOf,
  type Version,
} from '../layers/index.ts';
import { InputError, quote } from '../params/input-error.ts';
import { isRecord, parseParams, suggest } from '../params/parse.ts';
import { allLayers, inLayer, pathOf } from './tree.ts';

/** In all, with those in groups. */
export const MAX_LAYERS = 1000;
export const MAX_DEPTH = 8;

/** How many more layers a recipe may have, and how many groups are open. */
interface Budget {
  left: number;
  depth: number;
}

/** A layer's type is neither ours nor one that the program gave. */
export class UnknownLayerError extends InputError {}

export function parseLayers(
  value: unknown,
  path: string,
  version: Version,
  ownTypes?: OwnDefinitions,
  budget: Budget = { left: MAX_LAYERS, depth: 0 },
): Layer[] {
  if (!Array.isArray(value) || value.length > MAX_LAYERS) {
    throw new InputError(`${path} must be a list of at most ${MAX_LAYERS} layers, not ${quote(value)}`);
  }
  budget.left -= value.length;
  if (budget.left < 0) throw new InputError(`${path} takes the recipe past ${MAX_LAYERS} layers in all`);
  return value.map((layer, index) => parseLayer(layer, `${path}[${index}]`, version, ownTypes, budget));
}

export function parseLayer(
  value: unknown,
  path: string,
  version: Version,
  ownTypes?: OwnDefinitions,
  budget: Budget = { left: MAX_LAYERS, depth: 0 },
): Layer {
  if (!isRecord(value)) throw new InputError(`${path} must be an object with a "type", not ${quote(value)}`);
  const { type: _, ...given } = value;
  const typed = typeOf(value, path, ownTypes);
  const { holds, ordered = [] } = definitionOf(typed, version);
  const { layers = [], ...own } = given;
  const values = withName(
    given.name,
    (): Record<string, unknown> => parseParams(paramsOf(typed, version), holds ? own : given, path),
  );
  const refuse = (message: string): InputError => new InputError(message + inLayer(given.name));
  if (holds && budget.depth >= MAX_DEPTH)
    throw refuse(`${path} is a group too deep: groups nest at most ${MAX_DEPTH} deep`);
  if (holds) {
    budget.depth++;
    values.layers = parseLayers(layers, `${path}.layers`, version, ownTypes, budget);
    budget.depth--;
  }
  for (const [low, high] of ordered) {
    if (Number(values[low]) <= Number(values[high])) continue;
    // A default gives way to the end of the range that was stated.
    if (given[low] === undefined) values[low] = values[high];
    else if (given[high] === undefined) values[high] = values[low];
    else throw refuse(`${path}.${low} must be at most ${high} (${values[high]}), not ${values[low]}`);
  }
  return { ...typed, ...values } as Layer;
}

/** The layer's `type`, with the definition of one that is a program's own. A layer that was checked before knows that. */
function typeOf(
  layer: Carrier & { type?: unknown },
  path: string,
  ownTypes?: OwnDefinitions,
): Carrier & Pick<Layer, 'type'> {
  const type = layer.type as LayerType;
  if (layerTypes.includes(type)) return { type };
  const definition = ownTypes?.get(type) ?? layer[OWN]?.get(type);
  if (definition) return { type, [OWN]: new Map([[type, definition]]) };
  const names = [...layerTypes, ...(ownTypes?.keys() ?? [])];
  if (type === undefined) throw new InputError(`${path}.type is missing: it must be one of ${names.join(', ')}`);
  throw new UnknownLayerError(
    `${path}.type ${quote(type)} is not a layer type. ${suggest(typeof type === 'string' ? type : '', names)}`,
  );
}

/** The program's own types among checked layers. */
export function ownTypesIn(layers: Layer[]): OwnDefinitions {
  return new Map(allLayers(layers).flatMap(({ layer }) => [...((layer as Carrier)[OWN] ?? [])]));
}

export function checkNames(layers: Layer[]): void {
  const paths = new Map<string, string>();
  for (const {
    layer: { name },
    place,
  } of allLayers(layers)) {
    if (!name) continue;
    if (paths.has(name))
      throw new InputError(`${pathOf(place)}.name ${quote(name)} is taken: ${paths.get(name)} has it`);
    paths.set(name, pathOf(place));
  }
}

/** Adds the layer's name to a message that gives only its place. */
function withName<Result>(name: unknown, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError) || !inLayer(name)) throw error;
    throw new InputError(error.message + inLayer(name));
  }
}
