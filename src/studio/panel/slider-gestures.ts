// Scrolling never edits. lil-gui takes the wheel and every touch, as it cannot tell that the panel around it scrolls.

/** Pixels that a finger must move sideways before it is taken to mean the slider. */
const SLOP = 10;

export interface Slide {
  /** The finger is at this share of the slider's length. */
  move(share: number): void;
  end(): void;
  /** The browser took the gesture for a scroll after all. */
  cancel(): void;
}

/** Keeps the wheel and touches from lil-gui. A tap still reaches it, as a click. */
export function leaveScrollingAlone(widget: HTMLElement): void {
  for (const type of ['wheel', 'touchstart']) {
    widget.addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
  }
  // Browsers themselves step a focused field of this type under the wheel.
  widget.addEventListener('wheel', () => widget.querySelector<HTMLElement>('[type=number]:focus')?.blur(), {
    capture: true,
    passive: true,
  });
}

/** Calls `begin` when a finger moves along the slider. Its `touch-action` leaves upright swipes to the browser. */
export function onSidewaysTouch(slider: HTMLElement, begin: () => Slide): void {
  let start: PointerEvent | undefined;
  let slide: Slide | undefined;
  slider.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'mouse' && !slide) start = event;
  });
  slider.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (pointerId !== start?.pointerId) return;
    if (!slide && Math.abs(clientX - start.clientX) <= Math.max(SLOP, Math.abs(clientY - start.clientY))) return;
    slide ??= begin();
    slider.classList.add('lil-active');
    const { left, width } = slider.getBoundingClientRect();
    slide.move((clientX - left) / width);
  });
  // Or a brisk release counts as a fling, and the next tap does nothing but stop it.
  slider.addEventListener('touchmove', (event) => slide && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  const finish = ({ pointerId, type }: PointerEvent): void => {
    if (pointerId !== start?.pointerId) return;
    slider.classList.remove('lil-active');
    if (type === 'pointerup') slide?.end();
    else slide?.cancel();
    start = slide = undefined;
  };
  slider.addEventListener('pointerup', finish);
  slider.addEventListener('pointercancel', finish);
}
