// The side panel. A section is rebuilt when the controls that it needs change; otherwise only its values are redrawn.
import GUI from 'lil-gui';
import type { Recipe } from '../../recipe/schema.ts';
import { find } from '../page/dom.ts';
import type { ListEntry } from '../state/mask-edits.ts';
import { bringsAnotherTerrain, type Store } from '../state/store.ts';
import type { ScatterFeed } from '../work/scatter-feed.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { LayersSection } from './layers-section.ts';
import { fillLookSection } from './look-section.ts';
import { MaterialsSection } from './materials-section.ts';
import { ignoreStrayClicks, keepingPlace, watchPresses } from './places.ts';
import { ScatterSection } from './scatter-section.ts';
import { fillWorldSection, watchSeaLevel } from './world-section.ts';

export class Panel {
  readonly gui: GUI;
  readonly layers: LayersSection;
  readonly materials: MaterialsSection;
  readonly scatter: ScatterSection;
  private readonly store: Store;
  private readonly container = find('#panel');
  private readonly updates: (() => void)[] = [];
  private readonly isPressed = watchPresses(this.container, () => {
    for (const update of this.updates) update();
  });

  constructor(store: Store, feed: TerrainFeed, scatter: ScatterFeed) {
    this.store = store;
    this.container.classList.add('controls');
    this.gui = new GUI({ container: this.container, title: 'Recipe' });
    this.layers = new LayersSection(store, feed, this.container);
    this.materials = new MaterialsSection(store, feed, this.container);
    this.scatter = new ScatterSection(store, feed, scatter, this.container);
    ignoreStrayClicks(this.container);
    const lastSeaLevel = watchSeaLevel(store);
    const world = this.addSection(
      'World',
      ({ size, version }) => [size, version],
      (section) => fillWorldSection(section, store, feed, lastSeaLevel),
    );
    this.addSection(
      'Layers',
      ({ version }) => [version, this.layers.outline()],
      (section) => this.layers.fill(section),
    );
    this.addSection(
      'Look',
      () => null,
      (section) => fillLookSection(section, store),
    );
    this.addFoldedSection(
      'Materials',
      () => this.materials.outline(),
      (section) => this.materials.fill(section),
    );
    this.addFoldedSection(
      'Scatter',
      () => this.scatter.outline(),
      (section) => this.scatter.fill(section),
    );
    store.subscribe((cause) => {
      if (bringsAnotherTerrain(cause)) this.container.scrollTop = 0;
    });
    // The sea level's slider spans the terrain's heights.
    feed.subscribe(({ draft }) => {
      if (!draft) for (const controller of world.controllers) controller.updateDisplay();
    });
  }

  /** The material and the kind of scatter whose controls are unfolded. */
  get openEntries(): ListEntry[] {
    return [this.materials, this.scatter].flatMap((section) => section.openEntry ?? []);
  }

  /** It costs nothing until it is first opened. */
  private addFoldedSection(title: string, shapeOf: (recipe: Recipe) => unknown, fill: (section: GUI) => void): void {
    let wasOpened = false;
    const section = this.addSection(
      title,
      (recipe) => wasOpened && shapeOf(recipe),
      (gui) => wasOpened && fill(gui),
    ).close();
    section.openAnimated = section.open;
    section.$title.addEventListener('click', () => {
      wasOpened = true;
      for (const update of this.updates) update();
      section.domElement.scrollIntoView({ block: 'nearest' });
    });
  }

  private addSection(title: string, shapeOf: (recipe: Recipe) => unknown, fill: (section: GUI) => void): GUI {
    const section = this.gui.addFolder(title);
    let shape: string | undefined;
    const update = (dragging: boolean): void => {
      const next = JSON.stringify(shapeOf(this.store.recipe));
      // Controls that are about to be rebuilt would read the wrong values.
      if (next !== shape && (dragging || this.isPressed())) return;
      if (next !== shape) {
        shape = next;
        keepingPlace(this.container, section.$children, () => {
          for (const child of [...section.children]) child.destroy();
          section.$children.replaceChildren();
          fill(section);
        });
      }
      for (const controller of section.controllersRecursive()) controller.updateDisplay();
    };
    this.store.subscribe((cause) => update(cause === 'drag'));
    this.updates.push(() => update(false));
    update(false);
    return section;
  }
}
