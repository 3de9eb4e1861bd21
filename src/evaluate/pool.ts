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
  finish(
    applyLayer(land, { ...layer, strength: 1, mask: undefined }, context, definitionOf(layer.type, version).apply),
  );
  return land.heights;
}

export function pasteBands(land: Land, bands: Band[]): void {
  for (const { rows, heights } of bands) land.heights.set(heights, rows.top * land.width);
}

/** One worker for each core, started when there is first work for them. */
export class BandPool {
  private workers?: BandWorker[];
  private queue: Promise<unknown> = Promise.resolve();
  private readonly size: number;
  private readonly spawn: () => BandWorker;

  constructor(cores: number, spawn: () => BandWorker) {
    this.size = Math.min(cores, MAX_WORKERS);
    this.spawn = spawn;
  }

  /** Leaves the work's land as it is. With one core it gives nothing, and the evaluator does the work itself. */
  async apply(work: BandWork): Promise<Band[] | undefined> {
    if (this.size < 2) return undefined;
    // Two exports may overlap, and take turns.
    const bands = this.queue.then(() => this.shareOut(work));
    this.queue = bands.then(
      () => {},
      () => this.stop(),
    );
    return bands;
  }

  stop(): void {
    for (const worker of this.workers ?? []) worker.stop();
    this.workers = undefined;
  }

  private async shareOut(work: BandWork): Promise<Band[]> {
    this.workers ??= Array.from({ length: this.size }, this.spawn);
    const count = Math.min(BANDS, work.land.height);
    const edge = (index: number): number => Math.floor((index * work.land.height) / count);
    const waiting = Array.from({ length: count }, (_, index) => ({ top: edge(index), end: edge(index + 1) })).values();
    const bands: Band[] = [];
    const keepBusy = async (worker: BandWorker): Promise<void> => {
      for (const rows of waiting) {
        bands.push({ rows, heights: await worker.run(cutBand(work, rows)) });
        work.progress(bands.length / count);
      }
    };
    work.progress(0);
    await Promise.all(this.workers.map(keepBusy));
    return bands;
  }
}
