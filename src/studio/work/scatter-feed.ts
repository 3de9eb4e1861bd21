// Has the scatter placed once the ground is shown and the hand is at rest, so that it holds up neither.
import type { Planted } from '../../../workers/planter.ts';
import type { Clock } from '../../jobs/clock.ts';
import { wasAborted } from '../../jobs/worker-client.ts';
import { emptyPlanting } from '../../look/planting.ts';
import type { Store } from '../state/store.ts';
import { REST_MS, type TerrainFeed } from './terrain-feed.ts';

/** With an `error`, nothing stands. The edit is kept, as the ground is sound and the error says what to change. */
export type Scattered = Planted & { error?: unknown };

export class ScatterFeed {
  /** That of the latest edit, once it has come. */
  latest?: Scattered;
  private isWanted = false;
  private isDragging = false;
  private edits = 0;
  private cancelRestTimer?: () => void;
  private readonly listeners: ((scattered: Scattered) => void)[] = [];

  constructor(
    store: Store,
    private readonly feed: TerrainFeed,
    private readonly clock: Clock,
  ) {
    store.subscribe((cause) => {
      this.isDragging = cause === 'drag';
      if (!this.isDragging && this.cancelRestTimer) this.schedule();
    });
    feed.on('state', (state) => {
      this.edits++;
      if (state === 'computing') this.latest = undefined;
      this.schedule();
    });
  }

  get isPending(): boolean {
    return this.isWanted && !this.latest;
  }

  /** Nothing is placed until this is called. */
  start(): void {
    if (this.isWanted) return;
    this.isWanted = true;
    this.schedule();
  }

  subscribe(listener: (scattered: Scattered) => void): void {
    this.listeners.push(listener);
  }

  private schedule(): void {
    this.cancelRestTimer?.();
    this.cancelRestTimer = undefined;
    if (!this.isPending || this.feed.state !== 'ready') return;
    if (this.isDragging) this.cancelRestTimer = this.clock.after(REST_MS, () => this.place());
    else void this.place();
  }

  private async place(): Promise<void> {
    this.cancelRestTimer = undefined;
    const { edits } = this;
    const scattered = await this.feed
      .plant()
      .catch((error) => (wasAborted(error) ? undefined : { planting: emptyPlanting(), counts: new Map(), error }));
    if (!scattered || edits !== this.edits) return;
    this.latest = scattered;
    for (const listener of this.listeners) listener(scattered);
  }
}
