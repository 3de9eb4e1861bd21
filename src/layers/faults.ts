import { across, metres, type ValuesOf, whole } from '../params/params.ts';
import { clamp, cosTurns, lerp, sinTurns } from '../terrain/exact-math.ts';
import { addInto, extentOf, type Grid, gridWithCells } from '../terrain/heightfield.ts';
import { Random } from '../terrain/random.ts';
import { defineLayer } from './define.ts';

const params = {
  count: whole({ min: 0, max: 100_000, default: 1200, slider: [0, 4000], help: 'How many faults cross the map.' }),
  firstStep: metres(12, [0, 80], 'Height of the first scarp.'),
  lastStep: metres(3, [0, 40], 'Height of the last scarp; those between shrink evenly.'),
  smoothing: across(20, [0, 200], 'How far the scarps are softened.'),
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
const BAND_ROWS = 16;

export const faults = defineLayer({
  summary: 'Cuts the land along random straight lines, lifting one side and sinking the other.',
  params,
  enlarged: ({ count }, times) => ({ count: Math.round(count * times) }),
  apply(land, options, { seed, filters }) {
    // Softened scarps hold no detail finer than the smoothing, so a grid sized to it serves every output size.
    const coarse = gridWithCells(land, options.smoothing / 1.5, MAX_SMOOTH_CELLS);
    const grid = coarse.spacing <= options.smoothing ? coarse : land;
    const offsets = sumFaults(grid, drawFaults(land, options, seed));
    filters.blur(grid, offsets, options.smoothing);
    addInto(land.heights, grid === land ? offsets : filters.resample(offsets, grid, land));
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
export function sumFaults({ width, height, spacing }: Grid, lines: Fault[]): Float32Array {
  const crossings = new Float64Array(3 * lines.length);
  let westOfAll = 0;
  lines.forEach(({ x, y, normalX, normalY, step }, k) => {
    const slope = -normalY / normalX;
    const rise = step * Math.sign(normalX);
    crossings[3 * k] = (x - slope * y) / spacing + 1;
    crossings[3 * k + 1] = slope;
    crossings[3 * k + 2] = rise;
    westOfAll -= rise / 2;
  });
  const offsets = new Float32Array(width * height);
  const steps = new Float64Array((width + 1) * BAND_ROWS);
  for (let top = 0; top < height; top += BAND_ROWS) {
    const west = westOfAll + noteCrossings(steps, crossings, width, top);
    for (let y = top; y < Math.min(top + BAND_ROWS, height); y++) {
      sumRow(steps, (y - top) * (width + 1), offsets, y * width, width, west);
    }
  }
  return offsets;
}

/**
 * Notes the steps in a band of rows, and returns the rise of the lines that pass west of it. `crossings` holds three
 * numbers a line: the first column east of it in row 0, how far that moves each row, and the rise.
 */
function noteCrossings(steps: Float64Array, crossings: Float64Array, width: number, top: number): number {
  steps.fill(0);
  let west = 0;
  for (let k = 0; k < crossings.length; k += 3) {
    const start = crossings[k];
    const slope = crossings[k + 1];
    const rise = crossings[k + 2];
    const first = start + slope * top;
    const last = start + slope * (top + BAND_ROWS - 1);
    if (first > 0 && last > 0 && first < width && last < width) {
      for (let row = 0, at = first; row < steps.length; row += width + 1, at += slope) steps[row + (at | 0)] += rise;
    } else if (first <= 0 && last <= 0) {
      west += rise;
    } else if (first < width || last < width) {
      for (let row = 0, at = first; row < steps.length; row += width + 1, at += slope) {
        steps[row + (clamp(at, 0, width) | 0)] += rise;
      }
    }
  }
  return west;
}

function sumRow(
  steps: Float64Array,
  from: number,
  offsets: Float32Array,
  to: number,
  width: number,
  west: number,
): void {
  for (let x = 0, sum = west; x < width; x++) {
    sum += steps[from + x];
    offsets[to + x] = sum;
  }
}
