/** At most seven digits, as people would write the number. A 32-bit float holds no more. */
export function tidy(value: number): number {
  return Number(value.toPrecision(7));
}

/** Three digits, for a figure that nobody has to type. */
export function roughly(value: number): number {
  return Number(value.toPrecision(3));
}
