// The Draw tool at work: the choice of what to draw, and the points of a figure until it is finished.

import { messageOf } from '../../../params/input-error.ts';
import { faultOf } from '../../../params/outline.ts';
import { labelOf } from '../../../params/params.ts';
import { gridOfRecipe, type Recipe } from '../../../recipe/schema.ts';
import type { Point } from '../../../scene/lens.ts';
import { extentOf } from '../../../terrain/heightfield.ts';
import { button, el, find } from '../../page/dom.ts';
import { attempt, tell, tellError } from '../../page/notices.ts';
import { claimKeys, UNDO_KEYS } from '../../page/shortcuts.ts';
import { pathTo, positionOn, withNewLayer, withValue } from '../../state/edits.ts';
import { placeForNew } from '../../state/layer-order.ts';
import { bringsAnotherTerrain } from '../../state/store.ts';
import type { Studio } from '../../studio.ts';
import { canTakePoint, FEWEST_POINTS, indexFor, withEntries } from './figure-edits.ts';
import { figuresOf, isDrawn, type LayerFigure } from './figures.ts';
import { distance, heading, plus } from './geometry.ts';
import { CROSSES, insertPoint } from './handle-actions.ts';
import { listenToKeys } from './handle-keys.ts';
import { listenToPointer } from './handle-pointer.ts';
import { Handles } from './handles.ts';
import { type Drawable, drawablesOf, entriesOn, layerOn } from './new-figures.ts';

/** A new layer, or the points of a figure that has none yet. */
interface Sketch {
  target: Drawable | LayerFigure;
  points: Point[];
  /** The tool chose the kind, so a first press of its button agrees, where a later one would put it down. */
  isSuggested?: boolean;
}

/** A click this many pixels from the last point, as the second of a double click is, finishes the figure. */
const SAME_SPOT = { mouse: 10, finger: 18 };
/** A click up to this share of the extent beside the map lands on its edge. */
const BESIDE = 0.12;

const isByFinger = (): boolean => matchMedia('(pointer: coarse)').matches;

export class Drawing {
  readonly handles?: Handles;
  private sketch?: Sketch;
  private pointer?: Point;
  private isInHand = false;
  /** The latest recipe with a new figure, and the same with its layer muted. */
  private added?: { recipe: Recipe; muted: Recipe };
  private readonly kinds = new Map<Drawable, HTMLButtonElement>();
  private readonly hint = el('p', { className: 'hint', role: 'status' });
  private readonly done = button('Done', () => this.finish(), { className: 'primary', tip: 'Finish it (Enter)' });
  private readonly back = button('Take back', () => this.takeBack(), {
    className: 'filled',
    tip: 'Remove the last point (Backspace)',
  });

  constructor(
    private readonly studio: Studio,
    controls: HTMLElement,
  ) {
    const { store, stage, feed } = studio;
    if (stage) {
      this.handles = new Handles(studio, stage);
      listenToPointer(studio, stage, this.handles);
      listenToKeys(studio, stage, this.handles);
    }
    for (const kind of drawablesOf(store.recipe.version)) {
      const toggle = (): void => {
        const { isSuggested, points } = this.sketch ?? {};
        const wasChosen = this.isDrawing(kind);
        if (wasChosen && isSuggested && points?.length === 0) this.begin(this.sketch?.target);
        else if (this.finish() && !wasChosen) this.begin(kind);
      };
      this.kinds.set(kind, button(labelOf(kind.type), toggle, { tip: kind.summary, className: 'filled' }));
    }
    controls.append(el('div', {}, ...this.kinds.values()), el('div', {}, this.done, this.back), this.hint);
    store.subscribe((cause) => {
      const target = this.sketch?.target;
      const isGone = target && 'id' in target && !this.emptyFigure(target.id);
      if (bringsAnotherTerrain(cause) || isGone) this.begin();
      else if (this.isInHand) this.show();
    });
    feed.on('error', (error) => this.keepMuted(error));
    const view = find('#view');
    view.addEventListener('pointermove', (event) => this.follow(this.sketch && this.pick(event)));
    view.addEventListener('pointerleave', () => this.follow());
  }

