// The Draw button. Drawing and the handles load when they are first wanted.
import { PenTool } from 'lucide';
import { el } from '../../page/dom.ts';
import { attempt } from '../../page/notices.ts';
import type { Studio } from '../../studio.ts';
import type { Tool } from '../tool.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Drawing } from './drawing.ts';
import { figuresOf, figuresOfEntry } from './figures.ts';

export class DrawTool implements Tool {
  readonly name = 'Draw';
  readonly icon = PenTool;
  readonly key = 'D';
  readonly hint = 'Draw ridges, rivers, roads and more on the land.';
  readonly params = {};
  readonly controls = el('div', { id: 'draw-controls' });
  private loading?: Promise<Drawing>;
  private drawing?: Drawing;
  private isInHand = false;

  constructor(private readonly studio: Studio) {}

  /** Shows the handles of the open layer, material and kind while no other tool needs the pointer. */
  watch(toolbox: Toolbox): void {
    const { store, panel } = this.studio;
    let awaited: string | undefined;
    const update = (isEdit: boolean): void => {
      const isFree = toolbox.isAvailable && (toolbox.tool ?? this) === this;
      const figures = isFree ? figuresOf(store.recipe, panel.layers.selected ?? []) : [];
      // A figure that has just been added without points is there to be drawn.
      const empty = figures.find(({ points }) => points.length === 0)?.id;
      const isNew = empty !== undefined && empty !== awaited;
      if (isFree) awaited = empty;
      const hasShapes = panel.openEntries.some((entry) => figuresOfEntry(store.recipe, entry).length > 0);
      if (isNew && isEdit) toolbox.choose(this);
      else if (figures.length > 0 || hasShapes || this.isInHand || this.drawing) void attempt(() => this.show(toolbox));
    };
    toolbox.onChoose(() => update(false));
    panel.layers.onSelect(() => update(true));
    // After the click, by which time a section knows its open card.
    panel.gui.onOpenClose(() => setTimeout(update, 0, false));
    store.subscribe((cause) => cause === 'drag' || update(cause === 'edit'));
    update(false);
  }

  takeUp(): void {
    this.isInHand = true;
    this.drawing?.takeUp();
  }

  putAway(): void {
    this.isInHand = false;
    this.drawing?.putAway();
  }

  pick(event: PointerEvent): ReturnType<NonNullable<Tool['pick']>> {
    const point = this.drawing?.pick(event);
    return point && { ...point, height: 0 };
  }

  act({ x, y }: { x: number; y: number }): void {
    this.drawing?.click({ x, y });
  }

  private async show(toolbox: Toolbox): Promise<void> {
    const drawing = this.drawing ?? (await this.load());
    const isFree = toolbox.isAvailable && toolbox.tool === undefined;
    if (drawing.handles) drawing.handles.scope = this.isInHand ? 'all' : isFree ? 'open' : 'none';
    drawing.show();
  }

  private load(): Promise<Drawing> {
    this.loading ??= import('./drawing.ts').then(
      ({ Drawing }) => {
        this.drawing = new Drawing(this.studio, this.controls);
        if (this.isInHand) this.drawing.takeUp();
        return this.drawing;
      },
      (error) => {
        this.loading = undefined;
        throw error;
      },
    );
    return this.loading;
  }
}
