import { upgradeRecipe } from '../recipe/schema.ts';
import { writeBatch } from './batch.ts';
import { type OutputOptions, writeOutput } from './output.ts';
import { readProject } from './read-recipe.ts';

export async function render(
  source: string,
  { upgrade, ...options }: OutputOptions & { upgrade?: boolean },
): Promise<void> {
  const project = await readProject(source);
  if (upgrade) project.recipe = upgradeRecipe(project.recipe);
  await (options.seeds ? writeBatch(project, options, options.seeds) : writeOutput(project, options));
}
