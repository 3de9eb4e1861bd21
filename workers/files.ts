// Reads and writes files, apart from the view's workers so that a long export does not hold up the sliders.
import { expose, transfer } from 'comlink';
import type { ExportedFile } from '../src/formats/export.ts';
import { exportProjectOn, type ProjectExportOptions } from '../src/formats/export-project.ts';
import { Ambiguous } from '../src/formats/read/ambiguous.ts';
import type { ReadOptions } from '../src/formats/read/heightmap.ts';
import { checkFileLength } from '../src/formats/read/raster.ts';
import { withDigestNames } from '../src/recipe/project.ts';
import type { Recipe } from '../src/recipe/schema.ts';
import { type Outcome, outcomeOf } from '../src/studio/work/outcome.ts';
import { buffersOf } from '../src/terrain/land.ts';
import { pool } from './band-pool.ts';
import { onProgress, report } from './reporter.ts';
import { type PackedSources, packSources, unpackSources } from './sources.ts';

export interface Opened {
  recipe: Recipe;
  sources: PackedSources;
  notices: string[];
  /** Of a heightmap; absent for a recipe or a project. */
  format?: string;
}

const api = {
  onProgress,
  async write(recipe: Recipe, sources: PackedSources, options: ProjectExportOptions): Promise<Outcome<ExportedFile>> {
    const outcome = await outcomeOf(async () =>
      exportProjectOn(pool, { recipe, sources: await unpackSources(sources) }, options, report),
    );
    return transfer(outcome, 'value' in outcome ? buffersOf(outcome.value) : []);
  },
  /** Gives the question to ask the user, where the file can be read in more than one way. */
  read(file: File, options: ReadOptions): Promise<Outcome<Opened | Pick<Ambiguous, 'asks'>>> {
    return outcomeOf(async () => {
      const { openFile } = await import('../src/formats/read/open.ts');
      checkFileLength(file.size);
      try {
        const { notices, heightmap, ...project } = await openFile(
          new Uint8Array(await file.arrayBuffer()),
          file.name,
          options,
        );
        const { recipe, sources } = withDigestNames(project);
        return { recipe, sources: packSources(sources), notices, format: heightmap?.format };
      } catch (error) {
        if (error instanceof Ambiguous) return { asks: error.asks };
        throw error;
      }
    });
  },
};

export type FilesApi = typeof api;
expose(api);
