import { expect, test } from 'vitest';
import { faultOf } from '../../src/params/outline.ts';

const pointsOf = (text) => (text.match(/\d\d/g) ?? []).map(([x, y]) => ({ x: Number(x), y: Number(y) }));

test.each([
  ['line', ''],
  ['line', '00 11'],
  ['line', '00 22 20 02'],
  ['polygon', '00 20 22'],
  ['polygon', '00 20 22 02 00'],
  ['polygon', '00 00 10 20 22 11 02'],
  ['polygon', '00 01 11 12 02 03 33 30'],
])('a %s through %s is sound', (shape, points) => {
  expect(faultOf(shape, pointsOf(points))).toBeUndefined();
});

test.each([
  ['line', '11', 'has only one point'],
  ['line', '11 11', 'has only one point'],
  ['polygon', '00 11 00', 'has only two points'],
  ['polygon', '00 11 22', 'lies on one line'],
  ['polygon', '00 22 20 02', 'the side from point 1 meets the side from point 3'],
  ['polygon', '00 40 44 20 04', 'crosses itself'],
])('a %s through %s %s', (shape, points, fault) => {
  expect(faultOf(shape, pointsOf(points))).toContain(fault);
});
