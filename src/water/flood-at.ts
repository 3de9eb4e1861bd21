/**
 * The classic flood. Water wets a square, then moves north, south, east and west to each square that is no higher.
 * A square that is wet already, or off the map, is left alone. The ground does not change.
 */
export function floodAt(
  ground: number[][],
  wet: boolean[][],
  row: number,
  column: number,
  onWet?: (row: number, column: number) => void,
): void {
  if (ground[row]?.[column] === undefined || wet[row][column]) return;
  wet[row][column] = true;
  onWet?.(row, column);

  const flowTo = (nextRow: number, nextColumn: number) => {
    if (ground[nextRow]?.[nextColumn] <= ground[row][column]) floodAt(ground, wet, nextRow, nextColumn, onWet);
  };
  flowTo(row - 1, column);
  flowTo(row + 1, column);
  flowTo(row, column + 1);
  flowTo(row, column - 1);
}
