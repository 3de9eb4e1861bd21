// How this viewer shows the land. None of it is part of the recipe.
import type { GUI } from 'lil-gui';
import { VIEWS, type View } from '../../look/views.ts';
import { choice, flag } from '../../params/params.ts';
import { prefersStillness } from '../../scene/effects/motion.ts';
import { WaterClock } from '../../scene/effects/water-clock.ts';
import type { Stage } from '../../scene/stage.ts';
import { el, inMetres } from '../page/dom.ts';
import { addShortcuts } from '../page/shortcuts.ts';
import { orNothing } from '../state/or-nothing.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addControl, plainBinding } from './controls.ts';

const WATER_KEY = 'meteor-garden/moving-water';

export function addViewSection(gui: GUI, stage: Stage, feed: TerrainFeed, store: Store): void {
  const section = gui.addFolder('View');
  addViews(section, stage, feed);
  addMovingWater(section, stage, feed);
  addNeighbours(section, stage, store);
}

function addNeighbours(section: GUI, stage: Stage, store: Store): void {
  let isChosen = false;
  const update = (): void => {
    const wraps = store.recipe.wrap === true;
    control.show(wraps);
    if (stage.neighbours.visible === (wraps && isChosen)) return;
    stage.neighbours.visible = wraps && isChosen;
    stage.frames.request();
  };
  const choose = (on: unknown): void => {
    isChosen = on === true;
    update();
  };
  const help = 'Shows the copies of the map that lie round it when it is tiled.';
  const control = addControl(
    section,
    'neighbours',
    flag(false, help),
    plainBinding(() => isChosen, choose),
  );
  store.subscribe(update);
  update();
}

function addViews(section: GUI, stage: Stage, feed: TerrainFeed): void {
  let view: View = VIEWS[0];
  const legend = el('p', { className: 'hint' });
  const explain = (): void => {
    const interval = feed.shown?.surface.contourInterval;
    legend.textContent = view === 'contours' && interval ? `Contours are ${inMetres(interval)} apart.` : '';
    legend.hidden = legend.textContent === '';
  };
  const show = (next: unknown): void => {
    view = next as View;
    feed.showAlso({ drainage: view === 'drainage' || undefined });
    stage.materials.setView(view);
    stage.frames.request();
    control.updateDisplay();
    explain();
  };
  const control = addControl(
    section,
    'show',
    choice(VIEWS, 'What the colours of the ground mean (V).'),
    plainBinding(() => view, show),
  );
  section.$children.append(legend);
  feed.subscribe(explain);
  addShortcuts({ keys: ['V'], does: 'Next view', run: () => show(VIEWS[(VIEWS.indexOf(view) + 1) % VIEWS.length]) });
}

function addMovingWater(section: GUI, stage: Stage, feed: TerrainFeed): void {
  let chosen = orNothing(() => localStorage.getItem(WATER_KEY));
  // Until the user chooses, water moves only where that costs no sharpness.
  const isOn = (): boolean => (chosen ? chosen === 'true' : stage.drawsInFull && !prefersStillness());
  const clock = new WaterClock(stage, () => isOn() && feed.shown?.hasWater === true);
  const choose = (on: unknown): void => {
    chosen = String(on);
    orNothing(() => localStorage.setItem(WATER_KEY, String(on)));
    clock.wake();
  };
  const control = addControl(
    section,
    'movingWater',
    flag(true, 'Animates ripples and foam.'),
    plainBinding(isOn, choose),
  );
  feed.subscribe(() => {
    control.updateDisplay();
    clock.wake();
  });
}
