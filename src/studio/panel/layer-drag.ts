// Reorders layers by dragging. A mouse may take the whole title; a finger takes the grip, and elsewhere it scrolls.
import { createElement, GripVertical } from 'lucide';
import { isWithin, type Place } from '../../recipe/tree.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { el } from '../page/dom.ts';
import { shifted } from '../state/tree-edits.ts';

/** Pixels that the pointer must move before a press is a drag. */
const SLOP = 6;
/** The panel scrolls within this many pixels of its top and bottom, and at most so many pixels in a millisecond. */
const EDGE = 44;
const TOP_SPEED = 0.9;

export interface Row {
  place: Place;
  element: HTMLElement;
  title: HTMLElement;
  /** How many layers it holds, if it is a group. */
  holds?: number;
}

/** Somewhere to drop: a line between cards, or the whole title of a folded group. */
interface Target {
  gap: Place;
  box: { left: number; width: number; top: number; height: number };
}

export class LayerDrag {
  constructor(
    private readonly scroller: HTMLElement,
    private readonly rows: () => Row[],
    private readonly move: (from: Place, to: Place) => void,
  ) {}

  offer(row: Row): void {
    const grip = el('span', { className: 'grip', title: 'Drag to reorder' }, createElement(GripVertical));
    grip.ariaHidden = 'true';
    row.title.after(grip);
    for (const handle of [grip, row.title]) {
      handle.addEventListener('pointerdown', (event) => {
        if (event.button === 0 && event.isPrimary && (handle === grip || event.pointerType === 'mouse'))
          this.follow(row, event);
      });
    }
    // Or a brisk release counts as a fling, and the next tap does nothing but stop it.
    grip.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), { passive: false });
  }

  private follow(row: Row, start: PointerEvent): void {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const ghost = el('div', { className: 'drag-ghost' }, row.title.textContent);
    const marker = el('div', { className: 'drop-marker' });
    let [pointer, dragging, cancelled, frame, then] = [start, false, false, 0, 0];

    const draw = (now: number): void => {
      this.scrollToward(pointer, Math.min(100, now - (then || now)));
      then = now;
      const target = this.targetAt(pointer, row);
      marker.hidden = !target;
      for (const [side, pixels] of Object.entries(target?.box ?? {})) marker.style.setProperty(side, `${pixels}px`);
      ghost.style.translate = `${pointer.clientX + 14}px ${pointer.clientY - 34}px`;
      frame = requestAnimationFrame(draw);
    };
    const stopDrawing = (): void => {
      cancelAnimationFrame(frame);
      for (const element of [ghost, marker]) element.remove();
      row.element.classList.remove('dragged');
    };
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId !== start.pointerId) return;
      pointer = event;
      if (dragging || Math.abs(event.clientY - start.clientY) < SLOP) return;
      dragging = true;
      row.element.classList.add('dragged');
      document.body.append(marker, ghost);
      // The release then makes no click on the title, and nothing else lights up on the way.
      this.scroller.setPointerCapture(event.pointerId);
      draw(0);
    };
    const onEnd = (event: PointerEvent): void => {
      if (event.pointerId !== start.pointerId) return;
      listening.abort();
      stopDrawing();
      // An edit from the keyboard may have rebuilt the cards meanwhile.
      const drops = dragging && !cancelled && event.type === 'pointerup' && row.element.isConnected;
      const target = drops && this.targetAt(event, row);
      if (target) this.move(row.place, target.gap);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !dragging) return;
      event.stopPropagation();
      cancelled = true;
      stopDrawing();
    };
    addEventListener('pointermove', onMove, options);
    addEventListener('pointerup', onEnd, options);
    addEventListener('pointercancel', onEnd, options);
    addEventListener('keydown', onKey, options);
  }

  private scrollToward({ clientY }: PointerEvent, milliseconds: number): void {
    const { top, bottom } = this.scroller.getBoundingClientRect();
    const push = Math.max(0, clientY - (bottom - EDGE)) - Math.max(0, top + EDGE - clientY);
    // No further than the ends of the list.
    const list = this.rows()[0]?.element.parentElement?.getBoundingClientRect() ?? { top, bottom };
    const [up, down] = [Math.min(0, list.top - top - EDGE), Math.max(0, list.bottom - bottom)];
    this.scroller.scrollTop += clamp(clamp(push / EDGE, -1, 1) * TOP_SPEED * milliseconds, up, down);
  }

  /** The nearest, unless the pointer has left the panel sideways. */
  private targetAt({ clientX, clientY }: PointerEvent, dragged: Row): Target | undefined {
    const { left, top, bottom } = this.scroller.getBoundingClientRect();
    if (clientX < left - EDGE) return undefined;
    const y = clamp(clientY, top, bottom);
    const distance = ({ box }: Target): number => Math.abs(box.top + box.height / 2 - y);
    return this.rows()
      .filter(({ element }) => element.offsetParent !== null)
      .flatMap(targetsAround)
      .filter(({ gap }) => gap.length <= dragged.place.length || !isWithin(gap, dragged.place))
      .sort((a, b) => distance(a) - distance(b))[0];
  }
}

function targetsAround({ place, element, holds }: Row): Target[] {
  const { left, width, top, bottom, height } = element.getBoundingClientRect();
  const targets = [
    { gap: place, box: { left, width, top: top - 4, height: 2 } },
    { gap: shifted(place, 1), box: { left, width, top: bottom + 2, height: 2 } },
  ];
  const inside = element.classList.contains('lil-closed') || holds === 0;
  return holds !== undefined && inside
    ? [...targets, { gap: [...place, holds], box: { left, width, top, height } }]
    : targets;
}
