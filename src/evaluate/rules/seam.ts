// Joins a pattern to its own images. One part of the canvas, its home, supplies the whole map. Along the home's border
// each scale of the pattern fades into its image over a few of its own cells (Burt and Adelson's multiresolution spline):
// one wide fade would blur the fine detail, and one narrow fade would leave a step or a crease.
import { blur } from '../../kernels/blur.ts';
import { resample } from '../../kernels/resample.ts';
import { type Frame, unfold } from './frame.ts';
import { cellsOf, fade, type Sides, sidesOf } from './home.ts';

/** The margin that a join needs round a map that wraps, in sides of the map. */
export const SEAM_MARGIN = 0.25;
/** How far a fade reaches to each side: in cells of its scale, and at most in shorter sides of the map. */
const FADE_CELLS = 3;
const WIDEST_FADE = 0.2;

/** A fade at the finest scale alone, which keeps values within their range. */
export function crossFade(frame: Frame, values: Float32Array): Float32Array {
  return fade(frame, values, sidesOf(frame), reachOf(sidesOf(frame), cellsOf(frame)));
}

/** A fade at every scale. */
export function join(frame: Frame, values: Float32Array, sides = sidesOf(frame), cells = cellsOf(frame)): Float32Array {
  const reach = reachOf(sides, cells);
  let agreed = values;
  if (reach < reachOf(sides, 0)) {
    // Powers of two, so that every size has the same broad scales.
    let fewer = 1;
    while (2.8 * fewer < cells) fewer *= 2;
    const coarse = coarsened(frame, sides, fewer);
    const broad = resample(values, frame, coarse);
    const shift = unfold(coarse, join(coarse, broad, sides, fewer));
    for (let i = 0; i < shift.length; i++) shift[i] -= broad[i];
    agreed = resample(shift, coarse, frame);
    // Bicubic enlarging bends sharply at the samples that all scales share, which would show as a straight line.
    blur({ width: frame.width, height: frame.height, spacing: 1 }, agreed, 1);
    for (let i = 0; i < agreed.length; i++) agreed[i] += values[i];
  }
  return fade(frame, agreed, sides, reach);
}

function reachOf(sides: Sides, cells: number): number {
  return Math.min(FADE_CELLS / cells, WIDEST_FADE * Math.min(sides.x, sides.y));
}

/** The same canvas with about `cells` along the map's longer side: as many as put the map's edges nearest to samples. */
function coarsened(frame: Frame, sides: Sides, cells: number): Frame {
  const along = (side: number, margin: number): [number, number] => {
    const wanted = Math.max(4, Math.round(side * cells));
    const misfit = (count: number): number => Math.abs(count * margin - Math.round(count * margin));
    let best = wanted;
    for (let step = 1; step <= wanted / 6; step++) {
      for (const count of [wanted + step, wanted - step]) if (misfit(count) < misfit(best) - 0.02) best = count;
    }
    return [best, Math.round(best * margin)];
  };
  const [across, west] = along(sides.x, -frame.left / (frame.map.width - 1));
  const [down, north] = along(sides.y, -frame.top / (frame.map.height - 1));
  const map = { width: across + 1, height: down + 1, spacing: 1 };
  return { ...frame, map, left: -west, top: -north, width: map.width + 2 * west, height: map.height + 2 * north };
}
