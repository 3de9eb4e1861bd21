import type { Surface } from '../../look/surface.ts';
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
