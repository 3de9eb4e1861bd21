// Maps are planes whose samples are four bytes: red, green, blue and alpha.
import { linear, nearestIntegers, within } from './simd';

/** The whole part of each level, held to 0…255. */
export function levelOf(levels: v128): v128 {
  return f32x4.floor(within(levels, 0, 255));
}

/** The level of a weight from −0.5 to 0.5. */
export function weightLevel(weights: v128): v128 {
  return levelOf(linear(weights, 255, 128));
}

/** Four texels from whole levels. */
export function texelsOf(red: v128, green: v128, blue: v128, alpha: v128): v128 {
  return v128.or(v128.or(byteAt(red, 0), byteAt(green, 8)), v128.or(byteAt(blue, 16), byteAt(alpha, 24)));
}

function byteAt(levels: v128, shift: i32): v128 {
  return i32x4.shl(nearestIntegers(levels), shift);
}
