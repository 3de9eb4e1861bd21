// A released version's heights never change by a byte. The digests are plain data, which `vitest -u` cannot rewrite.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate, presets } from '../src/index.ts';
import { sources } from './pinned-sources.js';

const sha256 = (values) => createHash('sha256').update(values).digest('hex');

describe.each(['v1', 'v2'])('%s', (version) => {
  const pins = JSON.parse(readFileSync(new URL(`fixtures/${version}/heights.json`, import.meta.url)));

  test.each(pins)('keeps the heights of $name', ({ recipe, heights, water }) => {
    const terrain = evaluate(recipe, { sources });
    expect(sha256(terrain.heights)).toBe(heights);
    // Version 1's pins have no water.
    if (water) expect(sha256(terrain.water)).toBe(water);
  });

  test.each(pins.filter(({ name }) => /^preset \S+$/.test(name)))('keeps the recipe of $name', ({ name, recipe }) => {
    expect(presets[name.replace('preset ', '')]).toMatchObject(recipe);
  });
});
