// Passes over plain arrays. Each may run on to a multiple of four samples.
import { all, most, read, sub } from './simd';

export function areFinite(values: usize, count: i32): bool {
  // A number less itself is 0 in every bit, unless it is NaN or infinite.
  let bits = all(0);
  for (let at = values, end = values + (usize(count) << 2); at < end; at += 16) {
    bits = v128.or(bits, sub(read(at), read(at)));
  }
  return !v128.any_true(bits);
}

/** The greatest of the values times `sign`, which is 1 or −1. */
export function greatestIn(values: usize, count: i32, sign: f32): f32 {
  let greatest = all(-Infinity);
  for (let at = values, end = values + (usize(count) << 2); at < end; at += 16) {
    greatest = most(greatest, f32x4.mul(read(at), all(sign)));
  }
  greatest = most(greatest, f32x4.shuffle(greatest, greatest, 2, 3, 0, 1));
  return max(f32x4.extract_lane(greatest, 0), f32x4.extract_lane(greatest, 1));
}

/** Raises `depths` to that of water at `level` over `heights`. */
export function floodTo(depths: usize, heights: usize, count: i32, level: f64): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 8) {
    const depth = f64x2.sub(f64x2.splat(level), f64x2.promote_low_f32x4(v128.load64_zero(heights + i)));
    v128.store64_lane(depths + i, most(v128.load64_zero(depths + i), f32x4.demote_f64x2_zero(depth)), 0);
  }
}

/** `powerCurve` of terrain/exact-math.ts, for two shares at once. */
function curveAt(table: usize, steps: f64, shares: v128): v128 {
  const at = f64x2.mul(f64x2.sqrt(f64x2.sqrt(shares)), f64x2.splat(steps));
  const whole = i32x4.trunc_sat_f64x2_s_zero(at);
  const first = read(table + (usize(i32x4.extract_lane(whole, 0)) << 3));
  const second = read(table + (usize(i32x4.extract_lane(whole, 1)) << 3));
  const below = f64x2.shuffle(first, second, 0, 2);
  const rise = f64x2.sub(f64x2.shuffle(first, second, 1, 3), below);
  return f64x2.add(below, f64x2.mul(rise, f64x2.sub(at, f64x2.convert_low_i32x4_s(whole))));
}

/**
 * Maps the `span` above `from` onto the `rise` above `to`, through the curve in `table` unless that is 0. It works in
 * doubles, on which version 1's bytes depend.
 */
export function remapValues(
  values: usize,
  count: i32,
  from: f64,
  span: f64,
  to: f64,
  rise: f64,
  table: usize,
  steps: f64,
): void {
  for (let at = values, end = values + (usize(count) << 2); at < end; at += 8) {
    const above = f64x2.sub(f64x2.promote_low_f32x4(v128.load64_zero(at)), f64x2.splat(from));
    let shares = f64x2.pmin(f64x2.pmax(f64x2.div(above, f64x2.splat(span)), f64x2.splat(0)), f64x2.splat(1));
    if (table !== 0) shares = curveAt(table, steps, shares);
    const mapped = f64x2.add(f64x2.splat(to), f64x2.mul(f64x2.splat(rise), shares));
    v128.store64_lane(at, f32x4.demote_f64x2_zero(mapped), 0);
  }
}
