import { Camera, House, Map as MapIcon } from 'lucide';
import { emptyPlanting } from '../../look/planting.ts';
import { Stage } from '../../scene/stage.ts';
import { bringsAnotherTerrain, type Store } from '../state/store.ts';
import { fileStem, saveAs } from '../work/files.ts';
import type { ScatterFeed } from '../work/scatter-feed.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { find, iconButton } from './dom.ts';
import { tellLimitation } from './notices.ts';
import { addShortcuts } from './shortcuts.ts';

const NO_WEBGL =
  'This browser offers no WebGL 2, so there is no 3D view. The 2D map, the sliders and the downloads still work.';

/** Starts the 3D view, or says why there is none. */
export function startView(store: Store, feed: TerrainFeed, scatter: ScatterFeed): Stage | undefined {
  let stage: Stage;
  try {
    stage = new Stage(find('#view'));
  } catch {
    document.body.classList.add('flat');
    find('#view').hidden = find('#view-buttons').hidden = true;
    tellLimitation(NO_WEBGL);
    return undefined;
  }
  let isAnotherTerrain = false;
  store.subscribe((cause) => {
    isAnotherTerrain ||= bringsAnotherTerrain(cause);
  });
  feed.subscribe(({ surface }) => {
    stage.show(surface);
    if (isAnotherTerrain) stage.plant(emptyPlanting());
    isAnotherTerrain = false;
  });
  scatter.subscribe(({ planting }) => stage.plant(planting));
  scatter.start();
  const saveScreenshot = async (): Promise<void> => {
    const picture = await stage.screenshot();
    if (picture) saveAs(`${fileStem(store.recipe)}-view.png`, picture);
  };
  find('#view-buttons').append(
    iconButton('Save a screenshot', Camera, saveScreenshot),
    iconButton('Reset view', House, () => stage.resetView(), 'Reset view (R)'),
    iconButton('Top view', MapIcon, () => stage.topView(), 'Top view (T)'),
  );
  addShortcuts(
    { keys: ['R'], does: 'Reset the view', run: () => stage.resetView() },
    { keys: ['T'], does: 'Look from the top', run: () => stage.topView() },
  );
  return stage;
}
