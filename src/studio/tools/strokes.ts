import type { Stage } from '../../scene/stage.ts';
import { find } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { type PickPlace, type Sighting, skipsLand } from './jumps.ts';
import type { Painting } from './tool.ts';

interface Drag {
  painting: Painting;
  pick: PickPlace;
  /** Where the pointer was last over the land, and whether it has left the land since. */
  last?: Sighting;
  strayed?: boolean;
}

/** Turns drags on the view into paintings, whenever `begin` gives one. */
export function onStroke(stage: Stage, begin: () => Painting | undefined): void {
  const view = find('#view');
  let drag: Drag | undefined;
  const extend = ({ clientX, clientY }: PointerEvent): void => {
    if (!drag) return;
    const { painting, pick, last, strayed } = drag;
    const place = pick(clientX, clientY);
    drag.strayed = !place;
    if (!place) return;
    drag.last = { clientX, clientY, place };
    // The way of a pointer that strayed is not the straight one, and has no land under it.
    if (last && skipsLand(last, drag.last, strayed ? () => undefined : pick, painting.width)) painting.lift();
    void attempt(() => painting.extend(place));
  };
  const end = (how: 'finish' | 'cancel'): void => {
    drag?.painting[how]();
    drag = undefined;
  };

  view.addEventListener('pointerdown', (event) => {
    // A second finger means that the first was moving the camera too.
    end('cancel');
    const painting = event.isPrimary && event.button === 0 ? begin() : undefined;
    // It follows the land as it was, or the rising ground would push the brush toward the camera.
    const { world } = stage;
    drag = painting && { painting, pick: (x, y) => stage.pick(x, y, world) };
    extend(event);
  });
  view.addEventListener('pointermove', extend);
  view.addEventListener('pointerleave', () => {
    if (drag) drag.strayed = true;
  });
  window.addEventListener('pointerup', () => end('finish'));
  window.addEventListener('pointercancel', () => end('finish'));
}
