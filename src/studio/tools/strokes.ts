import type { Stage } from '../../scene/stage.ts';
import type { Place } from '../../scene/world.ts';
import { find } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import type { Painting } from './tool.ts';

/** Turns drags on the view into paintings, whenever `begin` gives one. */
export function onStroke(stage: Stage, begin: () => Painting | undefined): void {
  const view = find('#view');
  let stroke: { painting: Painting; pick(x: number, y: number): Place | undefined } | undefined;
  const extend = ({ clientX, clientY }: PointerEvent): void => {
    const place = stroke?.pick(clientX, clientY);
    if (place) void attempt(() => stroke?.painting.extend(place));
  };
  const end = (how: 'finish' | 'cancel'): void => {
    stroke?.painting[how]();
    stroke = undefined;
  };

  view.addEventListener('pointerdown', (event) => {
    // A second finger means that the first was moving the camera too.
    end('cancel');
    const painting = event.isPrimary && event.button === 0 ? begin() : undefined;
    // It follows the land as it was, or the rising ground would push the brush toward the camera.
    const { world } = stage;
    stroke = painting && { painting, pick: (x, y) => stage.pick(x, y, world) };
    extend(event);
  });
  view.addEventListener('pointermove', extend);
  window.addEventListener('pointerup', () => end('finish'));
  window.addEventListener('pointercancel', () => end('finish'));
}
