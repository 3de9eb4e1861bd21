import type { Surface } from '../../look/surface.ts';
import type { Place } from '../../scene/world.ts';
import { extentOf, valueAt } from '../../terrain/heightfield.ts';
import { fillCanvas, find, inMetres } from './dom.ts';

export function showMinimap(surface: Surface): void {
  fillCanvas(find('#minimap canvas'), surface.minimap, surface.minimapWidth, surface.minimapHeight);
  find('#minimap').style.setProperty('--aspect', String(surface.width / surface.height));
  find('#minimap figcaption').textContent = `${inMetres(surface.range.min)} to ${inMetres(surface.range.max)}`;
}

export function placeOnMinimap({ offsetX, offsetY }: MouseEvent, surface: Surface): Place {
  const { clientWidth, clientHeight } = find('#minimap canvas');
  const extent = extentOf(surface);
  const [x, y] = [(extent.x * offsetX) / clientWidth, (extent.y * offsetY) / clientHeight];
  return { x, y, height: valueAt(surface, surface.heights, x, y) };
}
