// The ground with a margin round it, for maps that look about them.

import type { Ground } from '../../formats/write/normals.ts';
import { newPlane, type Plane, samplesOf, strideOf } from '../../kernels/plane.ts';
import { clamp, modulo } from '../../terrain/exact-math.ts';
import type { Size } from '../../terrain/heightfield.ts';

/** `margin` more samples on each side: the next tile, or else the ground turned about the edge, which keeps its slope. */
export function surrounded({ width, height, spacing, heights, wrap }: Ground, margin: number): Plane {
  const plane = newPlane({ width: width + 2 * margin, height: height + 2 * margin, spacing });
  const [samples, stride] = [samplesOf(plane), strideOf(plane.width)];
  /** Fills the margin at both ends of `count` lines, in which the samples are `step` apart. */
  const extend = (first: number, length: number, step: number, count: number): void => {
    for (let out = 0; out < 2 * margin; out++) {
      const index = out < margin ? out - margin : out - margin + length;
      const edge = clamp(index, 0, length - 1);
      const source = wrap ? modulo(index, length - 1) : clamp(2 * edge - index, 0, length - 1);
      for (let at = first; at < first + count; at++) {
        const value = samples[at + source * step];
        samples[at + index * step] = wrap ? value : 2 * samples[at + edge * step] - value;
      }
    }
  };
  for (let y = 0; y < height; y++) {
    const first = (y + margin) * stride + margin;
    samples.set(heights.subarray(y * width, (y + 1) * width), first);
    extend(first, width, 1, 1);
  }
  extend(margin * stride, height, stride, plane.width);
  return plane;
}

/** A copy of the map's own samples, which start `margin` in from the plane's corner. */
export function innerValues(plane: Plane, { width, height }: Size, margin: number): Float32Array {
  const [samples, stride] = [samplesOf(plane), strideOf(plane.width)];
  const values = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (y + margin) * stride + margin;
    values.set(samples.subarray(first, first + width), y * width);
  }
  return values;
}