  /** Starts on the open layer's figure if that has no points, and on a first figure if the terrain has none. */
  takeUp(): void {
    this.isInHand = true;
    const isBare = !figuresOf(this.studio.store.recipe).some(isDrawn);
    const empty = this.openFigures().find(({ points }) => points.length === 0);
    this.begin(empty ?? (isBare ? [...this.kinds.keys()][0] : undefined));
    if (this.sketch) this.sketch.isSuggested = true;
    this.studio.stage?.setHeadroom(find('#tools').offsetTop + find('#tools').offsetHeight);
  }

  putAway(): void {
    this.isInHand = false;
    this.studio.stage?.setHeadroom(0);
    const { sketch } = this;
    // What was drawn before the outline crossed itself is kept.
    while (sketch && this.isFaulty(sketch.points)) sketch.points.pop();
    this.finish();
  }

  /** The point of the map that a pointer means. */
  pick(event: { clientX: number; clientY: number }): Point | undefined {
    const { stage, store } = this.studio;
    const seen = this.handles && stage?.lens()?.pickNear(this.handles.overlay.pixelOf(event));
    const point = seen && positionOn(store.recipe, seen);
    return seen && point && distance(seen, point) < BESIDE * store.recipe.extent ? point : undefined;
  }

  click(point: Point): void {
    const { sketch, handles } = this;
    if (!sketch) {
      const figure = this.openFigures().find((open) => open.points.length > 0 && canTakePoint(open));
      if (figure && handles) insertPoint(this.studio, handles, figure, indexFor(figure, point), point);
      else tell('First choose what to draw.');
      return;
    }
    const { points, target } = sketch;
    const ends = [...points.slice(-1), ...(target.shape === 'polygon' ? points.slice(0, 1) : [])];
    const isOnEnd = ends.some((end) => this.isSameSpot(end, point));
    if (!isOnEnd) points.push(point);
    const isFull = target.shape === 'point' || ('id' in target && points.length === target.param?.maxLength);
    if (isFull || (isOnEnd && points.length >= FEWEST_POINTS[target.shape])) this.finish();
    else this.show();
  }

  private begin(target?: Sketch['target']): void {
    const hadKeys = this.sketch !== undefined;
    this.sketch = target && { target, points: [] };
    this.pointer = undefined;
    if (hadKeys && !target) claimKeys();
    this.show();
  }

  /** False if the figure cannot be finished as it is. One with too few points is dropped. */
  private finish(): boolean {
    const { sketch } = this;
    if (sketch && this.isFaulty(sketch.points)) {
      tell(`${CROSSES} Take back a point, or add more.`);
      return false;
    }
    this.begin();
    if (sketch && sketch.points.length >= FEWEST_POINTS[sketch.target.shape]) void attempt(() => this.commit(sketch));
    return true;
  }

  private commit({ target, points }: Sketch): void {
    const { store, panel } = this.studio;
    const before = store.recipe;
    const figure = 'id' in target ? this.emptyFigure(target.id) : undefined;
    const place = 'id' in target ? target.layer : placeForNew(before, target.type);
    const recipe =
      'id' in target
        ? figure?.param && withEntries(before, figure, entriesOn(before, figure.param.item, points))
        : withNewLayer(before, layerOn(before, target.type, points), place);
    if (!recipe) return;
    this.added = { recipe, muted: withValue(recipe, pathTo(place, 'muted'), true) };
    panel.layers.selected = place;
    store.commit(recipe);
  }

  /** A new layer that cannot be built, such as a road that is too steep, stays for its points to be moved. */
  private keepMuted(error: unknown): void {
    const { added, studio } = this;
    this.added = undefined;
    if (!added || studio.feed.failure !== added.recipe) return;
    studio.store.commit(added.muted);
    tellError(`${messageOf(error)} The layer is kept, muted: change it, and then unmute it.`);
  }

  private takeBack(): void {
    this.sketch?.points.pop();
    this.show();
  }

  private onKey({ key, target }: KeyboardEvent): boolean {
    const isOnView = target === find('#view');
    if (key === 'Enter' && isOnView && this.sketch?.points.length === 0) this.placeInView(this.sketch);
    else if (key === 'Escape' || (key === 'Enter' && !(target instanceof HTMLButtonElement))) this.finish();
    else if (key === 'Backspace' || key === 'Delete') this.takeBack();
    else return false;
    return true;
  }

