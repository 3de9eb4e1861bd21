// Keeps the user's place while the panel changes under the hand. A control is known by the `data-place` and `data-name`
// of what holds it, which outlast a rebuild.
import type GUI from 'lil-gui';

const CONTROLS = 'button, input, select, .lil-slider';

/** Puts the scroll position and the keyboard's focus back after `rebuild` has replaced what `section` holds. */
export function keepingPlace(scroller: HTMLElement, section: HTMLElement, rebuild: () => void): void {
  const { scrollTop } = scroller;
  const focused = section.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
  const wanted = focused ? [focused, ...titlesAround(focused, section)].map(placeOf) : [];
  const wasInView = focused && isInView(focused, scroller);
  rebuild();
  scroller.scrollTop = scrollTop;
  if (!focused) return;
  const controls = [...section.querySelectorAll<HTMLElement>(`:is(${CONTROLS}):enabled`)].filter(isRendered);
  const byPlace = new Map(controls.map((control) => [placeOf(control), control]));
  const heir = wanted.map((place) => byPlace.get(place)).find(Boolean) ?? controls.at(-1);
  heir?.focus({ preventScroll: true });
  if (wasInView) heir?.scrollIntoView({ block: 'nearest' });
}

/** Scrolls so that `element` stays where it is on the screen while `change` resizes what lies above it. */
export function holdingStill(scroller: HTMLElement, element: HTMLElement, change: () => void): void {
  const { top } = element.getBoundingClientRect();
  change();
  const moved = element.getBoundingClientRect().top - top;
  scroller.scrollTop += moved;
}

/** Shows as much of a card or a section as fits, from its title down. */
export function showFromTitle(folder: GUI | undefined): void {
  for (const part of [folder?.domElement, folder?.$title]) part?.scrollIntoView({ block: 'nearest' });
}

/** Drops the second click of a double click when the first has put another control under the pointer. */
export function ignoreStrayClicks(panel: HTMLElement): void {
  let first: string | undefined;
  const guard = (event: MouseEvent): void => {
    const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
    const place = control ? placeOf(control) : undefined;
    if (event.detail <= 1) {
      if (event.type === 'mousedown') first = place;
      // Entries of a list are known by their numbers, which a removal hands on.
    } else if (control && (place !== first || control.dataset.place === 'remove')) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  panel.addEventListener('mousedown', guard, { capture: true });
  panel.addEventListener('click', guard, { capture: true });
}

/**
 * Tells whether a press that left a text field is still on. Leaving the field may be an edit, and a rebuild would take
 * the pressed control away before its click.
 */
export function watchPresses(panel: HTMLElement, afterClick: () => void): () => boolean {
  let pressed = false;
  const release = (): void => {
    pressed = false;
    setTimeout(afterClick);
  };
  const press = ({ button, target }: MouseEvent): void => {
    // A list that drops down may keep the release to itself.
    if (button !== 0 || target instanceof HTMLSelectElement || !panel.querySelector('input:focus')) return;
    pressed = true;
    addEventListener('mouseup', release, { capture: true, once: true });
  };
  panel.addEventListener('mousedown', press, { capture: true });
  return () => pressed;
}

function placeOf(control: HTMLElement): string {
  const steps = [control.dataset.place ?? control.ariaLabel ?? control.tagName];
  for (let holder = control.parentElement; holder; holder = holder.parentElement) {
    const step = holder.dataset.place ?? holder.dataset.name;
    if (step) steps.push(step);
    // A layer is the same in whatever group it is.
    if (holder.classList.contains('layer')) break;
  }
  return steps.join('<');
}

/** Where the focus goes if its control is gone: its folder's title, a neighbour's, and so on outward. */
function titlesAround(element: HTMLElement, section: HTMLElement): HTMLElement[] {
  const folder = element.parentElement?.closest<HTMLElement>('.lil-gui');
  if (!folder || !section.contains(folder)) return [];
  const titles = [folder, folder.nextElementSibling, folder.previousElementSibling].flatMap(
    (each) => each?.querySelector<HTMLElement>(':scope > .lil-title') ?? [],
  );
  return [...titles, ...titlesAround(folder, section)];
}

function isRendered(element: HTMLElement): boolean {
  return element.offsetParent !== null;
}

export function isInView(element: HTMLElement, scroller: HTMLElement): boolean {
  const [inner, outer] = [element, scroller].map((each) => each.getBoundingClientRect());
  const middle = inner.top + inner.height / 2;
  return middle > outer.top && middle < outer.bottom;
}
