// Reads and writes files, apart from the view's workers so that a long export does not hold up the sliders.
import { expose, transfer } from 'comlink';
import { evaluateInSteps } from '../src/evaluate/evaluate.ts';
import type { ExportedFile } from '../src/export/export.ts';
import { exportProjectOn, type ProjectExportOptions } from '../src/export/export-project.ts';
import { type Preview, previewOf, terrainToPreview } from '../src/export/preview.ts';
import { Ambiguous } from '../src/formats/read/ambiguous.ts';
import type { ReadOptions } from '../src/formats/read/heightmap.ts';
import { contentOf, fileOfBlob } from '../src/formats/read/input-file.ts';
import { MAX_FILE_BYTES } from '../src/formats/read/raster.ts';
import { withDigestNames } from '../src/recipe/project.ts';
import type { Recipe } from '../src/recipe/schema.ts';
import { buffersOf, type Terrain } from '../src/terrain/land.ts';
import { pool } from './band-pool.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { onProgress, report } from './reporter.ts';
import { type PackedSources, packSources, unpackSources } from './sources.ts';

export interface Opened {
  recipe: Recipe;
  sources: PackedSources;
  notices: string[];
  /** How a PNG's pixels differ from the recipe that it carries. */
  disagreement?: string;
}

export interface Undecided {
  asks: Ambiguous['asks'];
  reason: string;
}

let previewed: Promise<Terrain> | undefined;

const api = {
  onProgress,
  async write(recipe: Recipe, sources: PackedSources, options: ProjectExportOptions): Promise<Outcome<ExportedFile>> {
    const outcome = await outcomeOf(async () =>
      exportProjectOn(pool, { recipe, sources: await unpackSources(sources) }, options, report),
    );
    return transfer(outcome, 'value' in outcome ? buffersOf(outcome.value) : []);
  },
  /** A worker serves the previews of one recipe, which it evaluates once. */
  async preview(recipe: Recipe, sources: PackedSources, options: ProjectExportOptions): Promise<Outcome<Preview>> {
    const outcome = await outcomeOf(async () => {
      previewed ??= unpackSources(sources).then((unpacked) => terrainToPreview(recipe, unpacked));
      return previewOf(await previewed, recipe, options);
    });
    return transfer(outcome, 'value' in outcome ? buffersOf(outcome.value) : []);
  },
  /** Gives the question to ask the user, where the file can be read in more than one way. */
  read(given: File[], options: ReadOptions = {}, pixels = false): Promise<Outcome<Opened | Undecided>> {
    return outcomeOf(async () => {
      const { openFilesWith, openPixels } = await import('../src/open/open.ts');
      const { datasetsIn } = await import('../src/formats/read/datasets.ts');
      const kept = await copiesOf(given);
      const files = kept.map(fileOfBlob);
      try {
        const { notices, heightmap, disagreement, ...project } = await (pixels
          ? openPixels(await datasetsIn(files, options), options)
          : openFilesWith(terrainOf, files, options));
        const { recipe, sources } = withDigestNames(project);
        const origin = heightmap && {
          file: kept[0],
          others: kept.slice(1),
          format: heightmap.format,
          hasScale: heightmap.hasScale,
          hasSpacing: heightmap.hasSpacing,
        };
        return { recipe, sources: packSources(sources, origin), notices, disagreement };
      } catch (error) {
        if (error instanceof Ambiguous) return { asks: error.asks, reason: error.message };
        throw error;
      }
    });
  },
};

/** The user's own files cannot be read again once they have moved or changed. Very large ones are left where they are. */
async function copiesOf(files: File[]): Promise<File[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_FILE_BYTES) return files;
  const copies: File[] = [];
  for (const file of files) copies.push(new File([(await contentOf(fileOfBlob(file))) as BlobPart], file.name));
  return copies;
}

function terrainOf(recipe: Recipe): Promise<Terrain> {
  const progress = (done: number): void => report(done, 'Comparing the image with its recipe');
  return evaluateInSteps(recipe, { pool, progress });
}

export type FilesApi = typeof api;
expose(api);
