// The cuttings and embankments beside a road. See earthworks/banks.ts.
import {
  above,
  all,
  columnsFrom,
  least,
  length,
  linear,
  magnitude,
  most,
  plus,
  positive,
  read,
  sub,
  times,
  within,
  write,
} from './simd';

let heights: usize = 0;
let cuts: usize = 0;
let fills: usize = 0;
let columns = 0;
let rows = 0;
let radius: f32 = 0;
let bank: f32 = 0;
let closing: f32 = 0;

/** The three arrays have no margins, and 16 bytes to spare. Lengths are in samples, and slopes in metres a sample. */
export function beginBanks(
  ground: usize,
  cut: usize,
  fill: usize,
  width: i32,
  height: i32,
  bed: f32,
  slope: f32,
  leastClosing: f32,
): void {
  heights = ground;
  cuts = cut;
  fills = fill;
  columns = width;
  rows = height;
  radius = bed;
  bank = slope;
  closing = leastClosing;
  memory.fill(cut, 0, usize(width * height) << 2);
  memory.fill(fill, 0, usize(width * height) << 2);
}

/** Deepens the cuts and fills to what one stretch needs, whose bed lies at most `depth` off the ground. */
export function bankStretch(x: f32, y: f32, dx: f32, dy: f32, level: f32, rise: f32, depth: f32): void {
  const reach = radius + depth / closing;
  const perSquare: f32 = dx * dx + dy * dy > 0 ? 1 / (dx * dx + dy * dy) : 0;
  const west = max(i32(x + min<f32>(dx, 0) - reach), 0);
  const east = min(i32(x + max<f32>(dx, 0) + reach), columns - 1);
  const south = min(i32(y + max<f32>(dy, 0) + reach), rows - 1);
  for (let row = max(i32(y + min<f32>(dy, 0) - reach), 0); row <= south; row++) {
    const down = f32(row) - y;
    for (let column = west; column <= east; column += 4) {
      const at = usize(row * columns + column) << 2;
      const lanes = columnsFrom(column);
      const across = plus(lanes, -x);
      const t = within(times(linear(across, dx, down * dy), perSquare), 0, 1);
      const distance = length(sub(across, times(t, dx)), linear(t, -dy, down));
      const out = positive(plus(distance, -radius));
      const excess = sub(read(heights + at), linear(t, rise, level));
      const needed = least(sub(magnitude(excess), times(out, bank)), linear(out, -closing, depth));
      const change = v128.and(needed, above(all(f32(columns)), lanes));
      const isCut = above(excess, all(0));
      write(cuts + at, most(read(cuts + at), v128.and(change, isCut)));
      write(fills + at, most(read(fills + at), v128.andnot(change, isCut)));
    }
  }
}

/** Moves each change that is not 0 to the front of the cuts, and its sample to that of the fills. Gives their number. */
export function listBanks(first: i32): i32 {
  let end: usize = 0;
  for (let i = 0; i < columns * rows; i++) {
    const change = load<f32>(fills + (usize(i) << 2)) - load<f32>(cuts + (usize(i) << 2));
    if (change === 0) continue;
    store<f32>(cuts + end, change);
    store<i32>(fills + end, first + i);
    end += 4;
  }
  return i32(end >> 2);
}
