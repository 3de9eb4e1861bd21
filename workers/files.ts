// Reads and writes files, apart from the view's workers so that a long export does not hold up the sliders.
import { expose, transfer } from 'comlink';
import { type ExportedFile, type ExportOptions, exportTerrain } from '../src/formats/export.ts';
import { recipeFromFile } from '../src/formats/recipe-file.ts';
import { evaluateInSteps, runSteps } from '../src/recipe/evaluate.ts';
import type { Recipe } from '../src/recipe/schema.ts';
import { type Outcome, outcomeOf } from '../src/studio/work/outcome.ts';
import { buffersOf } from '../src/terrain/land.ts';
import { onProgress, report } from './reporter.ts';

const api = {
  onProgress,
  async write(recipe: Recipe, options: ExportOptions): Promise<Outcome<ExportedFile>> {
    const outcome = await outcomeOf(() => {
      const steps = evaluateInSteps(recipe, {
        progress: (done, layer) => report(0.7 * done, `Exporting: ${layer.type}`),
      });
      const terrain = runSteps(steps);
      report(0.7, 'Writing the file');
      return exportTerrain(terrain, recipe, options);
    });
    return transfer(outcome, 'value' in outcome ? buffersOf(outcome.value) : []);
  },
  read(file: File): Promise<Outcome<Recipe>> {
    return outcomeOf(async () => recipeFromFile(new Uint8Array(await file.arrayBuffer())));
  },
};

export type FilesApi = typeof api;
expose(api);
