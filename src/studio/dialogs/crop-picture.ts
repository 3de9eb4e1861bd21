// A picture of the ground, with a box on it for the mouse, a finger or the keyboard.
import type { Crop } from '../../formats/read/options.ts';
import { el, fillCanvas } from '../page/dom.ts';
import { boxBetween, isSameCrop, moved, resized, type Step } from '../state/crop-box.ts';

const EDGES = ['n', 'e', 's', 'w', 'nw', 'ne', 'se', 'sw'];
const ARROWS: Record<string, Step> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Pixels. A press that moves less is a click, and leaves the box alone. */
const SLOP = 5;
const KEY_STEPS = 100;

export class CropPicture {
  private readonly canvas = el('canvas', { role: 'img', ariaLabel: 'Hillshade of the heightmap' });
  private readonly hole = el('div');
  private readonly caption = el('output');
  private readonly outline = el(
    'div',
    { className: 'box', tabIndex: 0, role: 'application', ariaLabel: 'Box. Arrows move it, and with Shift resize it.' },
    ...EDGES.map((edges) => {
      const grip = el('span');
      grip.dataset.edges = edges;
      return grip;
    }),
    this.caption,
  );
  private readonly marks = el('div', { className: 'marks' });
  readonly element = el(
    'div',
    { className: 'crop-picture', hidden: true },
    this.canvas,
    this.marks,
    el('div', { className: 'shade' }, this.hole),
    this.outline,
  );
  private view: Crop = { x: 0, y: 0, width: 2, height: 2 };
  private box = this.view;

  constructor(private readonly onChange: (box: Crop) => void) {
    this.element.addEventListener('pointerdown', (event) => this.press(event));
    this.outline.addEventListener('keydown', (event) => this.key(event));
  }

  /** `view` is the part that the pixels show, and `aspect` its width over its height on the ground. */
  showGround(picture: { pixels: Uint8ClampedArray; width: number; height: number }, view: Crop, aspect: number): void {
    fillCanvas(this.canvas, picture.pixels, picture.width, picture.height);
    this.view = view;
    this.element.style.setProperty('--aspect', String(aspect));
    this.element.hidden = false;
  }

  showBox(box: Crop, caption: string): void {
    this.box = box;
    this.caption.textContent = caption;
    this.outline.classList.toggle('whole', isSameCrop(box, this.view));
    for (const element of [this.outline, this.hole]) this.lay(element, box);
  }

  /** Dots for what has been placed on the ground. */
  showMarks(points: Step[]): void {
    this.marks.replaceChildren(...points.map((point) => this.lay(el('i'), { ...point, width: 1, height: 1 })));
  }

  private lay(element: HTMLElement, { x, y, width, height }: Crop): HTMLElement {
    const { view } = this;
    const across = (cells: number): string => `${(100 * cells) / (view.width - 1)}%`;
    const down = (cells: number): string => `${(100 * cells) / (view.height - 1)}%`;
    Object.assign(element.style, {
      left: across(x - view.x),
      top: down(y - view.y),
      width: across(width - 1),
      height: down(height - 1),
    });
    return element;
  }

  private sampleAt({ clientX, clientY }: PointerEvent): Step {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { view } = this;
    return {
      x: view.x + ((clientX - left) / width) * (view.width - 1),
      y: view.y + ((clientY - top) / height) * (view.height - 1),
    };
  }

  private press(down: PointerEvent): void {
    if (down.button !== 0 || !down.isPrimary) return;
    down.preventDefault();
    this.outline.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    const { box, view, element } = this;
    const { edges } = (down.target as HTMLElement).dataset;
    // A box that fills the picture cannot move, so a drag in it draws a new one.
    const moves = down.target === this.outline && !isSameCrop(box, view);
    const start = this.sampleAt(down);
    let isDrag = false;
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      isDrag ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >= SLOP;
      if (!isDrag) return;
      const at = this.sampleAt(event);
      const by = { x: at.x - start.x, y: at.y - start.y };
      if (edges) this.onChange(resized(box, edges, by, view));
      else this.onChange(moves ? moved(box, by, view) : boxBetween(start, at, view));
    };
    const dragging = new AbortController();
    const { signal } = dragging;
    element.setPointerCapture(down.pointerId);
    element.addEventListener('pointermove', follow, { signal });
    element.addEventListener('lostpointercapture', () => dragging.abort(), { signal });
  }

  private key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { box, view } = this;
    const cells = Math.ceil(Math.max(view.width, view.height) / KEY_STEPS);
    const by = { x: arrow.x * cells, y: arrow.y * cells };
    // The far edges stop short of the near ones, or a held key would turn the box inside out.
    const limited = { x: Math.max(by.x, 2 - box.width), y: Math.max(by.y, 2 - box.height) };
    this.onChange(event.shiftKey ? resized(box, 'se', limited, view) : moved(box, by, view));
  }
}
