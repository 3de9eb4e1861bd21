import { acceptDrops } from './page/file-drop.ts';
import { showMinimap } from './page/minimap.ts';
import { clearErrors } from './page/notices.ts';
import { listenForShortcuts } from './page/shortcuts.ts';
import { startStatusLine } from './page/status-line.ts';
import { fillTopBar } from './page/top-bar.ts';
import { startView } from './page/view.ts';
import { Panel } from './panel/panel.ts';
import { Autosave } from './state/autosave.ts';
import { openingRecipe, persist } from './state/persistence.ts';
import { Store } from './state/store.ts';
import type { Studio } from './studio.ts';
import { landTools } from './tools/land-tools.ts';
import { Toolbox } from './tools/toolbox.ts';
import { TerrainFeed } from './work/terrain-feed.ts';

const autosave = new Autosave(() => localStorage);
const store = new Store(openingRecipe(autosave));
const feed = new TerrainFeed(store);
const studio: Studio = { store, autosave, feed, panel: new Panel(store), stage: startView(feed) };

store.subscribe(clearErrors);
feed.subscribe(({ surface }) => showMinimap(surface));
fillTopBar(studio);
new Toolbox(studio, landTools(studio));
startStatusLine(feed, studio.stage);
acceptDrops(store);
listenForShortcuts();
persist(store, autosave);
