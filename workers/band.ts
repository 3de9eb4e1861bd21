// Applies a layer to a band of rows, or compresses a picture, for the worker that started it.
import { expose, transfer } from 'comlink';
import { applyToBand, type BandJob } from '../src/evaluate/pool.ts';
import type { PngJob } from '../src/export/export-pool.ts';
import type { Bytes } from '../src/formats/export-options.ts';
import type { PackedStrip, Strip } from '../src/formats/png-strips.ts';
import { buffersOf } from '../src/terrain/land.ts';

const api = {
  run: (job: BandJob): Float32Array => transfer(applyToBand(job), buffersOf(job.land)),
  async encodePng(job: PngJob): Promise<Bytes> {
    const bytes = (await import('../src/formats/png.ts')).encodePng(...job);
    return transfer(bytes, [bytes.buffer]);
  },
  packStrip: async (strip: Strip): Promise<PackedStrip> =>
    (await import('../src/formats/png-strips.ts')).packStrip(strip),
};

export type BandApi = typeof api;
expose(api);
