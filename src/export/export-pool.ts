// The pool that shares out a large grid's layers also compresses the pictures of its export.
import type { BandPool, BandWorker } from '../evaluate/pool.ts';
import type { Bytes } from '../formats/export-options.ts';
import { encodePng, type PngText, pngOfStrips } from '../formats/png.ts';
import { cutStrip, type PackedStrip, type Strip, stripRowsOf } from '../formats/png-strips.ts';
import type { Raster } from '../formats/write/raster.ts';

/** With fewer strips, starting the workers costs more than they save. */
const FEWEST_SHARED = 4;

/** What `encodePng` is given. A worker takes the raster's samples over. */
export type PngJob = Parameters<typeof encodePng>;

export interface ExportWorker extends BandWorker {
  encodePng(job: PngJob): Promise<Bytes>;
  packStrip(strip: Strip): Promise<PackedStrip>;
}

export type ExportPool = BandPool<ExportWorker>;

/** The bytes of `encodePng`, with a pool's help on a large picture. */
export async function encodePngOn(pool: ExportPool | undefined, raster: Raster, text?: PngText): Promise<Bytes> {
  const allRows = stripRowsOf(raster);
  const strips =
    allRows.length >= FEWEST_SHARED &&
    (await pool?.map(allRows, (rows, worker) => worker.packStrip(cutStrip(raster, rows))));
  return strips ? pngOfStrips(raster, strips, text) : encodePng(raster, text);
}
