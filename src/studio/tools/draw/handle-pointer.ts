// The mouse and fingers on handles. A press that stays is a click, and one that strays is a drag and one undo step.
import type { Recipe } from '../../../recipe/schema.ts';
import type { Lens, Point } from '../../../scene/lens.ts';
import type { Stage } from '../../../scene/stage.ts';
import { find } from '../../page/dom.ts';
import { attempt } from '../../page/notices.ts';
import { claimKeys } from '../../page/shortcuts.ts';
import type { Studio } from '../../studio.ts';
import { hasStrayed } from '../clicks.ts';
import { withPointInserted } from './figure-edits.ts';
import type { Figure } from './figures.ts';
import { between, minus, nearestSide, plus, sidesOf } from './geometry.ts';
import { dragged } from './gestures.ts';
import { insertPoint, openLayerOf, removePoint, tried } from './handle-actions.ts';
import type { Handles } from './handles.ts';
import type { Handle } from './layout.ts';

interface Press {
  event: PointerEvent;
  handle: Handle;
  lens: Lens;
  click?(): void;
  /** The recipe before the press, the one that the drag edits, and the latest that it has made. */
  before: Recipe;
  base: Recipe;
  latest: Recipe;
  pointer: Point;
  by: Point;
}

/** With Shift, a handle moves by this share of the pointer's way. */
const FINE = 0.1;

export function listenToPointer(studio: Studio, stage: Stage, handles: Handles): void {
  const { store } = studio;
  const { overlay } = handles;
  let press: Press | undefined;

  const end = (how?: (ended: Press) => void): void => {
    const ended = press;
    if (!ended) return;
    press = handles.hold = undefined;
    stage.holdCamera(false);
    claimKeys();
    void attempt(() => how?.(ended));
    handles.update();
  };
  const abandon = (): void => end(({ before }) => store.commit(before));
  const show = (pressed: Press, recipe: Recipe): void => {
    pressed.latest = recipe;
    store.drag(recipe);
  };

  /** Dragging the handle past a line's end drags a new point. */
  const extend = (pressed: Press): void => {
    const { figure, index = 0, place } = pressed.handle;
    pressed.base = withPointInserted(pressed.before, figure, index, place);
    show(pressed, pressed.base);
    handles.choose(figure, index);
    const point = handles.find((one) => one.figure.id === figure.id && one.kind === 'point' && one.index === index);
    pressed.handle = point ?? pressed.handle;
  };

  overlay.element.addEventListener('pointerdown', (event) => {
    const lens = stage.lens();
    if (!lens || !event.isPrimary || event.button !== 0) return;
    // Leaving a field commits what was typed, which may move the handles.
    find('#view').focus({ preventScroll: true, focusVisible: false });
    const pointer = overlay.pixelOf(event);
    const line = handles.figures.find(({ id }) => id === (event.target as SVGElement).dataset.figure);
    const handle = line ? handleOnLine(line, pointer, lens) : handles.nearest(pointer);
    if (!handle) return;
    const { figure, kind, index, place } = handle;
    let click: (() => void) | undefined;
    if (kind === 'remove') click = () => removePoint(studio, handles, figure, index);
    else if ((kind === 'extend' || line) && handles.isOpen(figure))
      click = () => insertPoint(studio, handles, figure, index ?? 0, place);
    const before = store.recipe;
    press = { event, handle, lens, click, before, base: before, latest: before, pointer, by: { x: 0, y: 0 } };
    overlay.element.setPointerCapture(event.pointerId);
    openLayerOf(studio, handles, figure);
    if (kind === 'point') handles.choose(figure, index ?? 0);
    else if (!line) overlay.focus(handle.id);
    claimKeys(({ key }) => {
      if (key === 'Escape') abandon();
      return true;
    });
  });
  // The focus goes to the nearest handle, which need not be the one on top.
  overlay.element.addEventListener('mousedown', (event) => event.preventDefault());

  overlay.element.addEventListener('pointermove', (event) => {
    const pressed = press;
    if (event.pointerId !== pressed?.event.pointerId) return;
    if (!handles.hold && !hasStrayed(pressed.event, event)) return;
    pressed.click = undefined;
    if (pressed.handle.kind === 'remove') return;
    void attempt(() => {
      if (pressed.handle.kind === 'extend') extend(pressed);
      stage.holdCamera(true);
      const pointer = overlay.pixelOf(event);
      pressed.by = plus(pressed.by, minus(pointer, pressed.pointer), event.shiftKey ? FINE : 1);
      pressed.pointer = pointer;
      const { base, handle, lens, by } = pressed;
      const { recipe, fault } = tried(handle.figure, () => dragged(base, handle, lens, by, event.shiftKey ? FINE : 1));
      handles.hold = { handle, lens, by, fault };
      if (recipe && JSON.stringify(recipe) !== JSON.stringify(pressed.latest)) show(pressed, recipe);
      else handles.update();
    });
  });
  overlay.element.addEventListener('pointerup', ({ pointerId }) => {
    if (pointerId === press?.event.pointerId) end(({ click }) => (click ? click() : store.endDrag()));
  });
  overlay.element.addEventListener('pointercancel', () => end(() => store.endDrag()));
  // A second finger means that the first was meant for the camera.
  window.addEventListener('pointerdown', ({ isPrimary }) => isPrimary || abandon());
  // Undo, or a link, takes the recipe out of the hand.
  store.subscribe(() => store.recipe === press?.latest || end());

  /** A figure's line is a handle at every pixel, which moves it all and knows where a new point would go. */
  function handleOnLine(figure: Figure, pointer: Point, lens: Lens): Handle {
    const pieces = handles.sidesOf(figure).flatMap((trace, side) => {
      const seen = sidesOf(trace as Point[], false).map((ends, step) => ({
        ends,
        side,
        step,
        steps: trace.length - 1,
      }));
      return seen.filter(({ ends }) => ends[0] && ends[1]);
    });
    const ends = pieces.map((piece) => piece.ends);
    const { index, share } = nearestSide(ends, pointer);
    const { side, step, steps } = pieces[index];
    const [from, to] = sidesOf(figure.points, figure.shape === 'polygon')[side];
    // Perspective shortens the far part of a side.
    const [near, far] = [from, to].map((end) => lens.pixelAt(lens.drape(end)).across);
    const along = steps === 1 ? (share * near) / (share * near + (1 - share) * far) : (step + share) / steps;
    const place = lens.drape(between(from, to, along));
    const at = lens.toScreen(place) ?? pointer;
    return { id: '', kind: 'whole', figure, index: side + 1, label: '', reading: '', place, at };
  }
}
