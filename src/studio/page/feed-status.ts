// Shows what the scheduler is doing: its state, its progress and its errors.
import type { ScatterFeed } from '../work/scatter-feed.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { Job, tellError } from './notices.ts';

export function showFeedStatus(feed: TerrainFeed, scatter: ScatterFeed): void {
  let job: Job | undefined;
  const showState = (): void => {
    document.body.dataset.state = feed.state === 'ready' && scatter.isPending ? 'computing' : feed.state;
  };
  feed.on('state', showState);
  scatter.subscribe(({ error }) => {
    showState();
    if (error) tellError(error);
  });
  feed.on('busy', (isBusy) => {
    job?.end();
    job = isBusy ? new Job('Computing', () => feed.cancel()) : undefined;
  });
  feed.on('progress', ({ done, label }) => job?.report(done, label));
  feed.on('error', tellError);
}
