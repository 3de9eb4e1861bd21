// The keyboard on handles, and the value that shows beside the one in hand.
import type { Point } from '../../../scene/lens.ts';
import type { Stage } from '../../../scene/stage.ts';
import { attempt, tell } from '../../page/notices.ts';
import type { Studio } from '../../studio.ts';
import { between } from './geometry.ts';
import { nudged, stepped } from './gestures.ts';
import { insertPoint, openLayerOf, removePoint, tried } from './handle-actions.ts';
import type { Handles } from './handles.ts';
import type { Handle } from './layout.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAGES: Record<string, number> = { PageUp: 1, PageDown: -1 };

export function listenToKeys(studio: Studio, stage: Stage, handles: Handles): void {
  const { store } = studio;
  const { element } = handles.overlay;
  const handleOf = ({ target }: Event): Handle | undefined =>
    handles.find(({ id }) => id === (target as HTMLElement).dataset.handle);
  const read = (handle?: Handle): void => {
    handles.read = handle?.id;
    // The focus may be leaving a button that an update is removing.
    queueMicrotask(() => handles.update());
  };
  /** A key that is held down makes one undo step. */
  let isHeld = false;
  const release = (): void => {
    if (isHeld) store.endDrag();
    isHeld = false;
  };

  const actionOf = (handle: Handle, { key, shiftKey }: KeyboardEvent): (() => void) | undefined => {
    const { figure, kind, index, place } = handle;
    const lens = stage.lens();
    const share = shiftKey ? 0.1 : 1;
    if (lens && (ARROWS[key] || PAGES[key]))
      return () => {
        const { recipe, fault } = tried(figure, () =>
          ARROWS[key]
            ? nudged(store.recipe, handle, lens, ARROWS[key], share)
            : stepped(store.recipe, handle, lens, PAGES[key] * share),
        );
        if (fault) tell(fault);
        if (!recipe) return;
        isHeld = true;
        const height = handles.find(
          (one) => one.figure.id === figure.id && one.knob?.role === 'height' && (one.index ?? index) === index,
        );
        handles.read = ((PAGES[key] && height) || handle).id;
        store.drag(recipe);
      };
    if (kind === 'extend' && key === 'Insert') return () => insertPoint(studio, handles, figure, index ?? 0, place);
    if (kind === 'extend') return undefined;
    if ((key === 'Delete' || key === 'Backspace') && (index !== undefined || kind === 'whole' || !figure.list))
      return () => removePoint(studio, handles, figure, index);
    if ((key !== 'Insert' && key !== '+') || index === undefined || !figure.list) return undefined;
    const { points, shape } = figure;
    const next = points[index + 1] ?? (shape === 'polygon' ? points[0] : undefined);
    const at = next ? between(points[index], next, 0.5) : between(points[index - 1], points[index], 1.5);
    return () => insertPoint(studio, handles, figure, index + 1, at);
  };

  element.addEventListener('keydown', (event) => {
    const handle = handleOf(event);
    const action = handle && !event.ctrlKey && !event.metaKey && !event.altKey && actionOf(handle, event);
    if (!action) return;
    event.preventDefault();
    openLayerOf(studio, handles, handle.figure);
    void attempt(action);
  });
  // Enter, Space or a screen reader, as the pointer's clicks go to the overlay that has captured it.
  element.addEventListener('click', (event) => {
    const handle = event.detail === 0 ? handleOf(event) : undefined;
    if (!handle) return;
    const { figure, kind, index = 0, place } = handle;
    openLayerOf(studio, handles, figure);
    void attempt(() => {
      if (kind === 'extend') insertPoint(studio, handles, figure, index, place);
      else if (kind === 'remove') removePoint(studio, handles, figure, index);
      else if (kind === 'point') handles.choose(figure, index);
    });
  });
  window.addEventListener('keyup', release, { capture: true });
  element.addEventListener('focusin', (event) => {
    const handle = handleOf(event);
    if (handle?.kind === 'point') handles.chosen = { figure: handle.figure.id, index: handle.index ?? 0 };
    read((event.target as Element).matches(':focus-visible') ? handle : undefined);
  });
  element.addEventListener('focusout', ({ relatedTarget }) => {
    queueMicrotask(release);
    if (!element.contains(relatedTarget as Node)) handles.chosen = undefined;
    read();
  });
  element.addEventListener('pointerover', (event) => event.pointerType === 'mouse' && read(handleOf(event)));
  element.addEventListener('pointerout', () => read());
}
