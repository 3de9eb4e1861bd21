// Applies a layer to a band of rows, for the worker that started it.
import { expose, transfer } from 'comlink';
import { applyToBand, type BandJob } from '../src/evaluate/pool.ts';
import { buffersOf } from '../src/terrain/land.ts';

const run = (job: BandJob): Float32Array => transfer(applyToBand(job), buffersOf(job.land));

export type BandApi = typeof run;
expose(run);
