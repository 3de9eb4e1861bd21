import { InputError } from '../../params/input-error.ts';
import { worldParams } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Heightfield, Size } from '../../terrain/heightfield.ts';
import type { Bytes } from '../bytes.ts';
import { readAsc } from './asc.ts';
import { withoutColour } from './colour.ts';
import { type Dataset, type Datasets, datasetsIn } from './datasets.ts';
import { heightsOf } from './heights.ts';
import { baseNameOf, contentOf, fileOfBytes, inputFilesOf, labelled, type NamedFile } from './input-file.ts';
import { type GridKind, holdsGrid } from './kind.ts';
import { type Layout, layoutOf } from './layout.ts';
import { readMosaic } from './mosaic.ts';
import { type Crop, checkWindow, DEFAULT_EXTENT, type ReadOptions, unknownOptionsIn } from './options.ts';
import { readPgm } from './pgm.ts';
import { groundUnder, type Place, placeOfPart } from './place.ts';
import { placed } from './placing.ts';
import { readPng } from './png.ts';
import type { Cell, StoredRaster } from './raster.ts';
import { readHgt, readRaw } from './raw.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { placedByName } from './web-tiles.ts';
import { cropWithin, sizeOfResult } from './window.ts';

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
  /** Where it lies on the Earth, if the file says. */
  place?: Place;
  /** What the user should know, in sentences fit to show. */
  notices: string[];
}

/** A file or a mosaic of any size, of which no heights need have been read yet. */
export interface HeightmapSource extends Size, Pick<Heightmap, 'format' | 'hasSpacing' | 'spacingY' | 'place'> {
  /** Metres between columns. */
  spacing: number;
  /** `window` stands in for the `crop` and `maxSize` that it was opened with, and for any repair that it names. It may be called any number of times. */
  read(
    window?: Pick<ReadOptions, 'crop' | 'maxSize' | 'despike' | 'deterrace'>,
    progress?: (done: number) => void,
  ): Promise<Heightmap>;
}

/** Of the files that can only be read whole, a mosaic keeps this many samples, and reads the others again. */
const MAX_KEPT_SAMPLES = 70_000_000;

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
  // These decoders are large, or most people never need them.
  xyz: whole(async (bytes) => (await import('./xyz.ts')).readXyz(bytes)),
  bil: async (dataset) => (await import('./bil.ts')).readBil(dataset),
  jpeg: whole(async (bytes) => (await import('./jpeg.ts')).readJpeg(bytes)),
  bmp: whole(async (bytes) => (await import('./bmp.ts')).readBmp(bytes)),
  tga: whole(async (bytes) => (await import('./tga.ts')).readTga(bytes)),
  tiff: async ({ file }) => (await import('./tiff.ts')).openTiff(file),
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

/** Finds the size, spacing and place of the files' ground, so that parts of it can then be read at any size. */
export async function openHeightmapFiles(
  files: Iterable<NamedFile>,
  options: ReadOptions = {},
): Promise<HeightmapSource> {
  return sourceOf(await datasetsIn(inputFilesOf(files), options), options);
}

function rasterOf(dataset: Dataset, options: ReadOptions): Promise<StoredRaster> {
  const { kind, label } = dataset;
  return labelled(label, async () => {
    if (!holdsGrid(kind)) throw new InputError(`The file is a ${kind}, not a heightmap`);
    const raster = withoutColour(await placed(await readers[kind](dataset, options), dataset), options.encoding);
    return placedByName(raster, dataset.file.name, options.encoding);
  });
}

export async function heightmapOf(found: Datasets, options: ReadOptions): Promise<Heightmap> {
  checkWindow(options);
  return (await sourceOf(found, options)).read();
}

