import { pitchOf } from './plane';
import { all, columnsFrom, least, mix, most, nearestIntegers, positive, read, sub, times, write } from './simd';

/** Reads `values` at each sample moved by `reach` cells times `east` and `south`. It reads margins. */
export function warp(
  warped: usize,
  values: usize,
  east: usize,
  south: usize,
  width: i32,
  height: i32,
  reach: f32,
): void {
  const pitch = pitchOf(width);
  for (let y = 0; y < height; y++) {
    // The shift dies away toward the edges, which have nothing beyond them to bring in.
    const fromEdge = all(f32(min(y, height - 1 - y)));
    for (let x = 0, i = usize(y) * pitch; x < width; x += 4, i += 16) {
      const columns = columnsFrom(x);
      const room = positive(least(columns, sub(all(f32(width - 1)), columns)));
      const across = least(room, most(f32x4.neg(room), times(read(east + i), reach)));
      const down = least(fromEdge, most(f32x4.neg(fromEdge), times(read(south + i), reach)));
      const left = f32x4.floor(across);
      const top = f32x4.floor(down);
      const rows = i32x4.mul(nearestIntegers(top), i32x4.splat(i32(pitch)));
      const shifts = i32x4.add(rows, i32x4.shl(nearestIntegers(left), 2));
      const a = values + i + i32x4.extract_lane(shifts, 0);
      const b = values + i + i32x4.extract_lane(shifts, 1) + 4;
      const c = values + i + i32x4.extract_lane(shifts, 2) + 8;
      const d = values + i + i32x4.extract_lane(shifts, 3) + 12;
      const share = sub(across, left);
      const north = between(a, b, c, d, share);
      write(warped + i, mix(north, between(a + pitch, b + pitch, c + pitch, d + pitch, share), sub(down, top)));
    }
  }
}

function between(a: usize, b: usize, c: usize, d: usize, share: v128): v128 {
  const first = v128.load64_lane(b, v128.load64_zero(a), 1);
  const second = v128.load64_lane(d, v128.load64_zero(c), 1);
  return mix(f32x4.shuffle(first, second, 0, 2, 4, 6), f32x4.shuffle(first, second, 1, 3, 5, 7), share);
}
