// The ground near a line, which is all that a shape has to touch.
import { kernels, withScratch } from '../../kernels/module.ts';
import { filledPlane, samplesOf, strideOf } from '../../kernels/plane.ts';
import { clamp } from '../../terrain/exact-math.ts';
import type { Grid } from '../../terrain/heightfield.ts';

/** In samples. Its square still fits single precision. */
const FARTHEST = 1e15;

/**
 * Gives `take` the weights round `path` (x and y in turn), a run of one row at a time, with the index of its first sample.
 * They are 1 within `radius`, and fall to 0 over `feather` more.
 */
export function weighNear(
  grid: Grid,
  path: readonly number[],
  { radius, feather }: { radius: number; feather: number },
  take: (weights: Float32Array, start: number) => void,
): void {
  const inSamples = (metres: number): number => clamp(metres / grid.spacing, -FARTHEST, FARTHEST);
  const [line, reach] = [path.map(inSamples), inSamples(radius + feather)];
  const [[left, right], [top, bottom]] = [grid.width, grid.height].map((samples, axis) => {
    const along = line.filter((_, i) => i % 2 === axis);
    const ends = [Math.floor(Math.min(...along) - reach), Math.ceil(Math.max(...along) + reach)];
    return ends.map((end) => clamp(end, 0, samples - 1));
  });
  const [width, height] = [right - left + 1, bottom - top + 1];
  withScratch(() => {
    const plane = filledPlane({ width, height, spacing: grid.spacing }, Infinity);
    for (let to = Math.min(2, line.length - 2); to < line.length; to += 2) {
      const from = Math.max(to - 2, 0);
      const ends = [line[from] - left, line[from + 1] - top, line[to] - left, line[to + 1] - top] as const;
      kernels().lowerToSegment(plane.at, width, height, ...ends, reach);
    }
    kernels().fadeWithDistance(plane.at, width, height, inSamples(radius), reach);
    const [weights, stride] = [samplesOf(plane), strideOf(width)];
    for (let y = 0; y < height; y++)
      take(weights.subarray(y * stride, y * stride + width), (top + y) * grid.width + left);
  });
}
