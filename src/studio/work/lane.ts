import type { Computed, Extras, TerrainApi } from '../../../workers/terrain.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { sourcesOf } from '../state/sources.ts';
import { WorkerSlot, wasStopped } from './worker-slot.ts';

export interface Request {
  /** The user's recipe, and the one to evaluate for it. */
  source: Recipe;
  recipe: Recipe;
  extras: Extras;
  /** Counts up with each edit. */
  serial: number;
}

interface LaneListener {
  done(request: Request, computed: Computed): void;
  failed(request: Request, error: unknown): void;
}

/** How long stale work may hold the worker before the worker is ended, and its cache with it. */
const PATIENCE_MS = 1200;

export function terrainWorker(): WorkerSlot<TerrainApi> {
  return new WorkerSlot(() => new Worker(new URL('../../../workers/terrain.ts', import.meta.url), { type: 'module' }));
}

/** A terrain worker with one running job and at most one waiting: a newer request replaces the one that waits. */
export class Lane {
  readonly slot = terrainWorker();
  private waiting?: Request;
  private busy = false;
  private deadline?: number;
  private readonly listener: LaneListener;

  constructor(listener: LaneListener) {
    this.listener = listener;
  }

  submit(request: Request): void {
    this.waiting = request;
    if (this.busy) this.limitPatience();
    else void this.drain();
  }

  /** Drops the waiting job, and the running one at the end of its present layer. */
  abandon(): void {
    this.waiting = undefined;
    if (!this.busy) return;
    this.slot.signal((api) => api.abandon());
    this.limitPatience();
  }

  /** Drops all work at once. */
  stop(): void {
    this.waiting = undefined;
    if (this.busy) this.slot.stop();
  }

  private limitPatience(): void {
    this.deadline ??= window.setTimeout(() => this.slot.stop(), PATIENCE_MS);
  }

  private async drain(): Promise<void> {
    this.busy = true;
    for (let request = this.waiting; request; request = this.waiting) {
      const { recipe, extras } = request;
      this.waiting = undefined;
      try {
        const sources = await sourcesOf(recipe);
        const computed = await this.slot.run((api) => api.compute(recipe, sources, extras));
        if (computed) this.listener.done(request, computed);
      } catch (error) {
        if (!wasStopped(error)) this.listener.failed(request, error);
      }
      clearTimeout(this.deadline);
      this.deadline = undefined;
    }
    this.busy = false;
  }
}
