import { InputError, quote } from '../params/input-error.ts';
import type { Params, TextParam, ValuesOf } from '../params/params.ts';
import { parseParams } from '../params/parse.ts';

/** A list whose entries' names become those of files, and so must differ by more than their case. */
export function parseNamedList<P extends Params & { name: TextParam }>(
  params: P,
  value: unknown,
  path: string,
  most: number,
): ValuesOf<P>[] {
  if (!Array.isArray(value)) throw new InputError(`${path} must be a list, not ${quote(value)}`);
  if (value.length > most) throw new InputError(`${path} may have at most ${most} entries, not ${value.length}`);
  const owners = new Map<string, number>();
  return value.map((given, index) => {
    const entry = parseParams(params, given, `${path}[${index}]`);
    const name = (entry as { name?: string }).name?.trim();
    if (!name) throw new InputError(`${path}[${index}].name must not be empty`);
    const key = folded(name);
    if (owners.has(key))
      throw new InputError(`${path}[${index}].name ${quote(name)} is taken: ${path}[${owners.get(key)}] has it`);
    owners.set(key, index);
    return { ...entry, name };
  });
}

export function isSameName(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

function folded(name: string): string {
  return name.normalize().toLowerCase();
}
