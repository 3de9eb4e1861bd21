/** How far a press may stray, in CSS pixels, and still be a click. Fingers stray further than a mouse. */
const SLACK = { mouse: 4, other: 10 };

export function hasStrayed(pressed: PointerEvent, { clientX, clientY, pointerType }: PointerEvent): boolean {
  const slack = pointerType === 'mouse' ? SLACK.mouse : SLACK.other;
  return Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > slack;
}

/** Hears clicks and taps but not drags, which the browser also ends with a `click`, nor gestures of two fingers. */
export function onTrueClick(element: HTMLElement, listener: (event: PointerEvent) => void): void {
  let pressed: PointerEvent | undefined;
  element.addEventListener('pointerdown', (event) => {
    pressed = event.isPrimary && event.button === 0 ? event : undefined;
  });
  element.addEventListener('pointermove', (event) => {
    if (pressed && hasStrayed(pressed, event)) pressed = undefined;
  });
  element.addEventListener('pointerup', (event) => {
    if (pressed) listener(event);
    pressed = undefined;
  });
}