export async function sourceOf({ datasets, notices }: Datasets, options: ReadOptions): Promise<HeightmapSource> {
  const sheets: Sheet[] = [];
  let kept = 0;
  for (const dataset of datasets) {
    const raster = await rasterOf(dataset, options);
    const reread = kept > MAX_KEPT_SAMPLES ? () => rasterOf(dataset, options) : undefined;
    sheets.push(sheetOf(raster, options, dataset.label, reread));
    kept += raster.samples.length;
  }
  const layout = layoutOf(sheets, options);
  const { width, height, place } = layout;
  const ofFiles = layout.sheets.flatMap(({ sheet }) => sheet.notices ?? []);
  const opening = [...unknownOptionsIn(options), ...notices, ...new Set(ofFiles), ...layout.notices];
  const hasHeader = datasets.every(({ kind }) => kind !== 'raw' && kind !== 'hgt');
  if (hasHeader && (options.size || options.sample || options.byteOrder)) {
    opening.push("The file's header gives its size, sample type and byte order, so those given were not used.");
  }
  const cell = cellIn(layout, cropWithin(layout), options);
  const spacing = cell?.x ?? DEFAULT_EXTENT / (width - 1);
  return {
    format: formatOf(layout),
    width,
    height,
    spacing,
    hasSpacing: cell !== undefined,
    ...(cell && !isSquare(cell) && { spacingY: cell.y }),
    ...(place && { place }),
    async read(
      { crop, maxSize, despike = options.despike, deterrace = options.deterrace } = options,
      progress = undefined,
    ) {
      const heightmap = await heightmapIn(layout, { ...options, crop, maxSize, despike, deterrace }, progress);
      return { ...heightmap, notices: [...opening, ...heightmap.notices] };
    },
  };
}

async function heightmapIn(
  layout: Layout,
  options: ReadOptions,
  progress?: (done: number) => void,
): Promise<Heightmap> {
  checkWindow(options);
  const crop = cropWithin(layout, options.crop);
  const stored = cellIn(layout, crop, options);
  const size = sizeOfResult(crop, stored ?? { x: 1, y: 1 }, options.maxSize);
  const cell = stored && {
    x: stored.x * ((crop.width - 1) / (size.width - 1)),
    y: stored.y * ((crop.height - 1) / (size.height - 1)),
  };
  // The map that is assumed is the whole file, so a crop of it is smaller.
  const assumedExtent = Math.max(MIN_EXTENT, DEFAULT_EXTENT * ((crop.width - 1) / (layout.width - 1)));
  const { spacing, notice, ...ground } = spacingOf(size.width, cell, stored ? DEFAULT_EXTENT : assumedExtent, options);
  const read = await readMosaic(layout, crop, size, progress);
  const { heights, notices, ...facts } = heightsOf(read.heights, { ...layout.sheets[0].sheet, ...size }, options);
  return {
    field: { ...size, spacing, heights },
    format: formatOf(layout),
    ...facts,
    ...ground,
    ...(layout.place && { place: placeOfPart(layout.place, crop, size) }),
    notices: [...read.notices, ...notices, ...(notice ? [notice] : [])],
  };
}

function formatOf({ sheets }: Layout): string {
  const formats = [...new Set(sheets.map(({ sheet }) => sheet.format))].join('; ');
  return sheets.length > 1 ? `Mosaic of ${sheets.length} files: ${formats}` : formats;
}

/** Metres between the samples of `crop`. In degrees and on a web map, they depend on its latitude. */
function cellIn({ sheets, place, width, height }: Layout, crop: Crop, { spacing }: ReadOptions): Cell | undefined {
  if (spacing) return { x: spacing, y: spacing };
  const { sheet } = sheets.find((laid) => laid.sheet.place?.system === place?.system) ?? sheets[0];
  const isWholeFile = sheets.length === 1 && crop.width === width && crop.height === height;
  if (isWholeFile || !place || !sheet.place || !sheet.cell) return sheet.cell;
  // A reader may know more of its file's units than the coordinate system tells.
  const followsPlace = Math.abs(groundUnder(sheet.place, sheet).x / sheet.cell.x - 1) < 1e-6;
  return followsPlace ? groundUnder(placeOfPart(place, crop), crop) : sheet.cell;
}

function isSquare({ x, y }: Cell): boolean {
  return Math.abs(y / x - 1) <= 1e-6;
}

function spacingOf(
  width: number,
  cell: Cell | undefined,
  assumedExtent: number,
  options: ReadOptions,
): Pick<Heightmap, 'hasSpacing' | 'spacingY'> & { spacing: number; notice?: string } {
  const assumed = { spacing: assumedExtent / (width - 1), hasSpacing: false };
  if (!cell) return assumed;
  const { x, y } = cell;
  const extent = x * (width - 1);
  if (extent >= MIN_EXTENT && extent <= MAX_EXTENT && y > 0 && y < Infinity) {
    return { spacing: x, hasSpacing: true, ...(!isSquare(cell) && { spacingY: y }) };
  }
  const fault = `Cells of ${tidy(x)} × ${tidy(y)} m do not make a map from ${MIN_EXTENT} to ${MAX_EXTENT} m across`;
  if (options.spacing) throw new InputError(fault);
  return { ...assumed, notice: `${fault}, so it was made ${DEFAULT_EXTENT} m across.` };
}
