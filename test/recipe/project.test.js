import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { importedRecipe, withDigestNames } from '../../src/recipe/project.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const flat = (level) => ({ width: 2, height: 2, spacing: 1, heights: new Float32Array(4).fill(level) });

test('two projects that gave different ground one name can share a store', () => {
  const recipe = parseRecipe({ version: 1, size: 2, layers: [{ type: 'import', source: 'valley' }] });
  const projects = [5, 9].map((level) => withDigestNames({ recipe, sources: { valley: flat(level) } }));
  const sources = { ...projects[0].sources, ...projects[1].sources };
  expect(projects.map((project) => evaluate(project.recipe, { sources }).heights[0])).toEqual([5, 9]);
});

test('an import has its digest for a name already', () => {
  const project = importedRecipe(flat(3), 'a.asc');
  expect(withDigestNames(project)).toEqual(project);
});
