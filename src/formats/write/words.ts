import { tidy } from '../../recipe/describe.ts';
import type { Grid, Range } from '../../terrain/heightfield.ts';

export function gridInWords({ width, height, spacing }: Grid): string {
  return `${width} × ${height} samples ${tidy(spacing)} m apart`;
}

export function rangeInWords({ min, max }: Range): string {
  return `${tidy(min)} to ${tidy(max)} m`;
}

/** Three digits, for a figure that nobody has to type. */
export function roughly(value: number): number {
  return Number(value.toPrecision(3));
}
