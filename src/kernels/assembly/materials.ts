// From the cover maps to the materials' weights. These kernels take runs of `count` samples with no margins, and may
// read and write up to 15 samples past the end.
import {
  add,
  all,
  ease,
  floatsOf,
  least,
  linear,
  most,
  mul,
  nearestIntegers,
  read,
  sub,
  times,
  within,
  write,
} from './simd';

/** One byte of each of four texels, from 0 to 1. */
export function channelOf(texels: v128, channel: i32): v128 {
  return times(floatsOf(v128.and(i32x4.shr_u(texels, channel << 3), i32x4.splat(255))), 1.0 / 255);
}

/** Four bytes, from 0 to 1. */
export function readBytes(at: usize): v128 {
  return times(floatsOf(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(at)))), 1.0 / 255);
}

export function fadeIn(from: f32, to: f32, weights: v128): v128 {
  return ease(within(linear(weights, 1 / (to - from), -from / (to - from)), 0, 1));
}

/** Shares that fade in between two weights. `channel` is −1 for a map of one byte a sample. */
export function shareByEdge(
  shares: usize,
  count: i32,
  map: usize,
  channel: i32,
  from: f32,
  to: f32,
  opacity: f32,
): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const weights = channel < 0 ? readBytes(map + (i >> 2)) : channelOf(read(map + i), channel);
    write(shares + i, times(fadeIn(from, to, weights), opacity));
  }
}

/** Rubble lies round rock, and reaches further in a hollow. */
export function shareRubble(
  shares: usize,
  count: i32,
  coverMap: usize,
  soilMap: usize,
  from: f32,
  to: f32,
  inHollows: f32,
  onset: f32,
  opacity: f32,
): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const rock = channelOf(read(coverMap + i), 0);
    const reach = add(rock, linear(channelOf(read(soilMap + i), 2), inHollows, -0.5 * inHollows));
    write(shares + i, times(mul(fadeIn(from, to, reach), least(times(rock, onset), all(1))), opacity));
  }
}

function tent(before: v128, middle: v128, after: v128): v128 {
  return times(add(add(before, after), add(middle, middle)), 0.25);
}

function downColumns(at: usize, apart: usize): v128 {
  return tent(read(at - apart), read(at), read(at + apart));
}

/**
 * Blurs rows by 1, 2, 1 each way. `sharp` is the row `top` of a map `height` rows high, and has its neighbours round it.
 * Nothing is blurred across the map's border, so borders that were equal stay so.
 */
export function softenShares(shares: usize, sharp: usize, width: i32, rows: i32, top: i32, height: i32): void {
  const rowBytes = usize(width) << 2;
  for (let y = top; y < top + rows; y++, shares += rowBytes, sharp += rowBytes) {
    const apart: usize = y === 0 || y === height - 1 ? 0 : rowBytes;
    for (let i: usize = 0; i < rowBytes; i += 16) {
      const at = sharp + i;
      write(shares + i, tent(downColumns(at - 4, apart), downColumns(at, apart), downColumns(at + 4, apart)));
    }
    v128.store32_lane(shares, downColumns(sharp, apart), 0);
    v128.store32_lane(shares + rowBytes - 4, downColumns(sharp + rowBytes - 4, apart), 0);
  }
}

export function raiseShares(shares: usize, floors: usize, count: i32): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16)
    write(shares + i, most(read(shares + i), read(floors + i)));
}

export function maskShares(shares: usize, count: i32, mask: usize): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    write(shares + i, mul(read(shares + i), readBytes(mask + (i >> 2))));
  }
}

/** Turns shares into weights: each takes that part of what the materials over it have `left`. */
export function takeWeights(shares: usize, left: usize, count: i32): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const weights = mul(read(shares + i), read(left + i));
    write(shares + i, weights);
    write(left + i, sub(read(left + i), weights));
  }
}

/** As `takeWeights`, in 255ths. Rounding what is left, and not each weight, makes the sum exact. */
function takeLevels(shares: usize, left: usize): v128 {
  const before = read(left);
  const after = sub(before, mul(read(shares), before));
  write(left, after);
  return i32x4.sub(nearestIntegers(times(before, 255)), nearestIntegers(times(after, 255)));
}

export function takeBytes(bytes: usize, shares: usize, left: usize, count: i32): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const levels = takeLevels(shares + i, left + i);
    const halves = i16x8.narrow_i32x4_u(levels, levels);
    v128.store32_lane(bytes + (i >> 2), i8x16.narrow_i16x8_u(halves, halves), 0);
  }
}

/** Adds the weights to one channel of `texels`. */
export function takeIntoChannel(texels: usize, channel: i32, shares: usize, left: usize, count: i32): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    write(texels + i, i32x4.add(read(texels + i), i32x4.shl(takeLevels(shares + i, left + i), channel << 3)));
  }
}
