// Shows what the scheduler is doing: its state, its progress and its errors.
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { Job, tellError } from './notices.ts';

export function showFeedStatus(feed: TerrainFeed): void {
  let job: Job | undefined;
  feed.on('state', (state) => {
    document.body.dataset.state = state;
  });
  feed.on('busy', (isBusy) => {
    job?.end();
    job = isBusy ? new Job('Computing', () => feed.cancel()) : undefined;
  });
  feed.on('progress', ({ done, label }) => job?.report(done, label));
  feed.on('error', tellError);
}
