import { writeBatch } from './batch.ts';
import { type OutputOptions, writeOutput } from './output.ts';
import { readRecipe } from './read-recipe.ts';

export async function render(source: string, options: OutputOptions): Promise<void> {
  const project = { recipe: await readRecipe(source), sources: {} };
  await (options.seeds ? writeBatch(project, options, options.seeds) : writeOutput(project, options));
}
