import { worldParams } from '../../recipe/schema.ts';

/** "Isle copy", or else the first of "Isle copy 2", "Isle copy 3"… that is not taken. */
export function copyName(name: string, taken: string[]): string {
  const stem = name.replace(/ copy( \d+)?$/, '');
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? ' copy' : ` copy ${count}`;
    const candidate = stem.slice(0, worldParams.name.maxLength - suffix.length) + suffix;
    if (!taken.includes(candidate)) return candidate;
  }
}
