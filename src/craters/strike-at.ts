import { DEPTH_PER_POWER } from './classic.ts';

/** The classic crater, on a map whose ground level is 0: 10 × `power` deep, and `rate` shallower with each square. */
export function meteorStrikeAt(map: number[][], row: number, column: number, power: number, rate: number): void {
  // Every step leads away from the centre, so a square is dug once, by a shortest path.
  function dig(r: number, c: number, level: number): void {
    if (level >= 0 || map[r]?.[c] === undefined) return;
    // Deeper ground stays, but does not stop the crater: a wide shallow one passes through a narrow deep one.
    map[r][c] = Math.min(map[r][c], level);
    if (c === column && r <= row) dig(r - 1, c, level + rate);
    if (c === column && r >= row) dig(r + 1, c, level + rate);
    if (c <= column) dig(r, c - 1, level + rate);
    if (c >= column) dig(r, c + 1, level + rate);
  }
  dig(row, column, -DEPTH_PER_POWER * power);
}
