// The pool that shares out a large grid's layers also compresses the pictures of its export.
import type { BandPool, BandWorker } from '../evaluate/pool.ts';
import type { Bytes } from '../formats/export-options.ts';
import type { encodePng } from '../formats/png.ts';

/** What `encodePng` is given. A worker takes the raster's samples over. */
export type PngJob = Parameters<typeof encodePng>;

export interface ExportWorker extends BandWorker {
  encodePng(job: PngJob): Promise<Bytes>;
}

export type ExportPool = BandPool<ExportWorker>;
