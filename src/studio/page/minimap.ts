import type { Surface } from '../../look/surface.ts';
import type { Place } from '../../scene/world.ts';
import { extentOf, valueAt } from '../../terrain/heightfield.ts';
import { find, inMetres } from './dom.ts';

export function drawMap(canvas: HTMLCanvasElement, { minimap, minimapWidth, minimapHeight }: Surface): void {
  canvas.width = minimapWidth;
  canvas.height = minimapHeight;
  canvas.getContext('2d')?.putImageData(new ImageData(minimap as ImageDataArray, minimapWidth, minimapHeight), 0, 0);
}

export function showMinimap(surface: Surface): void {
  drawMap(find('#minimap canvas'), surface);
  find('#minimap').style.setProperty('--aspect', String(surface.width / surface.height));
  find('#minimap figcaption').textContent = `${inMetres(surface.range.min)} to ${inMetres(surface.range.max)}`;
}

export function placeOnMinimap({ offsetX, offsetY }: MouseEvent, surface: Surface): Place {
  const { clientWidth, clientHeight } = find('#minimap canvas');
  const extent = extentOf(surface);
  const [x, y] = [(extent.x * offsetX) / clientWidth, (extent.y * offsetY) / clientHeight];
  return { x, y, height: valueAt(surface, surface.heights, x, y) };
}
