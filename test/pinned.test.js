// A released version's heights never change by a byte. The digests are plain data, which `vitest -u` cannot rewrite.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate, presets } from '../src/index.ts';
import { sources } from './pinned-sources.js';

const pins = JSON.parse(readFileSync(new URL('fixtures/v1/heights.json', import.meta.url)));

describe('version 1', () => {
  test.each(pins)('keeps the heights of $name', ({ recipe, heights }) => {
    expect(createHash('sha256').update(evaluate(recipe, { sources }).heights).digest('hex')).toBe(heights);
  });

  test.each(pins.filter(({ name }) => /^preset \S+$/.test(name)))('keeps the recipe of $name', ({ name, recipe }) => {
    expect(presets[name.replace('preset ', '')]).toMatchObject(recipe);
  });
});
