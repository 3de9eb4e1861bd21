import { blur } from '../terrain/blur.ts';
import { cosTurns, lerp, sinTurns } from '../terrain/exact-math.ts';
import { addInto, extentOf, type Grid, gridWithCells } from '../terrain/heightfield.ts';
import { metres, type ValuesOf, whole } from '../terrain/params.ts';
import { Random } from '../terrain/random.ts';
import { resample } from '../terrain/resample.ts';
import { defineLayer } from './define.ts';

const params = {
  count: whole({ min: 0, max: 100_000, default: 400, slider: [0, 2000], help: 'How many faults cross the map.' }),
  firstStep: metres(24, [0, 120], 'Height of the first scarp.'),
  lastStep: metres(6, [0, 60], 'Height of the last scarp; those between shrink evenly.'),
  smoothing: metres(24, [0, 200], 'How far the scarps are softened.'),
};

/** The line through (x, y). The side that its normal points to rises by half the step, and the other sinks as much. */
export interface Fault {
  x: number;
  y: number;
  normalX: number;
  normalY: number;
  step: number;
}

const MAX_SMOOTH_CELLS = 512;

export const faults = defineLayer({
  summary: 'Cuts the land along random straight lines, lifting one side and sinking the other.',
  params,
  apply(land, options, { seed }) {
    // Softened scarps hold no detail finer than the smoothing, so a grid sized to it serves every output size.
    const coarse = gridWithCells(land, options.smoothing / 1.5, MAX_SMOOTH_CELLS);
    const grid = coarse.spacing <= options.smoothing ? coarse : land;
    const offsets = sumFaults(grid, drawFaults(land, options, seed));
    blur(grid, offsets, options.smoothing);
    addInto(land.heights, grid === land ? offsets : resample(offsets, grid, land));
  },
});

export function drawFaults(grid: Grid, { count, firstStep, lastStep }: ValuesOf<typeof params>, seed: number): Fault[] {
  const random = new Random(seed);
  const extent = extentOf(grid);
  return Array.from({ length: count }, (_, index) => {
    const turns = random.next();
    return {
      x: random.next() * extent.x,
      y: random.next() * extent.y,
      normalX: cosTurns(turns) || 1e-12,
      normalY: sinTurns(turns),
      step: lerp(firstStep, lastStep, index / Math.max(1, count - 1)),
    };
  });
}

// A line crosses each row once. Noting its step at the crossing and taking one running sum costs
// faults × rows + cells, where visiting every cell for every fault costs faults × cells.
function sumFaults({ width, height, spacing }: Grid, lines: Fault[]): Float32Array {
  const slants = Float64Array.from(lines, (line) => -line.normalY / line.normalX);
  const starts = Float64Array.from(lines, (line, k) => (line.x - slants[k] * line.y) / spacing + 1);
  const rises = Float64Array.from(lines, (line) => line.step * Math.sign(line.normalX));
  const westOfAll = rises.reduce((sum, rise) => sum - rise / 2, 0);
  const offsets = new Float32Array(width * height);
  const steps = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    noteCrossings(steps, starts, slants, rises, y);
    let sum = westOfAll;
    for (let x = 0; x < width; x++) {
      sum += steps[x];
      offsets[y * width + x] = sum;
    }
  }
  return offsets;
}

function noteCrossings(
  steps: Float64Array,
  starts: Float64Array,
  slants: Float64Array,
  rises: Float64Array,
  y: number,
): void {
  const width = steps.length - 1;
  steps.fill(0);
  for (let k = 0; k < starts.length; k++) {
    const firstEast = starts[k] + slants[k] * y;
    steps[firstEast < 0 ? 0 : firstEast > width ? width : firstEast | 0] += rises[k];
  }
}
