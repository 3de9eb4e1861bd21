import type { Grid } from '../../terrain/heightfield.ts';

/** Enlarges smooth `values` bilinearly into `target`. On a large grid, a new array would cost more than the arithmetic. */
export function stretchInto(target: Float32Array, values: Float32Array, from: Grid, to: Grid): Float32Array {
  const { width } = to;
  const [stepX, stepY] = [(from.width - 1) / (width - 1), (from.height - 1) / (to.height - 1)];
  let [upper, lower] = [new Float32Array(width), new Float32Array(width)];
  stretchRow(lower, values.subarray(0, from.width), stepX);
  for (let y = 0, row = 0; y < to.height; y++) {
    while (row <= y * stepY && row < from.height - 1) {
      row++;
      [upper, lower] = [lower, upper];
      stretchRow(lower, values.subarray(row * from.width, (row + 1) * from.width), stepX);
    }
    mixRows(target, y * width, upper, lower, y * stepY - row + 1);
  }
  return target;
}

function stretchRow(target: Float32Array, row: Float32Array, step: number): void {
  const last = row.length - 2;
  for (let x = 0; x < target.length; x++) {
    const column = Math.min(last, (x * step) | 0);
    target[x] = row[column] + (row[column + 1] - row[column]) * (x * step - column);
  }
}

function mixRows(target: Float32Array, start: number, upper: Float32Array, lower: Float32Array, share: number): void {
  for (let x = 0; x < upper.length; x++) target[start + x] = upper[x] + (lower[x] - upper[x]) * share;
}
