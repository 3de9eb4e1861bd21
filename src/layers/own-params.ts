// The parameters of a program's own layer type: plain objects, checked and turned into definitions like ours.
import { InputError, quote } from '../params/input-error.ts';
import type { NumberParam, Param, Params } from '../params/params.ts';
import { isRecord, parseParams, suggest } from '../params/parse.ts';

/** Without a `default`, every layer of the type must give it. */
interface OwnNumber {
  default?: number;
  min?: number;
  max?: number;
  whole?: boolean;
  unit?: string;
  help?: string;
}

interface OwnFlag {
  default: boolean;
  help?: string;
}

/** Without a `default`, the first choice is. */
interface OwnChoice {
  choices: readonly string[];
  default?: string;
  help?: string;
}

export type OwnParams = Readonly<Record<string, OwnNumber | OwnFlag | OwnChoice>>;

export type OwnValues<P extends OwnParams> = {
  -readonly [Name in keyof P]: P[Name] extends { choices: readonly (infer Choice)[] }
    ? Choice
    : P[Name] extends { default: boolean }
      ? boolean
      : number;
};

/** What a value must be, in words and as a test. */
type Check = readonly [string, (value: unknown) => boolean];

const TEXT: Check = ['text', (value) => typeof value === 'string'];
const FLAG: Check = ['true or false', (value) => typeof value === 'boolean'];
const BOUND: Check = ['a number', (value) => typeof value === 'number' && !Number.isNaN(value)];
const CHOICES: Check = [
  'a list of one or more words',
  (value) => Array.isArray(value) && value.length > 0 && value.every(TEXT[1]),
];
const DEFAULT: Check = ['given', () => true];

/** The keys that each kind of parameter takes. The default is checked last, as a recipe's value would be. */
const KEYS: Record<'number' | 'flag' | 'choice', Record<string, Check>> = {
  number: { default: DEFAULT, min: BOUND, max: BOUND, whole: FLAG, unit: TEXT, help: TEXT },
  flag: { default: DEFAULT, help: TEXT },
  choice: { choices: CHOICES, default: DEFAULT, help: TEXT },
};

/** `path` says where they stand, for messages. `taken` are the names that every layer has already. */
export function paramsFrom(given: unknown, path: string, taken: readonly string[]): Params {
  if (!isRecord(given)) throw new InputError(`${path} must be an object of parameters by name, not ${quote(given)}`);
  const params: Record<string, Param> = {};
  for (const [name, spec] of Object.entries(given)) {
    if (taken.includes(name) || name in Object.prototype)
      throw new InputError(`${path}.${name} needs another name: every layer has a ${quote(name)} already`);
    params[name] = paramFrom(spec, `${path}.${name}`);
  }
  const { x, y } = params;
  const isInMetres = (param?: Param): param is NumberParam => param?.kind === 'number' && (param.unit ?? 'm') === 'm';
  if (!isInMetres(x) || !isInMetres(y)) return params;
  return { ...params, x: { ...x, axis: 'x', unit: 'm' }, y: { ...y, axis: 'y', unit: 'm' } };
}

function paramFrom(given: unknown, path: string): Param {
  if (!isRecord(given)) throw new InputError(`${path} must be an object such as { default: 10 }, not ${quote(given)}`);
  const spec = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const kind = 'choices' in spec ? 'choice' : typeof spec.default === 'boolean' ? 'flag' : 'number';
  if (spec.kind === kind) delete spec.kind;
  for (const [key, value] of Object.entries(spec)) {
    if (!Object.hasOwn(KEYS[kind], key))
      throw new InputError(`${path}.${key} is not a key of a ${kind}. ${suggest(key, Object.keys(KEYS[kind]))}`);
    const [allowed, fits] = KEYS[kind][key];
    if (!fits(value)) throw new InputError(`${path}.${key} must be ${allowed}, not ${quote(value)}`);
  }
  if (kind === 'number' && typeof spec.default === 'string')
    throw new InputError(`${path}.default is the text ${quote(spec.default)}: give a number, or list the choices`);
  if (Number(spec.min) > Number(spec.max))
    throw new InputError(`${path}.min must be at most max (${spec.max}), not ${spec.min}`);

  const implied = kind === 'number' ? { min: -Infinity, max: Infinity } : { default: (spec.choices as string[])?.[0] };
  const param = { kind, help: '', ...implied, ...spec } as Param;
  if ('default' in spec) parseParams({ default: param }, { default: spec.default }, path);
  return param;
}
