import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = new URL('../../src/kernels/assembly/', import.meta.url);
const sourceOf = (name) => readFileSync(new URL(name, folder), 'utf8');

// The compiler lets a named export hide that of an `export *` without a word.
test('no two kernels have the same name', () => {
  const names = [...sourceOf('index.ts').matchAll(/export (?:\*|\{([^}]*)\}) from '\.\/(.*)'/g)].flatMap(
    ([, listed, file]) => listed?.match(/\w+/g) ?? sourceOf(`${file}.ts`).match(/(?<=^export function )\w+/gm),
  );
  expect(names).toContain('blurRows');
  expect(names.filter((name, k) => names.indexOf(name) !== k)).toEqual([]);
});
