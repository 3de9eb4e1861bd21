import type { Grid } from '../terrain/heightfield.ts';

/**
 * Raises `values` in place until nothing falls away by more than `fall` a cell, as if sand were poured on every
 * sample. One sweep from each corner reaches any distance (fast sweeping of the eikonal equation).
 */
export function raiseCones({ width, height }: Grid, values: Float32Array, fall: number): void {
  for (const down of [1, -1]) {
    for (let done = 0; done < height; done++) {
      const row = (down > 0 ? done : height - 1 - done) * width;
      const behind = done > 0 ? -down * width : 0;
      sweepRow(values, row, width, 1, behind, fall);
      sweepRow(values, row + width - 1, width, -1, behind, fall);
    }
  }
}

function sweepRow(
  values: Float32Array,
  start: number,
  count: number,
  step: number,
  behind: number,
  fall: number,
): void {
  const least = fall * Math.SQRT1_2;
  let before = values[start];
  for (let i = start, left = count; left > 0; left--, i += step) {
    const along = before - values[i];
    before = values[i];
    const across = values[i + behind] - before;
    if (along <= least && across <= least) continue;
    const gap = Math.abs(along - across);
    const rise = (along + across + (gap < fall ? -Math.sqrt(2 * fall * fall - gap * gap) : gap - 2 * fall)) / 2;
    before += (rise + Math.abs(rise)) / 2;
    values[i] = before;
  }
}
