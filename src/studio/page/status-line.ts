// What lies under the cursor, in the view or on the 2D map, and what the last computation took.
import type { Stage } from '../../scene/stage.ts';
import { extentOf, indexAt, valueAt } from '../../terrain/heightfield.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { find, inMetres } from './dom.ts';

const HINT = 'Drag to orbit · right-drag to pan · scroll to zoom';

export function startStatusLine(feed: TerrainFeed, stage?: Stage): void {
  const showPlace = (place?: { x: number; y: number }): void => {
    const surface = feed.shown?.surface;
    if (!place || !surface) {
      find('#cursor').textContent = stage && matchMedia('(pointer: fine)').matches ? HINT : '';
      return;
    }
    const height = valueAt(surface, surface.heights, place.x, place.y);
    const depth = surface.water[indexAt(surface, place.x, place.y)];
    const parts = [`x ${inMetres(place.x)}`, `y ${inMetres(place.y)}`, `height ${inMetres(height)}`];
    find('#cursor').textContent = [...parts, ...(depth > 0 ? [`water ${inMetres(depth)} deep`] : [])].join(' · ');
  };

  const [view, map] = [find('#view'), find('#minimap canvas')];
  view.addEventListener('pointermove', (event) => showPlace(stage?.pick(event.clientX, event.clientY)));
  map.addEventListener('pointermove', ({ offsetX, offsetY }) => {
    if (!feed.shown) return;
    const { x, y } = extentOf(feed.shown.surface);
    showPlace({ x: (x * offsetX) / map.clientWidth, y: (y * offsetY) / map.clientHeight });
  });
  for (const area of [view, map]) area.addEventListener('mouseleave', () => showPlace());
  showPlace();

  feed.subscribe(({ surface, draft, milliseconds, layersRun }) => {
    const work = `${layersRun} ${layersRun === 1 ? 'layer' : 'layers'} computed in ${Math.round(milliseconds)} ms`;
    find('#timing').textContent = `${draft ? 'Draft ' : ''}${surface.width} × ${surface.height} · ${work}`;
  });
}
