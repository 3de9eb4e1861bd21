import { bytesOf } from './plane';
import { add, read, times, within, write } from './simd';

/** Sets `target` to `a` × `ofA` + `b` × `ofB`. It may be either of them. */
export function combine(target: usize, a: usize, ofA: f32, b: usize, ofB: f32, width: i32, height: i32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(target + i, add(times(read(a + i), ofA), times(read(b + i), ofB)));
  }
}

/** Sets `target` to `values` × `factor`, held between `low` and `high`. */
export function scaleWithin(
  target: usize,
  values: usize,
  factor: f32,
  low: f32,
  high: f32,
  width: i32,
  height: i32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(target + i, within(times(read(values + i), factor), low, high));
  }
}
