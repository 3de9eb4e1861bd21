// Joins a pattern to its own images. One part of the canvas, its home, supplies the whole map. Along the home's border
// each scale of the pattern fades into its image over a few of its own cells (Burt and Adelson's multiresolution spline):
// one wide fade would blur the fine detail, and one narrow fade would leave a step or a crease.
import { blur } from '../../kernels/blur.ts';
import { resample } from '../../kernels/resample.ts';
import { sinTurns } from '../../terrain/exact-math.ts';
import { type Frame, fold, unfold } from './frame.ts';

/** The margin that a join needs round a map that wraps, in sides of the map. */
export const SEAM_MARGIN = 0.25;
/** How far a fade reaches to each side: in cells of its scale, and at most in shorter sides of the map. */
const FADE_CELLS = 3;
const WIDEST_FADE = 0.2;
/** The border wanders, so that no straight line shows. Each wave's count along a side, and its height in shorter sides. */
const WAVES = [
  [2, 0.018],
  [5, 0.011],
  [11, 0.006],
  [23, 0.003],
];

/** How far each sample of the canvas lies inside the home, in longer sides of the map. */
export function depthsInHome(frame: Frame, sides = sidesOf(frame)): Float32Array {
  const { rules, map, left, top, width, height } = frame;
  const { wrap, symmetry } = rules;
  const east = sides.x * (symmetry === 'mirror-x' || symmetry === 'quarter-turn' ? 0.5 : wrap ? 1 : Infinity);
  const south = sides.y * (symmetry && symmetry !== 'mirror-x' ? 0.5 : wrap ? 1 : Infinity);
  const start = wrap ? 0 : -Infinity;
  const wander = (share: number, phase: number): number =>
    Math.min(sides.x, sides.y) * WAVES.reduce((sum, [n, size]) => sum + size * sinTurns(n * (share + phase)), 0);
  const shares = Float64Array.from({ length: width }, (_, x) => (left + x) / (map.width - 1));
  const southward = shares.map((share) => wander(share, 0.03));
  const depths = new Float32Array(width * height);
  for (let y = 0, i = 0; y < height; y++) {
    const share = (top + y) / (map.height - 1);
    const eastward = wander(share, 0.31);
    for (let x = 0; x < width; x++, i++) {
      const u = shares[x] * sides.x + eastward;
      const v = share * sides.y + southward[x];
      depths[i] = Math.min(u - start, east - u, v - start, south - v);
    }
  }
  return depths;
}

/** A fade at the finest scale alone, which keeps values within their range. */
export function crossFade(frame: Frame, values: Float32Array, depths = depthsInHome(frame)): Float32Array {
  return fade(frame, values, depths, reachOf(sidesOf(frame), cellsOf(frame)));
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
  return fade(frame, agreed, depthsInHome(frame, sides), reach);
}

function fade(frame: Frame, values: Float32Array, depths: Float32Array, reach: number): Float32Array {
  const steepness = 1 / (2 * reach);
  return fold(frame, (images, count) => {
    let deepest = -Infinity;
    for (let k = 0; k < count; k++) if (depths[images[k]] > deepest) deepest = depths[images[k]];
    let [sum, weights] = [0, 0];
    for (let k = 0; k < count; k++) {
      const near = 1 - (deepest - depths[images[k]]) * steepness;
      if (near <= 0) continue;
      sum += near * near * values[images[k]];
      weights += near * near;
    }
    return sum / weights;
  });
}

type Sides = { x: number; y: number };

function cellsOf({ map }: Frame): number {
  return Math.max(map.width, map.height) - 1;
}

function sidesOf(frame: Frame): Sides {
  return { x: (frame.map.width - 1) / cellsOf(frame), y: (frame.map.height - 1) / cellsOf(frame) };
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