  /** For the keyboard: a small figure in the middle of the view, to be shaped by its handles. */
  private placeInView(sketch: Sketch): void {
    const { store, stage } = this.studio;
    const lens = stage?.lens();
    const extent = extentOf(gridOfRecipe(store.recipe));
    const middle = lens?.pick({ x: lens.width / 2, y: lens.height / 2 }) ?? { x: extent.x / 2, y: extent.y / 2 };
    const radius = Math.min(extent.x / 8, extent.y / 8, 80 * (lens?.pixelAt(lens.drape(middle)).across ?? Infinity));
    const bearings = { point: [], line: [270, 90], polygon: [315, 45, 135, 225] }[sketch.target.shape];
    const points = bearings.map((bearing) => positionOn(store.recipe, plus(middle, heading(bearing), radius)));
    sketch.points = points.length > 0 ? points : [middle];
    this.finish();
    const figure = this.openFigures().find(({ shape }) => shape === sketch.target.shape);
    if (figure) this.handles?.choose(figure, 0);
  }

  private follow(pointer?: Point): void {
    this.pointer = pointer;
    if (this.sketch) this.showBand();
  }

  private isDrawing({ type }: Drawable): boolean {
    const target = this.sketch?.target;
    return target !== undefined && ('id' in target ? target.values.type : target.type) === type;
  }

  private isFaulty(points: Point[]): boolean {
    return this.sketch?.target.shape === 'polygon' && points.length >= 3 && faultOf('polygon', points) !== undefined;
  }

  private isSameSpot(one: Point, other: Point): boolean {
    const lens = this.studio.stage?.lens();
    const [a, b] = [one, other].map((point) => lens?.toScreen(lens.drape(point)));
    const slack = isByFinger() ? SAME_SPOT.finger : SAME_SPOT.mouse;
    return a && b ? distance(a, b) < slack : distance(one, other) < this.studio.store.recipe.extent / 100;
  }

  private openFigures(): LayerFigure[] {
    const { store, panel } = this.studio;
    return figuresOf(store.recipe, panel.layers.selected ?? []);
  }

  private emptyFigure(id: string): LayerFigure | undefined {
    return figuresOf(this.studio.store.recipe).find((figure) => figure.id === id && figure.points.length === 0);
  }

  /** Brings the buttons, the hint and the rubber band up to date. */
  show(): void {
    const { sketch } = this;
    const count = sketch?.points.length ?? 0;
    for (const [kind, element] of this.kinds) element.ariaPressed = String(this.isDrawing(kind));
    this.done.hidden = this.back.hidden = !sketch || sketch.target.shape === 'point';
    this.done.disabled = !sketch || count < FEWEST_POINTS[sketch.target.shape];
    this.back.disabled = count === 0;
    const hint = this.advice();
    const text = isByFinger() ? hint.replace(/Click/g, 'Tap').replace(/click/g, 'tap') : hint;
    if (this.hint.textContent !== text) this.hint.textContent = text;
    const undo = { keys: UNDO_KEYS, does: 'Take back the last point', run: () => this.takeBack() };
    if (sketch) claimKeys((event) => this.onKey(event), count > 0 ? [undo] : []);
    this.showBand();
  }

  private showBand(): void {
    const { sketch, handles, pointer } = this;
    if (!handles) return;
    const closed = sketch?.target.shape === 'polygon';
    handles.band = sketch && { points: sketch.points, closed, pointer, isFaulty: this.isFaulty(sketch.points) };
    handles.update();
  }

  private advice(): string {
    const target = this.sketch?.target;
    const shape = target?.shape;
    if (shape === 'point') return 'Click the land to place it.';
    if (target && 'id' in target && target.param?.maxLength === 2) return 'Click where it starts, and where it ends.';
    if (shape === 'line') return 'Click along its way, and double-click the last point.';
    if (shape === 'polygon') return 'Click its corners, and double-click the last one.';
    if (this.openFigures().some(({ values }) => values.type === 'ridge'))
      return 'Drag ↕ below 0 for a valley or a bay. Or choose what to draw next.';
    return this.openFigures().some(canTakePoint)
      ? 'Drag its handles, or click to add a point. Or choose what to draw next.'
      : 'Choose what to draw, or drag a handle on the land.';
  }
}
