// A program's own layer types. They see a heightfield and their own values, and are wrapped to work like ours.
import { areFinite } from '../kernels/arrays.ts';
import { InputError, LayerError, messageOf, quote } from '../params/input-error.ts';
import { isRecord, suggest } from '../params/parse.ts';
import { gridOf, type Heightfield } from '../terrain/heightfield.ts';
import { blendParams } from './blend.ts';
import type { LayerDefinition } from './define.ts';
import { commonParams, type OwnDefinitions, layerTypes as ourTypes } from './index.ts';
import { type OwnParams, type OwnValues, paramsFrom } from './own-params.ts';

export interface OwnLayerType<P extends OwnParams = OwnParams> {
  /** One sentence on what it does. */
  summary?: string;
  params?: P;
  /** Changes `field.heights` in place. `seed` is a whole number from 0 to 2³² − 1, for this layer's random choices. */
  apply(field: Heightfield, params: OwnValues<P>, context: { seed: number }): void;
}

/** A program's own layer types, by the names that its recipes give as `type`. */
// biome-ignore lint/suspicious/noExplicitAny: each type has parameters of its own
export type LayerTypes = Readonly<Record<string, OwnLayerType<any>>>;

export type NoLayerTypes = Record<never, never>;

export interface LayerTypesOption<Types extends LayerTypes = LayerTypes> {
  /** Your own layer types, from `defineLayer`, by the names that the recipe gives them. */
  layerTypes?: Types;
}

const KEYS = ['summary', 'params', 'apply'];
const TAKEN = ['type', 'layers', ...Object.keys({ ...blendParams, ...commonParams })];

/**
 * Checks a layer type of your own, and infers the types of its parameters.
 *
 * @example
 * const lift = defineLayer({
 *   summary: 'Raises the ground.',
 *   params: { amount: { default: 10, min: 0, unit: 'm' } },
 *   apply({ heights }, { amount }) {
 *     for (let i = 0; i < heights.length; i++) heights[i] += amount;
 *   },
 * });
 * evaluate({ version: 2, layers: [{ type: 'lift', amount: 30 }] }, { layerTypes: { lift } });
 */
export function defineLayer<const P extends OwnParams = Record<never, never>>(type: OwnLayerType<P>): OwnLayerType<P> {
  definitionFrom(type, 'defineLayer: ');
  return type;
}

export function definitionsFrom(types: LayerTypes = {}): OwnDefinitions {
  if (!isRecord(types) || types instanceof Map || typeof types.apply === 'function')
    throw new InputError('layerTypes must be an object of layer types by name, such as { dome: defineLayer(…) }');
  return new Map(
    Object.entries(types).map(([name, type]) => {
      if (ourTypes.some((ours) => ours === name))
        throw new InputError(`layerTypes.${name} needs another name: ${quote(name)} is a built-in layer type`);
      return [name, definitionFrom(type, `layerTypes.${name}: `)];
    }),
  );
}

/** `prefix` starts each message. */
function definitionFrom(type: LayerTypes[string], prefix: string): LayerDefinition {
  if (!isRecord(type as unknown))
    throw new InputError(`${prefix}a layer type must be an object with an apply function`);
  const unknown = Object.keys(type).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw new InputError(`${prefix}${quote(unknown)} is not a key of a layer type. ${suggest(unknown, KEYS)}`);
  const { summary = "A layer of the program's own.", params: given = {} } = type;
  if (typeof type.apply !== 'function')
    throw new InputError(`${prefix}apply must be a function, not ${quote(type.apply)}`);
  if (typeof summary !== 'string') throw new InputError(`${prefix}summary must be text, not ${quote(summary)}`);
  const params = paramsFrom(given, `${prefix}params`, TAKEN);
  const isPlaced = params.x?.kind === 'number' && params.x.axis !== undefined;
  return {
    summary,
    params,
    // It may count from the map's corner, or hold data for each sample, so it gets no margin unless it has a position.
    fitsMap: () => !isPlaced,
    mayTile: true,
    apply(land, layer, { seed }) {
      const values = Object.fromEntries(Object.keys(params).map((name) => [name, layer[name]]));
      applyOwn(type, land, values as OwnValues<OwnParams>, seed >>> 0);
    },
  };
}

function applyOwn(type: LayerTypes[string], land: Heightfield, values: OwnValues<OwnParams>, seed: number): void {
  const { width, heights } = land;
  const count = heights.length;
  const field = { ...gridOf(land), heights };
  let result: unknown;
  try {
    result = type.apply(field, values, { seed });
  } catch (cause) {
    throw new LayerError(messageOf(cause), { cause });
  }
  if (isRecord(result) && ('then' in result || 'next' in result)) {
    // The error below says it all, and a later failure of the promise must not end the process.
    Promise.resolve(result).catch(() => {});
    throw new LayerError('apply must finish before it returns, so it cannot be async or a generator');
  }
  if (field.heights?.length !== count)
    throw new LayerError(`apply must leave ${count} heights in the field, not ${field.heights?.length}`);
  const returned = isRecord(result) && 'heights' in result ? result.heights : result;
  if (returned instanceof Float32Array && returned.length === count && returned !== field.heights)
    throw new LayerError('apply must change field.heights in place, not return new heights');
  if (field.heights !== heights) heights.set(field.heights);
  if (areFinite(heights)) return;
  const at = heights.findIndex((height) => !Number.isFinite(height));
  throw new LayerError(
    `apply left ${heights[at]} at column ${at % width}, row ${Math.floor(at / width)}, but heights must be finite`,
  );
}
