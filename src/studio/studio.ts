import type { Stage } from '../scene/stage.ts';
import type { Panel } from './panel/panel.ts';
import type { Autosave } from './state/autosave.ts';
import type { Store } from './state/store.ts';
import type { TerrainFeed } from './work/terrain-feed.ts';

/** The parts that the studio's features work with. */
export interface Studio {
  store: Store;
  autosave: Autosave;
  feed: TerrainFeed;
  panel: Panel;
  /** Absent without WebGL 2. */
  stage?: Stage;
}
