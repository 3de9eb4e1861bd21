// The lines and the buttons that lie over the view.
import { createElement, type IconNode, Move, MoveHorizontal, MoveVertical, Plus, RotateCw, X } from 'lucide';
import type { Point } from '../../../scene/lens.ts';
import { el, find } from '../../page/dom.ts';
import type { Handle, Trace } from './layout.ts';

export interface Stroke {
  traces: Trace[];
  className: string;
  /** The id of the figure that a press on it takes hold of. */
  figure?: string;
}

const ICONS: Partial<Record<Handle['kind'], IconNode>> = {
  whole: Move,
  extend: Plus,
  remove: X,
  height: MoveVertical,
  heights: MoveVertical,
  size: MoveHorizontal,
  turn: RotateCw,
};

export class Overlay {
  readonly element = el('div', { id: 'handles', role: 'group', ariaLabel: 'Handles on the land' });
  private readonly lines = svg('svg');
  private readonly list = el('div');
  private readonly readout = el('output', { hidden: true });
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor() {
    const view = find('#view');
    this.lines.ariaHidden = 'true';
    this.lines.classList.add('lines');
    this.element.append(this.lines, this.list, this.readout);
    view.after(this.element);
    // The wheel and the other buttons move the camera over a handle too.
    this.element.addEventListener('wheel', (event) => {
      event.preventDefault();
      view.dispatchEvent(new WheelEvent(event.type, event));
    });
    this.element.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) view.dispatchEvent(new PointerEvent(event.type, event));
    });
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  pixelOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** Elements are reused, as a touch ends when the one that it began on is removed. */
  showLines(strokes: Stroke[]): void {
    while (this.lines.children.length < strokes.length) this.lines.append(svg('path'));
    for (const [index, path] of [...this.lines.children].entries()) {
      const { traces = [], className = '', figure = '' } = strokes[index] ?? {};
      path.setAttribute('d', traces.map(pathData).join(''));
      path.setAttribute('class', className);
      path.setAttribute('data-figure', figure);
    }
  }

  /** A handle keeps its button, and so the focus. */
  showHandles(handles: Handle[], classOf: (handle: Handle) => string): void {
    const ids = new Set(handles.map(({ id }) => id));
    for (const [id, button] of this.buttons) {
      if (ids.has(id)) continue;
      this.buttons.delete(id);
      const hadFocus = button === document.activeElement;
      button.remove();
      if (hadFocus) find('#view').focus({ preventScroll: true });
    }
    let previous: HTMLElement | undefined;
    for (const handle of handles) {
      const button = this.buttons.get(handle.id) ?? this.addButton(handle, previous);
      button.className = `handle ${handle.kind} ${classOf(handle)}`;
      button.style.translate = `${handle.at.x}px ${handle.at.y}px`;
      button.ariaLabel = handle.label;
      button.setAttribute('aria-description', handle.reading);
      previous = button;
    }
  }

  showReading(reading?: { text: string; at: Point; isFault?: boolean }): void {
    const { readout, element } = this;
    readout.hidden = !reading;
    if (!reading) return;
    if (readout.textContent !== reading.text) readout.textContent = reading.text;
    readout.classList.toggle('fault', reading.isFault === true);
    // Above the handle, where a finger does not hide it.
    const x = Math.max(Math.min(reading.at.x + 16, element.clientWidth - readout.offsetWidth - 4), 4);
    const y = Math.max(Math.min(reading.at.y - 46, element.clientHeight - 30), 4);
    readout.style.translate = `${x}px ${y}px`;
  }

  focus(id: string): void {
    this.buttons.get(id)?.focus({ preventScroll: true });
  }

  private addButton({ id, kind }: Handle, previous?: HTMLElement): HTMLButtonElement {
    const icon = ICONS[kind];
    const face = el('span', {}, ...(icon ? [createElement(icon, { 'aria-hidden': 'true' })] : []));
    const button = el('button', { type: 'button' }, face);
    button.dataset.handle = id;
    this.buttons.set(id, button);
    if (previous) previous.after(button);
    else this.list.prepend(button);
    return button;
  }
}

function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag): SVGElementTagNameMap[Tag] {
  return document.createElementNS('http://www.w3.org/2000/svg', tag);
}

function pathData(trace: Trace): string {
  return trace
    .map((point, index) => (point ? `${trace[index - 1] ? 'L' : 'M'}${point.x.toFixed(1)} ${point.y.toFixed(1)}` : ''))
    .join('');
}
