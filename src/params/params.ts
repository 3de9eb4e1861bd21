// One definition per parameter. Validation, sliders, tooltips, `describe` and the reference all derive from it.

import type { Shape } from './outline.ts';

interface Described {
  /** One line, for tooltips and the reference. */
  help: string;
  /** Set on one that stored recipes hold, but that does nothing. It is accepted and kept, and never shown. */
  ignored?: boolean;
}

export interface NumberParam extends Described {
  kind: 'number';
  min: number;
  max: number;
  /** Without a default the value is required, unless it is `optional`. */
  default?: number;
  optional?: boolean;
  unit?: string;
  whole?: boolean;
  /** The only values that it takes. */
  among?: readonly number[];
  /** The part of the range that the slider covers, where the whole of it would be too coarse to drag. */
  slider?: readonly [number, number];
  /** Marks a position, which must lie on the map. */
  axis?: 'x' | 'y';
  /** Marks a size along the ground, which the studio fits to a very wide or narrow map. */
  horizontal?: boolean;
  /** How the studio lets it be dragged, beside the position that it belongs to or the figure of its layer. */
  handle?: 'height' | 'radius' | 'width' | 'turn';
}

export interface ChoiceParam<Choice extends string = string> extends Described {
  kind: 'choice';
  choices: readonly Choice[];
  default?: Choice;
  optional?: boolean;
}

export interface FlagParam extends Described {
  kind: 'flag';
  default?: boolean | undefined;
  optional?: boolean;
}

export interface TextParam extends Described {
  kind: 'text';
  default?: string;
  optional?: boolean;
  maxLength: number;
}

/** A line on the map: x and y in metres, in turn. */
export interface PathParam extends Described {
  kind: 'path';
  maxPoints: number;
  /** Set where the line may run past the map's edge. */
  mayLeaveMap?: boolean;
}

export interface ListParam<Item extends Params = Params> extends Described {
  kind: 'list';
  /** What one entry is called. */
  noun: string;
  item: Item;
  maxLength: number;
  /** Set when the entries are the points of one figure, which the studio draws with handles. */
  shape?: Shape;
}

/** Parameters that belong together and are absent together. */
export interface GroupParam<Members extends Params = Params> extends Described {
  kind: 'group';
  members: Members;
  optional: true;
}

export interface Variant<P extends Params = Params> {
  /** One sentence on what it does. */
  summary: string;
  params: P;
}

/** One object or a list of them, each with the parameters of the variant that its `key` names. `min` may not exceed `max`. */
export interface VariantsParam<Value = object> extends Described {
  kind: 'variants';
  /** What one object is called. */
  noun: string;
  key: string;
  variants: Readonly<Record<string, Variant>>;
  /** What all of them take, the key included. */
  common: Params;
  /** For each variant, all that it takes. */
  members: ReadonlyMap<unknown, Params>;
  maxLength: number;
  optional: true;
  /** Never set: it carries the type. */
  value?: Value | undefined;
}

export type Param =
  NumberParam | ChoiceParam | FlagParam | TextParam | PathParam | ListParam | GroupParam | VariantsParam;
export type Params = { readonly [name: string]: Param };

type ValueOf<P> =
  P extends ChoiceParam<infer Choice>
    ? Choice
    : P extends { kind: 'list'; item: infer Item extends Params }
      ? ValuesOf<Item>[]
      : P extends { kind: 'group'; members: infer Members extends Params }
        ? ValuesOf<Members>
        : P extends { kind: 'variants'; value?: infer Value }
          ? Value | Value[]
          : P extends FlagParam
            ? boolean
            : P extends TextParam
              ? string
              : P extends PathParam
                ? number[]
                : number;

export type ValuesOf<P extends Params> = {
  -readonly [K in keyof P as P[K] extends { optional: true } ? never : K]: ValueOf<P[K]>;
} & { -readonly [K in keyof P as P[K] extends { optional: true } ? K : never]?: ValueOf<P[K]> };

type NumberSpec = Omit<NumberParam, 'kind'>;

export function number(spec: NumberSpec): NumberParam {
  return { kind: 'number', ...spec };
}

export function whole(spec: NumberSpec): NumberParam {
  return number({ whole: true, ...spec });
}

/** A length of 0 or more. */
export function metres(initial: number, slider: readonly [number, number], help: string): NumberParam {
  return number({ min: slider[0] > 0 ? 0.001 : 0, max: 10_000_000, default: initial, unit: 'm', slider, help });
}

/** A length along the ground. */
export function across(initial: number, slider: readonly [number, number], help: string): NumberParam {
  return { ...metres(initial, slider, help), horizontal: true };
}

