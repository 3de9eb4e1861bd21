// The side panel. A section is rebuilt when the controls that it needs change; otherwise only its values are redrawn.
import GUI from 'lil-gui';
import { lookParams } from '../../look/look.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { find } from '../page/dom.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { LayersSection } from './layers-section.ts';
import { addParams } from './recipe-controls.ts';
import { fillWorldSection } from './world-section.ts';

export class Panel {
  readonly gui: GUI;
  readonly layers: LayersSection;
  private readonly store: Store;
  private readonly container = find('#panel');

  constructor(store: Store, feed: TerrainFeed) {
    this.store = store;
    this.container.classList.add('controls');
    this.gui = new GUI({ container: this.container, title: 'Recipe' });
    this.layers = new LayersSection(store, feed);
    const world = this.addSection(
      'World',
      ({ size }) => size,
      (section) => fillWorldSection(section, store, feed),
    );
    this.addSection(
      'Layers',
      (recipe) => outline(recipe),
      (section) => this.layers.fill(section),
    );
    this.addSection(
      'Look',
      () => null,
      (section) => addParams(section, store, ['look'], lookParams),
    );
    // The sea level's slider spans the terrain's heights.
    feed.subscribe(({ draft }) => {
      if (!draft) for (const controller of world.controllers) controller.updateDisplay();
    });
  }

  private addSection(title: string, shapeOf: (recipe: Recipe) => unknown, fill: (section: GUI) => void): GUI {
    const section = this.gui.addFolder(title);
    let shape: string | undefined;
    const update = (dragging: boolean): void => {
      const next = JSON.stringify(shapeOf(this.store.recipe));
      if (next !== shape && !dragging) {
        shape = next;
        this.keepingPlace(section, () => {
          for (const child of [...section.children]) child.destroy();
          section.$children.replaceChildren();
          fill(section);
        });
      }
      for (const controller of section.controllersRecursive()) controller.updateDisplay();
    };
    this.store.subscribe((cause) => update(cause === 'drag'));
    update(false);
    return section;
  }

  /** Puts the scroll position and the keyboard's focus back after a rebuild. */
  private keepingPlace(section: GUI, rebuild: () => void): void {
    const controls = (): HTMLElement[] => [...section.$children.querySelectorAll<HTMLElement>('button, input, select')];
    const { scrollTop } = this.container;
    const focused = document.activeElement as HTMLElement;
    const index = controls().indexOf(focused);
    rebuild();
    this.container.scrollTop = scrollTop;
    if (index < 0) return;
    const namesakes = controls().filter((control) => focused.ariaLabel && control.ariaLabel === focused.ariaLabel);
    (namesakes.length === 1 ? namesakes[0] : controls()[index])?.focus({ preventScroll: true });
  }
}

/** What decides which controls the layers need: their types, the lengths of their lists, the kinds of their masks. */
function outline({ layers }: Recipe): unknown {
  const listsOf = (layer: object): unknown =>
    Object.values(layer)
      .filter(Array.isArray)
      .map((list) => list.length);
  return layers.map((layer) => [layer.type, layer.muted, layer.mask?.by, listsOf(layer)]);
}
