// The one walk over parsed values, through their lists, groups and variants.
import { type GroupParam, type ListParam, membersOf, type Param, type Params, type VariantsParam } from './params.ts';

type Leaf = Exclude<Param, GroupParam | ListParam | VariantsParam>;

/** What is known of one x or y. */
export interface Coordinate {
  axis: 'x' | 'y';
  /** Where it stands in the values, as `.strikes[2].x`. */
  path: string;
  mayLeaveMap?: boolean;
}

/** A copy of `values` with each value that is not a list or a group replaced. Keys without a parameter are kept. */
export function mapValues<Values extends object>(
  params: Params,
  values: Values,
  replace: (value: unknown, param: Leaf, path: string) => unknown,
  path = '',
): Values {
  const walk = (name: string, value: unknown): unknown => {
    const [param, here] = [params[name], `${path}.${name}`];
    if (param === undefined || value === undefined) return value;
    if (param.kind === 'group') return mapValues(param.members, value as object, replace, here);
    if (param.kind === 'variants') {
      const one = (item: object, at: string): object => mapValues(membersOf(param, item), item, replace, at);
      return Array.isArray(value)
        ? value.map((item, index) => one(item, `${here}[${index}]`))
        : one(value as object, here);
    }
    if (param.kind !== 'list') return replace(value, param, here);
    return (value as object[]).map((item, index) => mapValues(param.item, item, replace, `${here}[${index}]`));
  };
  return { ...values, ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, walk(name, value)])) };
}

/** As `mapValues`, for the x and y of every position and every point of a path. */
export function mapCoordinates<Values extends object>(
  params: Params,
  values: Values,
  replace: (value: number, coordinate: Coordinate) => number,
): Values {
  return mapValues(params, values, (value, param, path) => {
    if (param.kind === 'number' && param.axis) return replace(value as number, { axis: param.axis, path });
    if (param.kind !== 'path') return value;
    const { mayLeaveMap } = param;
    return (value as number[]).map((at, i) =>
      replace(at, { axis: i % 2 ? 'y' : 'x', path: `${path}[${i}]`, mayLeaveMap }),
    );
  });
}
