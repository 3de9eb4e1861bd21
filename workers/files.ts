// Reads and writes files, apart from the view's workers so that a long export does not hold up the sliders.
import { expose, transfer } from 'comlink';
import { evaluateInSteps } from '../src/evaluate/evaluate.ts';
import type { ExportedFile } from '../src/export/export.ts';
import { exportProjectOn, type ProjectExportOptions } from '../src/export/export-project.ts';
import { type Preview, previewOf, terrainToPreview } from '../src/export/preview.ts';
import { Ambiguous } from '../src/formats/read/ambiguous.ts';
import type { Datasets } from '../src/formats/read/datasets.ts';
import type { Heightmap } from '../src/formats/read/heightmap.ts';
import { contentOf, fileOfBlob } from '../src/formats/read/input-file.ts';
import type { Crop, ReadOptions } from '../src/formats/read/options.ts';
import { MAX_FILE_BYTES } from '../src/formats/read/raster.ts';
import { withDigestNames } from '../src/recipe/project.ts';
import type { Recipe } from '../src/recipe/schema.ts';
import { buffersOf, type Terrain } from '../src/terrain/land.ts';
import { pool } from './band-pool.ts';
import type { GroundPicture } from './opened-files.ts';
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
  asks: Ambiguous['asks'] | 'crop';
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
  /**
   * Gives the question to ask the user, where the files can be read in more than one way. With `largest`, so does a
   * mosaic, or a heightmap with more samples a side than that.
   */
  read(given: File[], options: ReadOptions, pixels: boolean, largest?: number): Promise<Outcome<Opened | Undecided>> {
    return orQuestion(async () => {
      const { openFilesWith, openPixels } = await import('../src/open/open.ts');
      const { datasetsIn } = await import('../src/formats/read/datasets.ts');
      const { sourceFor } = await import('./opened-files.ts');
      const files = given.map(fileOfBlob);
      const readHeights = async (found: Datasets): Promise<Heightmap> => {
        const { read, width, height } = await sourceFor(async () => found, options);
        if (largest && (found.datasets.length > 1 || Math.max(width, height) > largest)) throw new TooMuchGround();
        return read(options, (done) => report(done, 'Reading the heights'));
      };
      const { notices, heightmap, disagreement, ...project } = await (pixels
        ? openPixels(await datasetsIn(files, options), options, readHeights)
        : openFilesWith(terrainOf, files, options, readHeights));
      const { recipe, sources } = withDigestNames(project);
      if (!heightmap) return { recipe, sources: packSources(sources), notices, disagreement };
      const [file, ...others] = await copiesOf(given);
      const { format, hasScale, hasSpacing } = heightmap;
      return { recipe, sources: packSources(sources, { file, others, format, hasScale, hasSpacing }), notices };
    });
  },
  async picture(files: File[], options: ReadOptions, view?: Crop): Promise<Outcome<GroundPicture | Undecided>> {
    const { pictureOf } = await import('./opened-files.ts');
    return orQuestion(() => pictureOf(files, options, view));
  },
};

class TooMuchGround extends Error {}

function orQuestion<Value>(work: () => Promise<Value>): Promise<Outcome<Value | Undecided>> {
  return outcomeOf(() =>
    work().catch((error): Undecided => {
      if (error instanceof Ambiguous) return { asks: error.asks, reason: error.message };
      if (error instanceof TooMuchGround) return { asks: 'crop', reason: '' };
      throw error;
    }),
  );
}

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
