// How high the horizon stands in one direction.
import { pitchOf } from './plane';
import { add, all, div, most, mul, plus, read, root, square, sub, write } from './simd';

/**
 * Adds the sine of the horizon's elevation to `sum`. `ground` is the place of `sum`'s first sample in a wider plane. Each
 * of the `count` probes is an offset in bytes there, and one over its distance. `width` is a multiple of 16.
 */
export function addHorizon(
  sum: usize,
  width: i32,
  height: i32,
  ground: usize,
  groundWidth: i32,
  offsets: usize,
  nearnesses: usize,
  count: i32,
): void {
  for (let y: usize = 0; y < usize(height); y++) {
    const end = sum + y * pitchOf(width) + (usize(width) << 2);
    for (let to = sum + y * pitchOf(width), at = ground + y * pitchOf(groundWidth); to < end; to += 64, at += 64) {
      const heightA = read(at);
      const heightB = v128.load(at, 16);
      const heightC = v128.load(at, 32);
      const heightD = v128.load(at, 48);
      let a = all(-1e9);
      let b = a;
      let c = a;
      let d = a;
      for (let k: usize = 0; k < usize(count) << 2; k += 4) {
        const probe = at + load<usize>(offsets + k);
        const nearness = v128.load32_splat(nearnesses + k);
        a = most(a, mul(sub(read(probe), heightA), nearness));
        b = most(b, mul(sub(v128.load(probe, 16), heightB), nearness));
        c = most(c, mul(sub(v128.load(probe, 32), heightC), nearness));
        d = most(d, mul(sub(v128.load(probe, 48), heightD), nearness));
      }
      addSine(to, a);
      addSine(to + 16, b);
      addSine(to + 32, c);
      addSine(to + 48, d);
    }
  }
}

function addSine(to: usize, tangent: v128): void {
  write(to, add(read(to), div(tangent, root(plus(square(tangent), 1)))));
}
