import { blurPlane } from '../kernels/blur.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { addTo, filledPlane, type Plane, planeOf, scaleWithin, valuesOf } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { clamp } from '../terrain/exact-math.ts';
import { type Grid, gridWithCells, rangeOf } from '../terrain/heightfield.ts';

/** A summit is the highest ground within this many blocks. */
const REACH = 2;
const MOST_BLOCKS = 64;

/**
 * Stretches each mountain above the ground round it, until its summit is as high as that of the `input`. The lower share
 * `spared` of it stays as it is.
 */
export function keepSummits(
  heights: Plane,
  input: Plane,
  valleySize: number,
  spare: [Plane, Plane],
  spared: number,
): void {
  withScratch(() => {
    const blocks = gridWithCells(
      heights,
      valleySize / 3,
      Math.min(MOST_BLOCKS, Math.max(heights.width, heights.height) - 1),
    );
    const [wanted, actual] = [input, heights].map((plane) => summitsOf(plane, blocks));
    const floors = resamplePlane(heights, blocks);
    blurPlane(addTo(scaleWithin(floors, 1 - spared), planeOf(blocks, actual), spared), 3 * blocks.spacing);
    const levels = valuesOf(floors);
    const soft = 0.05 * Math.max(rangeOf(wanted).max - rangeOf(levels).min, 0.001);
    const gains = wanted.map((summit, i) => {
      const rise = Math.max(actual[i] - levels[i], soft);
      return clamp(((summit - actual[i]) * (rise + soft)) / (rise * rise), -0.7, 2);
    });
    resamplePlane(floors, heights, spare[0]);
    resamplePlane(blurPlane(planeOf(blocks, gains), 0.6 * blocks.spacing), heights, spare[1]);
    kernels().stretchSummits(heights.at, spare[0].at, spare[1].at, heights.width, heights.height, soft);
  });
}

function summitsOf(heights: Plane, blocks: Grid): Float32Array {
  const { width, height } = blocks;
  const highest = filledPlane(blocks, -Infinity);
  kernels().findSummits(highest.at, width, height, heights.at, heights.width, heights.height);
  return highestAlong(highestAlong(valuesOf(highest), width, height), height, width);
}

/** The highest within reach along each row. The result is transposed. */
function highestAlong(tops: Float32Array, width: number, height: number): Float32Array {
  const highest = new Float32Array(tops.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let top = -Infinity;
      for (let k = Math.max(0, x - REACH); k <= x + REACH && k < width; k++) {
        if (tops[y * width + k] > top) top = tops[y * width + k];
      }
      highest[x * height + y] = top;
    }
  }
  return highest;
}
