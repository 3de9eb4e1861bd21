import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MATERIALS } from '../../src/look/materials.ts';
import { CONSTANTS } from '../../src/scene/constants.ts';

const source = ['ground.frag', 'water.glsl']
  .map((name) => readFileSync(new URL(`../../shaders/${name}`, import.meta.url), 'utf8'))
  .join('');
const namesIn = (text) => new Set(text.match(/\b[A-Z]+(_[A-Z]+)+\b/g));

test('the shaders read every number of the tables, but the spread that their noise gives', () => {
  const declared = [...namesIn(CONSTANTS)].filter((name) => !name.endsWith('_SPREAD'));
  expect(namesIn(source)).toEqual(new Set(declared));
});

test('the edge of every material rises', () => {
  expect(Object.values(MATERIALS).filter(({ edge: [from, to] }) => !(from < to))).toEqual([]);
});
