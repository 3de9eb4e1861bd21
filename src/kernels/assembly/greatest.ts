import { pitchOf } from './plane';
import { above, all, choose, columnsFrom, most, read, times } from './simd';

/** The greatest sample of a plane times `sign`, which is 1 or −1. */
export function greatestOf(plane: usize, width: i32, height: i32, sign: f32): f32 {
  let greatest = all(-Infinity);
  for (let y = 0, row = plane; y < height; y++, row += pitchOf(width)) {
    let ofRow = all(-Infinity);
    let x = 0;
    for (; x + 4 <= width; x += 4) ofRow = most(ofRow, times(read(row + 4 * x), sign));
    const rest = most(ofRow, times(read(row + 4 * x), sign));
    greatest = most(greatest, choose(above(all(f32(width)), columnsFrom(x)), rest, ofRow));
  }
  greatest = most(greatest, f32x4.shuffle(greatest, greatest, 2, 3, 0, 1));
  return max(f32x4.extract_lane(greatest, 0), f32x4.extract_lane(greatest, 1));
}
