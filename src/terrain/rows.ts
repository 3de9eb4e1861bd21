/** A band of a grid: the rows from `top` up to, but without, `end`. An array for a band starts at row `top`. */
export interface Rows {
  top: number;
  end: number;
}

export function allRows({ height }: { height: number }): Rows {
  return { top: 0, end: height };
}
