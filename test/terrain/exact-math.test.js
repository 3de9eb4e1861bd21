import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as exact from '../../src/terrain/exact-math.ts';
import { between } from './fields.js';

test.each([
  ['sinTurns', exact.sinTurns, between(-100, 100), (turns) => Math.sin(turns * 2 * Math.PI)],
  ['cosTurns', exact.cosTurns, between(-100, 100), (turns) => Math.cos(turns * 2 * Math.PI)],
  ['tanDegrees', exact.tanDegrees, between(-89, 89), (degrees) => Math.tan((degrees * Math.PI) / 180)],
  ['log', exact.log, between(1e-300, 1e300), Math.log],
])('%s agrees with Math', (_, ours, input, reference) => {
  fc.assert(
    fc.property(input, (x) => {
      expect(ours(x)).toBeCloseTo(reference(x), 10);
    }),
  );
});

test('exp and pow agree with Math to ten digits', () => {
  fc.assert(
    fc.property(between(-700, 700), between(1e-6, 1e6), between(-10, 10), (x, base, exponent) => {
      expect(exact.exp(x) / Math.exp(x)).toBeCloseTo(1, 10);
      expect(exact.pow(base, exponent) / base ** exponent).toBeCloseTo(1, 10);
    }),
  );
});

test('exp, log and pow end at the limits of a double', () => {
  expect([exact.exp(-Infinity), exact.exp(Infinity), exact.pow(0, 2)]).toEqual([0, Infinity, 0]);
  expect([exact.log(Infinity), exact.log(0)]).toEqual([Infinity, -Infinity]);
});

test.each([0.1, 0.5, 1, 2.2, 10])('powerCurve(%d) follows the power and keeps both ends', (exponent) => {
  const curve = exact.powerCurve(exponent);
  expect([curve(0), curve(1)]).toEqual([0, 1]);
  for (let t = 1e-6; t < 1; t *= 1.05) expect(curve(t)).toBeCloseTo(t ** exponent, 3);
});

test('smoothstep runs either way', () => {
  expect([0, 2, 3, 4, 9].map((x) => exact.smoothstep(2, 4, x))).toEqual([0, 0, 0.5, 1, 1]);
  expect([0, 3, 9].map((x) => exact.smoothstep(4, 2, x))).toEqual([1, 0.5, 0]);
});