/** A height or a change of height, of either sign. */
export function level(initial: number | undefined, slider: readonly [number, number], help: string): NumberParam {
  return number({ min: -1_000_000, max: 1_000_000, default: initial, unit: 'm', slider, help });
}

/** From 0 to 1. */
export function share(initial: number, help: string): NumberParam {
  return number({ min: 0, max: 1, default: initial, help });
}

export function seed(initial: number | undefined, help: string): NumberParam {
  const max = Number.MAX_SAFE_INTEGER;
  return whole({ min: -max, max, default: initial, slider: [0, 100], help });
}

export function optional(param: NumberParam): NumberParam & { optional: true } {
  return { ...param, optional: true };
}

export function choice<const Choice extends string>(choices: readonly Choice[], help: string): ChoiceParam<Choice> {
  return { kind: 'choice', choices, default: choices[0], help };
}

/** A choice that may be left unmade. */
export function optionalChoice<const Choice extends string>(
  choices: readonly Choice[],
  help: string,
): ChoiceParam<Choice> & { optional: true } {
  return { kind: 'choice', choices, optional: true, help };
}

export function flag(initial: boolean, help: string): FlagParam {
  return { kind: 'flag', default: initial, help };
}

export function text(initial: string | undefined, help: string): TextParam {
  return { kind: 'text', default: initial, maxLength: 200, help };
}

export function list<Item extends Params>(noun: string, item: Item, help: string): ListParam<Item> {
  return { kind: 'list', noun, item, maxLength: 10_000, help };
}

/** The points of a line or the corners of a polygon. `item` holds `position`, and whatever else each has. */
export function points<Item extends Params & typeof position>(shape: Shape, item: Item, help: string): ListParam<Item> {
  return { kind: 'list', noun: 'point', item, shape, maxLength: 2000, help };
}

export function group<Members extends Params>(members: Members, help: string): GroupParam<Members> {
  return { kind: 'group', members, optional: true, help };
}

/** The first variant is the default. */
export function variants<Value>(
  spec: Omit<VariantsParam, 'kind' | 'members' | 'optional' | 'value'> & { keyHelp: string },
): VariantsParam<Value> {
  const { keyHelp, common, ...others } = spec;
  const key = { [spec.key]: choice(Object.keys(spec.variants), keyHelp) };
  const members = new Map(
    Object.entries(spec.variants).map(([name, { params }]) => [name, { ...key, ...params, ...common }]),
  );
  return { kind: 'variants', ...others, common: { ...key, ...common }, members, optional: true };
}

/** The parameters of one of the objects. One that names no variant gets the first's. */
export function membersOf({ key, members }: VariantsParam, value: unknown): Params {
  return members.get((value as Record<string, unknown> | undefined)?.[key]) ?? [...members.values()][0];
}

export function path(maxPoints: number, help: string): PathParam {
  return { kind: 'path', maxPoints, help };
}

/** Bounded by the map, which only the whole recipe knows. */
export const position = {
  x: number({ min: -Infinity, max: Infinity, unit: 'm', axis: 'x', help: 'Distance east of the west edge.' }),
  y: number({ min: -Infinity, max: Infinity, unit: 'm', axis: 'y', help: 'Distance south of the north edge.' }),
};

/** `maxRadius` becomes "max radius". */
export function wordsOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
}

/** `maxRadius` becomes "Max radius". */
export function labelOf(name: string): string {
  return name[0].toUpperCase() + wordsOf(name).slice(1);
}

/** What a parameter accepts, in words that follow "must be". */
export function allowedValues(param: Param): string {
  switch (param.kind) {
    case 'number': {
      const noun = param.whole ? 'a whole number' : 'a number';
      const measure = param.unit ? `${noun} in ${param.unit}` : noun;
      if (param.among) return param.among.join(' or ');
      if (param.min === -Infinity && param.max === Infinity)
        return param.axis && !param.whole ? 'a position on the map, in m' : measure;
      if (param.max === Infinity) return `${measure}, ${param.min} or more`;
      if (param.min === -Infinity) return `${measure}, ${param.max} or less`;
      if (param.max === Number.MAX_SAFE_INTEGER && param.min === -param.max) return noun;
      return `${noun} from ${param.min} to ${param.max}${param.unit ? ` ${param.unit}` : ''}`;
    }
    case 'choice':
      return `one of ${param.choices.map((name) => `"${name}"`).join(', ')}`;
    case 'flag':
      return 'true or false';
    case 'text':
      return `text of at most ${param.maxLength} characters`;
    case 'path':
      return `a list of x and y in turn, in m, for 1 to ${param.maxPoints} points`;
    case 'list':
      return `a list of at most ${param.maxLength} entries`;
    case 'group':
      return 'an object';
    case 'variants':
      return `one ${param.noun}, or a list of at most ${param.maxLength}`;
  }
}
