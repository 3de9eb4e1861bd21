import { tidy } from '../../terrain/digits.ts';
import type { Grid, Range } from '../../terrain/heightfield.ts';

export function gridInWords({ width, height, spacing }: Grid): string {
  return `${width} × ${height} samples ${tidy(spacing)} m apart`;
}

export function rangeInWords({ min, max }: Range): string {
  return `${tidy(min)} to ${tidy(max)} m`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
