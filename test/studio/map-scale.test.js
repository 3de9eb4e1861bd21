import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layerTypes, paramsOf } from '../../src/layers/index.ts';
import { parseLayer } from '../../src/recipe/schema.ts';
import { scaledDefaults, scaledParam, scaleOf } from '../../src/studio/state/map-scale.ts';

test('a map of the usual extent keeps every default', () => {
  for (const extent of [1024, 4096, 8192])
    for (const type of layerTypes) expect(scaledDefaults(paramsOf(type, 2), scaleOf(extent))).toEqual({});
});

test('on an SRTM tile widths grow and heights do not', () => {
  const scale = scaleOf(79_530);
  expect(scaledDefaults(paramsOf('hills', 2), scale)).toEqual({ minRadius: 3000, maxRadius: 12_000 });
  expect(scaledDefaults(paramsOf('import', 2), scale)).toEqual({});
  expect(scaledParam(paramsOf('meteors', 2).strikes.item.power, scale)).toMatchObject({
    default: 120,
    slider: [20, 800],
  });
});

test("remap's power is an exponent, which no extent changes", () => {
  for (const extent of [200, 79_530]) expect(scaledDefaults(paramsOf('remap', 2), scaleOf(extent))).toEqual({});
});

test('the defaults are valid at any extent', () => {
  fc.assert(
    fc.property(fc.double({ min: -3, max: 8, noNaN: true }), (power) => {
      for (const type of layerTypes.filter((each) => each !== 'import')) {
        const defaults = scaledDefaults(paramsOf(type, 2), scaleOf(10 ** power));
        expect(parseLayer({ type, ...defaults }, 'layer', 1)).toMatchObject(defaults);
      }
    }),
  );
});
