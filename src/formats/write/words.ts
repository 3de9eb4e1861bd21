import { tidy } from '../../terrain/digits.ts';
import type { Grid, Range } from '../../terrain/heightfield.ts';

export function gridInWords({ width, height, spacing }: Grid): string {
  return `${width} × ${height} samples ${tidy(spacing)} m apart`;
}

export function rangeInWords({ min, max }: Range, unit = 'm'): string {
  return `${tidy(min)} to ${amountInWords(max, unit)}`;
}

export function amountInWords(amount: number, unit: string): string {
  return `${tidy(amount)}${unit === '' || unit === '°' ? '' : ' '}${unit}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
