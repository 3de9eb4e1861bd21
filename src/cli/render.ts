import { writeBatch } from './batch.ts';
import { type OutputOptions, writeOutput } from './output.ts';
import { readProject } from './read-recipe.ts';

export async function render(source: string, options: OutputOptions): Promise<void> {
  const project = await readProject(source);
  await (options.seeds ? writeBatch(project, options, options.seeds) : writeOutput(project, options));
}
