// The two passes of a separable filter. For each output, `firsts` holds the first input that it takes, and `weights`
// the weights of `taps` inputs from there on. `taps` is a multiple of 4.
import { pitchOf } from './plane';
import { add, all, mul, read, write } from './simd';

/** The filter must go on to a multiple of four outputs. */
export function filterRows(
  from: usize,
  fromWidth: i32,
  to: usize,
  toWidth: i32,
  height: i32,
  firsts: usize,
  weights: usize,
  taps: i32,
): void {
  if (taps === 4) {
    filterRowsByFour(from, pitchOf(fromWidth), to, toWidth, height, firsts, weights);
    return;
  }
  const span = usize(taps) << 2;
  for (let y: usize = 0; y < usize(height); y++) {
    const source = from + y * pitchOf(fromWidth);
    const target = to + y * pitchOf(toWidth);
    for (let x: usize = 0, weight = weights; x < usize(toWidth) << 2; x += 16, weight += 4 * span) {
      let a = all(0);
      let b = a;
      let c = a;
      let d = a;
      for (let k: usize = 0; k < span; k += 16) {
        a = add(a, mul(read(source + k + (load<usize>(firsts + x) << 2)), read(weight + k)));
        b = add(b, mul(read(source + k + (load<usize>(firsts + x, 4) << 2)), read(weight + k + span)));
        c = add(c, mul(read(source + k + (load<usize>(firsts + x, 8) << 2)), read(weight + k + 2 * span)));
        d = add(d, mul(read(source + k + (load<usize>(firsts + x, 12) << 2)), read(weight + k + 3 * span)));
      }
      write(target + x, addPairs(addPairs(a, b), addPairs(c, d)));
    }
  }
}

/** Rows that share one reading of the filter. */
const BLOCK_ROWS = 8;

/** The usual case of four taps, whose weights fit in registers. */
function filterRowsByFour(
  from: usize,
  fromPitch: usize,
  to: usize,
  width: i32,
  height: i32,
  firsts: usize,
  weights: usize,
): void {
  const pitch = pitchOf(width);
  for (let top = 0; top < height; top += BLOCK_ROWS) {
    const end = to + usize(min(top + BLOCK_ROWS, height)) * pitch;
    for (let x: usize = 0; x < usize(width) << 2; x += 16) {
      const a = load<usize>(firsts + x) << 2;
      const b = load<usize>(firsts + x, 4) << 2;
      const c = load<usize>(firsts + x, 8) << 2;
      const d = load<usize>(firsts + x, 12) << 2;
      const ofA = v128.load(weights + 4 * x);
      const ofB = v128.load(weights + 4 * x, 16);
      const ofC = v128.load(weights + 4 * x, 32);
      const ofD = v128.load(weights + 4 * x, 48);
      let source = from + usize(top) * fromPitch;
      for (let target = to + usize(top) * pitch + x; target < end; target += pitch, source += fromPitch) {
        const near = addPairs(mul(read(source + a), ofA), mul(read(source + b), ofB));
        write(target, addPairs(near, addPairs(mul(read(source + c), ofC), mul(read(source + d), ofD))));
      }
    }
  }
}

function addPairs(a: v128, b: v128): v128 {
  return add(f32x4.shuffle(a, b, 0, 2, 4, 6), f32x4.shuffle(a, b, 1, 3, 5, 7));
}

/** `from` holds the `count` rows from `top` on. A tap beyond them has no weight, and reads the last instead. */
export function filterColumns(
  from: usize,
  top: i32,
  count: i32,
  to: usize,
  width: i32,
  height: i32,
  firsts: usize,
  weights: usize,
  taps: i32,
): void {
  const pitch = pitchOf(width);
  for (let y = 0, weight = weights; y < height; y++) {
    const target = to + usize(y) * pitch;
    const first = load<i32>(firsts + (usize(y) << 2)) - top;
    for (let k = first; k < first + taps; k += 4, weight += 16) {
      const a = from + usize(min(k, count - 1)) * pitch;
      const b = from + usize(min(k + 1, count - 1)) * pitch;
      const c = from + usize(min(k + 2, count - 1)) * pitch;
      const d = from + usize(min(k + 3, count - 1)) * pitch;
      const ofA = v128.load32_splat(weight);
      const ofB = v128.load32_splat(weight, 4);
      const ofC = v128.load32_splat(weight, 8);
      const ofD = v128.load32_splat(weight, 12);
      for (let x: usize = 0; x < usize(width) << 2; x += 16) {
        const near = add(mul(read(a + x), ofA), mul(read(b + x), ofB));
        const sum = add(near, add(mul(read(c + x), ofC), mul(read(d + x), ofD)));
        write(target + x, k === first ? sum : add(read(target + x), sum));
      }
    }
  }
}
