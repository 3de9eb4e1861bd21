// A large grid is cut into bands of rows, which a pool of workers shares out.
import { finish } from '../layers/define.ts';
import { definitionOf, type Layer, type Version } from '../layers/index.ts';
import { gridOf } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import type { Rows } from '../terrain/rows.ts';
import { applyLayer, contextOf } from './apply-layer.ts';

const MAX_WORKERS = 8;
/** Several for each worker, so that one slow band does not leave the others idle. */
const BANDS = 32;

/** A layer that is to be applied in bands, without its strength and mask. */
export interface BandWork {
  land: Land;
  layer: Layer;
  version: Version;
  seed: number;
  progress(done: number): void;
}

/** What a worker is sent. The land's heights are a copy of just these rows. */
export interface BandJob extends Omit<BandWork, 'progress'> {
  rows: Rows;
}

/** The new heights of some rows. */
export interface Band {
  rows: Rows;
  heights: Float32Array;
}

export interface BandWorker {
  /** Runs `applyToBand` elsewhere, one job at a time. Rejects if the worker dies. */
  run(job: BandJob): Promise<Float32Array>;
  stop(): void;
}

export function cutBand({ land, layer, version, seed }: Omit<BandWork, 'progress'>, rows: Rows): BandJob {
  const heights = land.heights.slice(rows.top * land.width, rows.end * land.width);
  return { land: { ...gridOf(land), seaLevel: land.seaLevel, heights }, layer, version, seed, rows };
}

export function applyToBand({ land, layer, version, seed, rows }: BandJob): Float32Array {
  const context = contextOf({ version, fields: [] }, seed, { rows });
  finish(applyLayer(land, { ...layer, strength: 1, mask: undefined }, context, definitionOf(layer, version).apply));
  return land.heights;
}

export function pasteBands(land: Land, bands: Band[]): void {
  for (const { rows, heights } of bands) land.heights.set(heights, rows.top * land.width);
}

/** One worker for each core, started when there is first work for them. */
export class BandPool<Worker extends BandWorker = BandWorker> {
  private workers?: Worker[];
  private queue: Promise<unknown> = Promise.resolve();
  private readonly size: number;
  private readonly spawn: () => Worker;

  constructor(cores: number, spawn: () => Worker) {
    this.size = Math.min(cores, MAX_WORKERS);
    this.spawn = spawn;
  }

  /** Leaves the work's land as it is. With one core it gives nothing, and the evaluator does the work itself. */
  async apply(work: BandWork): Promise<Band[] | undefined> {
    const count = Math.min(BANDS, work.land.height);
    const edge = (index: number): number => Math.floor((index * work.land.height) / count);
    const allRows = Array.from({ length: count }, (_, index) => ({ top: edge(index), end: edge(index + 1) }));
    let done = 0;
    return this.map(allRows, async (rows, worker) => {
      if (rows.top === 0) work.progress(0);
      const heights = await worker.run(cutBand(work, rows));
      work.progress(++done / count);
      return { rows, heights };
    });
  }

  /** Gives each item in turn to `task`, as soon as a worker is free for it. With one core it does nothing. */
  async map<Item, Result>(
    items: Item[],
    task: (item: Item, worker: Worker) => Promise<Result>,
  ): Promise<Result[] | undefined> {
    if (this.size < 2) return undefined;
    const [waiting, results] = [items.entries(), new Array<Result>(items.length)];
    const keepBusy = async (worker: Worker): Promise<void> => {
      for (const [index, item] of waiting) results[index] = await task(item, worker);
    };
    // Two exports may overlap, and take turns.
    const all = this.queue.then(() => {
      this.workers ??= Array.from({ length: this.size }, this.spawn);
      return Promise.all(this.workers.map(keepBusy));
    });
    this.queue = all.catch(() => {
      // A task that has yet to start would bring its worker back.
      Array.from(waiting);
      this.stop();
    });
    await all;
    return results;
  }

  stop(): void {
    for (const worker of this.workers ?? []) worker.stop();
    this.workers = undefined;
  }
}
