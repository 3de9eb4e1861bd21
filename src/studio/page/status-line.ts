// What lies under the cursor, in the view or on the 2D map, and what the last computation took.
import type { Stage } from '../../scene/stage.ts';
import type { Place } from '../../scene/world.ts';
import { indexAt } from '../../terrain/heightfield.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { find, inMetres } from './dom.ts';
import { placeOnMinimap } from './minimap.ts';

const HINT = 'Drag to orbit · right-drag to pan · scroll to zoom';

export function startStatusLine(feed: TerrainFeed, stage?: Stage): void {
  const showPlace = (place?: Place): void => {
    const surface = feed.shown?.surface;
    if (!place || !surface) {
      find('#cursor').textContent = stage && matchMedia('(pointer: fine)').matches ? HINT : '';
      return;
    }
    const depth = surface.water[indexAt(surface, place.x, place.y)];
    const parts = [`x ${inMetres(place.x)}`, `y ${inMetres(place.y)}`, `height ${inMetres(place.height)}`];
    find('#cursor').textContent = [...parts, ...(depth > 0 ? [`water ${inMetres(depth)} deep`] : [])].join(' · ');
  };

  const [view, map] = [find('#view'), find('#minimap canvas')];
  view.addEventListener('pointermove', (event) => showPlace(stage?.pick(event.clientX, event.clientY)));
  map.addEventListener('pointermove', (event) => showPlace(feed.shown && placeOnMinimap(event, feed.shown.surface)));
  for (const area of [view, map]) area.addEventListener('pointerleave', () => showPlace());
  showPlace();

  feed.subscribe(({ surface, draft, milliseconds, layersRun }) => {
    const done = layersRun === 0 ? 'updated' : `${layersRun} ${layersRun === 1 ? 'layer' : 'layers'} computed`;
    const work = `${done} in ${Math.round(milliseconds)} ms`;
    find('#timing').textContent = `${draft ? 'Draft ' : ''}${surface.width} × ${surface.height} · ${work}`;
  });
}
