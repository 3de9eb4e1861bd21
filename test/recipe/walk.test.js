import { expect, test } from 'vitest';
import { group, list, path, position, share } from '../../src/params/params.ts';
import { mapCoordinates } from '../../src/params/walk.ts';
import { reshaped } from '../../src/recipe/resize.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

test('the walk finds positions in lists, groups and paths, and nothing else', () => {
  const params = { amount: share(0, ''), spot: group({ marks: list('mark', position, ''), line: path(9, '') }, '') };
  const values = { type: 'any', amount: 1, spot: { marks: [{ x: 1, y: 2 }], line: [3, 4] } };
  expect(mapCoordinates(params, values, (_, { axis, path }) => axis + path)).toEqual({
    ...values,
    spot: { marks: [{ x: 'x.spot.marks[0].x', y: 'y.spot.marks[0].y' }], line: ['x.spot.line[0]', 'y.spot.line[1]'] },
  });
});

test('a stroke may run off the map, and follows the extent there too', () => {
  const layers = [{ type: 'sculpt', strokes: [{ path: [-50, 10, 1200, 10] }] }];
  const recipe = parseRecipe({ version: 1, extent: 1000, layers });
  expect(reshaped(recipe, { extent: 2000 }).layers[0].strokes[0].path).toEqual([-100, 20, 2400, 20]);
});
