import { expect, test } from 'vitest';
import { decodeProject, encodeProject, projectWarnings } from '../../src/formats/project.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const LOST = { source: 'lost', file: 'lost.png' };

test.each([
  { type: 'import', ...LOST },
  { type: 'noise', mask: [{ by: 'slope' }, { by: 'image', ...LOST }] },
])('a heightmap that $type lacks within a group stops the saving, unless the group is muted', (layer) => {
  const projectOf = (muted) => ({
    recipe: parseRecipe({ version: 2, layers: [{ type: 'group', muted, layers: [layer] }] }),
    sources: {},
  });
  expect(() => encodeProject(projectOf(false))).toThrow('cannot be saved without the heightmap "lost.png"');
  expect(projectWarnings(projectOf(true))).toHaveLength(1);
  expect(decodeProject(encodeProject(projectOf(true)))).toEqual(projectOf(true));
});
