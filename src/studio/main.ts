import { systemClock } from '../jobs/clock.ts';
import { NO_SIMD, supportsKernels } from '../kernels/module.ts';
import { sourceNames } from '../recipe/project.ts';
import { offerDaleks } from './daleks/offer.ts';
import { closeDialogsOnOpening } from './dialogs/dialog.ts';
import { showFeedStatus } from './page/feed-status.ts';
import { acceptDrops } from './page/file-drop.ts';
import { showMinimap } from './page/minimap.ts';
import { clearEarlierMessages, clearErrors, tellLimitation } from './page/notices.ts';
import { listenForShortcuts } from './page/shortcuts.ts';
import { startStatusLine } from './page/status-line.ts';
import { fillTopBar } from './page/top-bar.ts';
import { startView } from './page/view.ts';
import { Panel } from './panel/panel.ts';
import { addViewSection } from './panel/view-section.ts';
import { Autosave } from './state/autosave.ts';
import { fallbacks, openingRecipe, persist } from './state/persistence.ts';
import { guardWork, recoverUnsaved } from './state/safekeeping.ts';
import { forgetUnusedSources, sourcesOf } from './state/sources.ts';
import { bringsAnotherTerrain, Store } from './state/store.ts';
import type { Studio } from './studio.ts';
import { DrawTool } from './tools/draw/draw-tool.ts';
import { landTools } from './tools/land-tools.ts';
import { offerMaskBrush } from './tools/mask-brush.ts';
import { sculptTool } from './tools/sculpt-tool.ts';
import { Toolbox } from './tools/toolbox.ts';
import { walkTool } from './tools/walk-tool.ts';
import { terrainClient } from './work/clients.ts';
import { asNewTerrain } from './work/opening.ts';
import { ScatterFeed } from './work/scatter-feed.ts';
import { TerrainFeed } from './work/terrain-feed.ts';

const autosave = new Autosave(() => localStorage);
recoverUnsaved(autosave);
const store = new Store(openingRecipe(autosave));
const canCompute = supportsKernels();
const feed = new TerrainFeed(store, {
  clock: systemClock,
  createClient: terrainClient,
  sourcesOf,
  // Where the browser is at fault another recipe would do no better, so the user's own stays open.
  fallback: canCompute ? fallbacks(autosave, store.recipe) : () => store.recipe,
});
const scatter = new ScatterFeed(store, feed, systemClock);
showFeedStatus(feed, scatter);
feed.start();
const stage = startView(store, feed, scatter);
if (!canCompute) tellLimitation(NO_SIMD);
const studio: Studio = { store, autosave, feed, panel: new Panel(store, feed, scatter), stage };

store.subscribe(clearErrors);
store.subscribe((cause) => bringsAnotherTerrain(cause) && clearEarlierMessages());
feed.subscribe(({ surface }) => showMinimap(surface));
fillTopBar(studio);
const drawTool = new DrawTool(studio);
const toolbox = new Toolbox(studio, [
  drawTool,
  ...landTools(studio),
  sculptTool(studio),
  ...(stage ? [walkTool(stage)] : []),
]);
drawTool.watch(toolbox);
offerMaskBrush(studio.panel.layers.masks, toolbox);
offerMaskBrush(studio.panel.materials, toolbox);
offerMaskBrush(studio.panel.scatter, toolbox);
if (stage) addViewSection(studio.panel.gui, stage, feed, store);
startStatusLine(feed, stage);
acceptDrops(asNewTerrain(store));
listenForShortcuts();
persist(store, autosave);
guardWork(store, autosave);
closeDialogsOnOpening(store);
offerDaleks(studio, toolbox);
// Where storage is blocked there is nothing to tidy.
forgetUnusedSources((name) => sourceNames(store.recipe).includes(name) || autosave.mentions(name)).catch(() => {});
