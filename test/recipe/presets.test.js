import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { presets } from '../../src/recipe/presets.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { surveyRoad } from '../layers/road-survey.js';
import { mean } from '../terrain/fields.js';
import { textureOf } from '../terrain/texture.js';

const SEEDS = [1, 2, 3, 4, 5, 6];
const small = (name, seed) => evaluate({ ...presets[name], seed, size: 129 });
const wetShare = ({ water }) => mean(water.map((depth) => depth > 0));

test('the presets have kebab-case keys and names of their own', () => {
  for (const key of Object.keys(presets)) expect(key).toMatch(/^[a-z]+(-[a-z]+)*$/);
  expect(new Set(Object.values(presets).map(({ name }) => name)).size).toBe(Object.keys(presets).length);
});

// The presets of version 1 are pinned to the byte in test/pinned.test.js.
const NEWEST = Object.keys(presets).filter((name) => presets[name].version === 2);

test('the studio opens on a preset of the newest version, and the released names keep theirs', () => {
  expect(Object.keys(presets)[0]).toBe(NEWEST[0]);
  expect(NEWEST.length).toBeGreaterThanOrEqual(8);
  expect(Object.keys(presets).length - NEWEST.length).toBe(9);
});

test.each(NEWEST)('%s at 1025 is within 2 per cent of its range at 513', (name) => {
  const [coarse, fine] = [513, 1025].map((size) => evaluate({ ...presets[name], size }).heights);
  const squares = coarse.map((value, i) => (value - fine[2050 * Math.floor(i / 513) + 2 * (i % 513)]) ** 2);
  const { min, max } = rangeOf(coarse);
  expect(Math.sqrt(mean(squares))).toBeLessThan(0.02 * (max - min));
});

test.each(['emerald-island', 'high-alps', 'fjords'])('%s has the texture of surveyed mountains at 5 m', (name) => {
  const texture = textureOf(evaluate({ ...presets[name], size: Math.round(presets[name].extent / 5) + 1 }));
  const ranges = { ledges: [0.37, 0.55], steepDetail: [0.6, 0.9], gentleDetail: [0.65, 1.15], hatching: [0, 0.015] };
  for (const [figure, [least, most]] of Object.entries(ranges)) {
    expect(texture[figure], figure).toBeGreaterThan(least);
    expect(texture[figure], figure).toBeLessThan(most);
  }
});

test('eroded noise shows no hatching on ten seeds', { timeout: 60_000 }, () => {
  for (let seed = 1; seed <= 10; seed++) {
    const land = evaluate({ version: 2, seed, layers: [{ type: 'noise' }, { type: 'erosion' }] });
    // Every second sample would be just those of a coarser level of erosion.
    expect(textureOf(land, 1).hatching).toBeLessThan(0.015);
  }
});

test.each([
  ['emerald-island', 0.3, 0.75],
  ['fjords', 0.08, 0.5],
  ['sea-cliffs', 0.3, 0.75],
  ['green-isle', 0.3, 0.75],
  ['archipelago', 0.5, 0.95],
  ['lake-district', 0.03, 0.5],
  ['meteor-garden', 0.03, 0.4],
])('%s has both land and water with any seed', { timeout: 60_000 }, (name, least, most) => {
  for (const seed of SEEDS) {
    const share = wetShare(small(name, seed));
    expect(share).toBeGreaterThan(least);
    expect(share).toBeLessThan(most);
  }
});

test.each(SEEDS)('the volcano holds a lake high in its crater, seed %d', (seed) => {
  const { heights, water } = small('volcanic-island', seed);
  const inCrater = 64 * 129 + 68;
  expect(water[inCrater]).toBeGreaterThan(5);
  expect(heights[inCrater]).toBeGreaterThan(200);
});

test.each(SEEDS)('the stratovolcano keeps a closed crater near its summit, seed %d', (seed) => {
  const { heights, water } = small('stratovolcano', seed);
  const nearMiddle = (i) => Math.hypot((i % 129) - 64, Math.floor(i / 129) - 64) < 10;
  const lake = heights.filter((_, i) => water[i] > 0 && nearMiddle(i));
  expect(lake.length).toBeGreaterThan(5);
  expect(rangeOf(lake).min).toBeGreaterThan(0.5 * rangeOf(heights).max);
});

test.each(SEEDS)('the town is level at 60 m, and its road keeps to 10 per cent on the ground, seed %d', (seed) => {
  const recipe = { ...presets['valley-town'], seed };
  const terrain = evaluate(recipe);
  const road = surveyRoad(terrain, 'pass', evaluate({ ...recipe, layers: recipe.layers.slice(0, -1) }));
  expect([terrain.heights[320 * 513 + 244], road.points[0].height]).toEqual([60, 60]);
  expect(Math.max(road.pathGrade, road.groundGrade)).toBeLessThanOrEqual(0.1);
  expect(road.crossfall).toBeLessThan(0.03);
  expect(road.medianEarthworks).toBeLessThan(5);
});
