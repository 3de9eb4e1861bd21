import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COVERS } from '../../src/look/covers.ts';
import { grainNames } from '../../src/look/grains.ts';
import { coatDefines } from '../../src/scene/coats.ts';
import { CONSTANTS } from '../../src/scene/constants.ts';

const source = ['covers.glsl', 'grains.glsl', 'ground.frag', 'water.glsl']
  .map((name) => readFileSync(new URL(`../../shaders/${name}`, import.meta.url), 'utf8'))
  .join('');
const namesIn = (text) => new Set(text.match(/\b[A-Z]+(_[A-Z]+)+\b/g));

test('the shaders read every number of the tables, but the spread that their noise gives', () => {
  const declared = [...namesIn(CONSTANTS)].filter((name) => !name.endsWith('_SPREAD'));
  expect(namesIn(source)).toEqual(new Set([...declared, 'LAY_COATS', 'BEDS_ANYWHERE']));
});

test('the edge of every cover rises', () => {
  expect(Object.values(COVERS).filter(({ edge: [from, to] }) => !(from < to))).toEqual([]);
});

test('every grain and every cover has its function in the shaders', () => {
  const coats = grainNames.flatMap((grain) => Object.keys(COVERS).map((cover) => ({ grain, cover })));
  const called = new Set(coatDefines(coats).LAY_COATS.match(/\w+(?=\()/g));
  expect(called).toEqual(new Set(source.match(/(?<=^void )lay\w+|(?<=^float )\w+Cover/gm)));
});
