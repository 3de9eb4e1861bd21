import fc from 'fast-check';
import { expect, test } from 'vitest';
import { projectToExport } from '../../src/export/export-project.ts';
import { withSamples } from '../../src/recipe/resize.ts';
import { gridOfRecipe, parseRecipe } from '../../src/recipe/schema.ts';
import { exportChoices } from '../../src/studio/dialogs/export-choices.ts';
import { planExport } from '../../src/studio/dialogs/export-plan.ts';

const ofSize = (size) => parseRecipe({ version: 1, size });

test('a rectangle snaps to the nearest size that divides into its tiles, and says so', () => {
  const { options, note } = planExport(ofSize([1201, 1680]), { format: 'png', size: 1680, tiles: 4 });
  expect(options).toEqual({ format: 'png', size: [1201, 1681], tiles: 4 });
  expect(note).toBe('It is evaluated at 1201 × 1681, the nearest size that divides into 16 tiles of 301 × 421.');
});

test("any size and any tiles give an export that is near the typed size and within the studio's limit", () => {
  const side = fc.integer({ min: 2, max: 4097 });
  fc.assert(
    fc.property(side, side, side, fc.integer({ min: 1, max: 64 }), (width, height, size, tiles) => {
      const recipe = ofSize([width, height]);
      const { options, note } = planExport(recipe, { format: 'r16', size, tiles });
      const [typed, got] = [withSamples(recipe, size), projectToExport({ recipe }, options).recipe].map(gridOfRecipe);
      expect(note).toContain(`${got.width} × ${got.height}`);
      expect(Math.max(got.width, got.height)).toBeLessThanOrEqual(4097);
      expect(Math.max(Math.abs(got.width - typed.width), Math.abs(got.height - typed.height))).toBeLessThan(tiles);
    }),
  );
});

test('one tile is a plain file', () => {
  expect(planExport(ofSize(65), { format: 'png', size: 65, tiles: 1 }).options).toEqual({ format: 'png', size: 65 });
});

test.each(exportChoices(ofSize(65)).flatMap(([, choices]) => choices))(
  '$label can be exported as it is offered',
  ({ options }) => {
    expect(planExport(ofSize(65), { ...options, size: 65 }).options).toMatchObject(options);
  },
);

test.each([undefined, 1, 64.5, 4098])('a size of %s is refused by the name of its field', (size) => {
  expect(() => planExport(ofSize(65), { format: 'png', size })).toThrow(/^Samples a side .* from 2 to 4097/);
});
