import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { InputError, quote } from './input-error.ts';
import { faultOf } from './outline.ts';
import { allowedValues, membersOf, type Param, type Params, type ValuesOf } from './params.ts';

type Schema = v.GenericSchema;

type Bounds = { min?: number; max?: number };

const orderedBounds = v.forward<Bounds, v.CheckIssue<Bounds>, ['min']>(
  v.check(
    ({ min = -Infinity, max = Infinity }) => min <= max,
    ({ input }) => `must be at most max (${input.max}), not ${input.min}`,
  ),
  ['min'],
);

const schemas = new WeakMap<Params, Schema>();

/** Checks `value` against `params` and fills in the defaults. `path` says where the value stands, for messages. */
export function parseParams<P extends Params>(params: P, value: unknown, path: string): ValuesOf<P> {
  const result = v.safeParse(objectSchema(params), value, { abortEarly: true });
  if (result.success) return result.output as ValuesOf<P>;
  const [issue] = result.issues;
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`,
  );
  throw new InputError(`${(path + steps.join('')).replace(/^\./, '').replace(/\p{Cc}/gu, ' ')} ${issue.message}`);
}

/** The end of a message about a name that is not among `names`. */
export function suggest(name: string, names: readonly string[]): string {
  return `Did you mean "${nearestName(name, names)}"? Allowed: ${names.join(', ')}.`;
}

export function nearestName(name: string, names: readonly string[]): string {
  const lowered = names.map((known) => known.toLowerCase());
  return names[lowered.indexOf(closest(name.slice(0, 60).toLowerCase(), lowered))];
}

/** A warning for each option that is not `known`. They are no error: a program may pass one object to several functions. */
export function unknownOptions(options: object, known: readonly string[]): string[] {
  return Object.entries(options)
    .filter(([name, value]) => value !== undefined && !known.includes(name))
    .map(([name]) => `The option ${quote(name)} is unknown, and was ignored. ${suggest(name, known)}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function objectSchema(params: Params): Schema {
  const known = schemas.get(params);
  if (known) return known;
  const entries = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, withDefault(param)]));
  const schema = v.pipe(
    v.custom<Record<string, unknown>>(isRecord, ({ input }) => `must be an object, not ${quote(input)}`),
    v.strictObject(entries, (issue) => {
      const name = String(issue.path?.[0].key);
      if (issue.expected === 'never') return `is not a known key. ${suggest(name, Object.keys(params))}`;
      return `is missing: it must be ${allowedValues(params[name])}`;
    }),
  );
  schemas.set(params, schema);
  return schema;
}

function withDefault(param: Param): Schema {
  const schema = valueSchema(param);
  if (param.kind === 'list') return v.optional(schema, () => []);
  if ('default' in param && param.default !== undefined) return v.optional(schema, param.default);
  return 'optional' in param && param.optional ? v.optional(schema) : schema;
}

function valueSchema(param: Param): Schema {
  const message = ({ input }: { input: unknown }): string => `must be ${allowedValues(param)}, not ${quote(input)}`;
  switch (param.kind) {
    case 'number': {
      const { min, max, whole, among } = param;
      const fits = (value: number): boolean =>
        value >= min && value <= max && (!whole || Number.isInteger(value)) && (!among || among.includes(value));
      return v.pipe(v.number(message), v.finite(message), v.check(fits, message));
    }
    case 'choice':
      return v.picklist(param.choices, message);
    case 'flag':
      return v.boolean(message);
    case 'text':
      return v.pipe(v.string(message), v.maxLength(param.maxLength, message));
    case 'path': {
      const fits = (path: unknown): boolean =>
        Array.isArray(path) &&
        path.length % 2 === 0 &&
        path.length >= 2 &&
        path.length <= 2 * param.maxPoints &&
        path.every(Number.isFinite);
      return v.custom(fits, message);
    }
    case 'list': {
      const fits = (items: unknown): boolean => Array.isArray(items) && items.length <= param.maxLength;
      const fault = (items: unknown[]): string | undefined => param.shape && faultOf(param.shape, items as never);
      return v.pipe(
        v.custom<unknown[]>(fits, message),
        v.array(objectSchema(param.item)),
        v.check(
          (items) => !fault(items),
          ({ input }) => fault(input) as string,
        ),
      );
    }
    case 'group':
      return objectSchema(param.members);
    case 'variants': {
      const one = v.pipe(
        v.lazy((value) => objectSchema(membersOf(param, value)) as v.GenericSchema<unknown, Bounds>),
        orderedBounds,
      );
      const fits = (items: unknown): boolean => (items as unknown[]).length <= param.maxLength;
      const several = v.pipe(v.custom<unknown[]>(fits, message), v.array(one));
      return v.lazy((value) => (Array.isArray(value) ? several : one));
    }
  }
}
