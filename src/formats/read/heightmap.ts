import { InputError } from '../../params/input-error.ts';
import { worldParams } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Heightfield } from '../../terrain/heightfield.ts';
import type { Bytes } from '../bytes.ts';
import { readAsc } from './asc.ts';
import { withoutColour } from './colour.ts';
import { type Dataset, type Datasets, datasetsIn } from './datasets.ts';
import { heightsOf } from './heights.ts';
import { baseNameOf, contentOf, fileOfBytes, inputFilesOf, labelled, type NamedFile } from './input-file.ts';
import { type GridKind, holdsGrid } from './kind.ts';
import { DEFAULT_EXTENT, type ReadOptions, unknownOptionsIn } from './options.ts';
import { readPgm } from './pgm.ts';
import { readPng } from './png.ts';
import type { StoredRaster } from './raster.ts';
import { readHgt, readRaw } from './raw.ts';

export type { ReadOptions };

export interface Heightmap {
  /** The file's own samples, in metres, north row first. `spacing` is that between columns. */
  field: Heightfield;
  /** In words, as in "PNG, 16-bit grey". */
  format: string;
  /** How many samples had no height and were filled. */
  voids: number;
  /** False where the heights are only grey levels, read as 0 to 255 m. */
  hasScale: boolean;
  /** False where the map was taken to be 4096 m across. */
  hasSpacing: boolean;
  /** Metres between rows, where the cells are not square on the ground. */
  spacingY?: number;
  /** What the user should know, in sentences fit to show. */
  notices: string[];
}

const { min: MIN_EXTENT, max: MAX_EXTENT } = worldParams.extent;

type Reader = (dataset: Dataset, options: ReadOptions) => Promise<StoredRaster>;

/** For a format that is read from all its bytes at once. */
function whole(
  read: (bytes: Uint8Array, fileName: string, options: ReadOptions) => StoredRaster | Promise<StoredRaster>,
): Reader {
  return async ({ file }, options) => read(await contentOf(file), baseNameOf(file.name), options);
}

const readers: Record<GridKind, Reader> = {
  png: whole(readPng),
  pgm: whole(readPgm),
  asc: whole(readAsc),
  raw: whole(readRaw),
  hgt: whole(readHgt),
  // These decoders are large, and most people never need them.
  tiff: whole(async (bytes) => (await import('./tiff.ts')).readTiff(bytes)),
  exr: whole(async (bytes) => (await import('./exr.ts')).readExr(bytes)),
};

/** Reads a heightmap of any format that we know. Throws `Ambiguous` where `options` must say more. */
export async function readHeightmap(content: Bytes, fileName: string, options: ReadOptions = {}): Promise<Heightmap> {
  return heightmapOf(await datasetsIn([fileOfBytes(content, fileName)], options), options);
}

/** As `readHeightmap`, for data with its side files, or for tiles that make one ground. */
export async function readHeightmapFiles(files: Iterable<NamedFile>, options: ReadOptions = {}): Promise<Heightmap> {
  return heightmapOf(await datasetsIn(inputFilesOf(files), options), options);
}

function rasterOf(dataset: Dataset, options: ReadOptions): Promise<StoredRaster> {
  const { kind, label } = dataset;
  return labelled(label, async () => {
    if (!holdsGrid(kind)) throw new InputError(`The file is a ${kind}, not a heightmap`);
    return withoutColour(await readers[kind](dataset, options), options.encoding);
  });
}

export async function heightmapOf(
  { datasets, notices: passedOver }: Datasets,
  options: ReadOptions,
): Promise<Heightmap> {
  if (datasets.length > 1) throw new InputError(`There are ${datasets.length} heightmaps. Open one at a time.`);
  const [{ kind }] = datasets;
  const raster = await rasterOf(datasets[0], options);
  const { format, width, height } = raster;
  const { heights, notices, ...facts } = heightsOf(raster, options);
  const { spacing, notice, ...ground } = spacingOf(raster, options);
  const unused = kind !== 'raw' && kind !== 'hgt' && (options.size || options.sample || options.byteOrder);
  if (unused)
    notices.push("The file's header gives its size, sample type and byte order, so those given were not used.");
  return {
    field: { width, height, spacing, heights },
    format,
    ...facts,
    ...ground,
    notices: [
      ...unknownOptionsIn(options),
      ...passedOver,
      ...(raster.notices ?? []),
      ...notices,
      ...(notice ? [notice] : []),
    ],
  };
}

function spacingOf(
  { width, cell }: StoredRaster,
  options: ReadOptions,
): Pick<Heightmap, 'hasSpacing' | 'spacingY'> & { spacing: number; notice?: string } {
  const assumed = { spacing: DEFAULT_EXTENT / (width - 1), hasSpacing: false };
  const { x, y } = options.spacing ? { x: options.spacing, y: options.spacing } : (cell ?? { x: 0, y: 0 });
  if (!options.spacing && !cell) return assumed;
  const extent = x * (width - 1);
  if (extent >= MIN_EXTENT && extent <= MAX_EXTENT && y > 0 && y < Infinity) {
    return { spacing: x, hasSpacing: true, ...(Math.abs(y / x - 1) > 1e-6 && { spacingY: y }) };
  }
  const fault = `Cells of ${tidy(x)} × ${tidy(y)} m do not make a map from ${MIN_EXTENT} to ${MAX_EXTENT} m across`;
  if (options.spacing) throw new InputError(fault);
  return { ...assumed, notice: `${fault}, so it was made ${DEFAULT_EXTENT} m across.` };
}
