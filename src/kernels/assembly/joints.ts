// Rock broken into blocks, each with random numbers of its own.
import {
  above,
  add,
  all,
  choose,
  floatsOf,
  least,
  linear,
  magnitude,
  mix,
  most,
  mul,
  nearestIntegers,
  plus,
  positive,
  sub,
  times,
  within,
} from './simd';

const NEXT_ROW = 0x2c1b3c6d;
const NEXT_BLOCK = 0x3c6ef373;

export function scramble(keys: v128): v128 {
  return i32x4.mul(v128.xor(keys, i32x4.shr_u(keys, 15)), i32x4.splat(0x735a2d97));
}

/** From −1 to 1, out of the bits that follow the first `skipped`. */
export function signedOf(bits: v128, skipped: i32 = 0): v128 {
  return times(floatsOf(i32x4.shl(bits, skipped)), 1 / f32(2147483648.0));
}

export function rowKeys(rows: v128, seed: i32): v128 {
  return i32x4.mul(i32x4.add(nearestIntegers(rows), i32x4.splat(seed)), i32x4.splat(NEXT_ROW));
}

export function blockKeys(rows: v128, blocks: v128): v128 {
  return i32x4.add(rows, i32x4.mul(nearestIntegers(blocks), i32x4.splat(NEXT_BLOCK)));
}

/** From 0 to 1 across the joint in the middle of a cell, which is 1 / `sharpness` wide. */
function acrossJoint(offset: v128, sharpness: f32): v128 {
  return within(linear(offset, sharpness, 0.5 - 0.5 * sharpness), 0, 1);
}

/** A block's top: a level of its own, and a tilt. */
function faceOf(keys: v128, u: v128, v: v128): v128 {
  const bits = scramble(keys);
  return add(signedOf(bits), add(mul(signedOf(bits, 8), u), mul(signedOf(bits, 16), v)));
}

function rowOfBlocks(keys: v128, u: v128, v: v128, sharpness: f32): v128 {
  const bits = scramble(keys);
  const along = add(mul(v, linear(signedOf(bits, 10), 0.3, 0.8)), signedOf(bits));
  const block = f32x4.floor(along);
  const offset = sub(along, block);
  const first = blockKeys(bits, block);
  const next = faceOf(i32x4.add(first, i32x4.splat(NEXT_BLOCK)), u, plus(offset, -1));
  return mix(faceOf(first, u, offset), next, acrossJoint(offset, sharpness));
}

/** The tops of blocks about 1 wide, mostly within ±1. Long joints part the rows, and short ones end against them. */
export function blocksAt(u: v128, v: v128, sharpness: f32, clefts: v128, seed: i32): v128 {
  const row = f32x4.floor(u);
  const offset = sub(u, row);
  const keys = rowKeys(row, seed);
  let tops = all(0);
  // As a loop, the row's code is inlined.
  for (let side = 0, share = sub(all(1), acrossJoint(offset, sharpness)); side < 2; side++) {
    const rowTops = rowOfBlocks(i32x4.add(keys, i32x4.splat(side * NEXT_ROW)), plus(offset, -f32(side)), v, sharpness);
    tops = add(tops, mul(rowTops, share));
    share = sub(all(1), share);
  }
  // Some long joints have opened into clefts.
  const cleft = positive(linear(magnitude(plus(offset, -0.5)), -2.5, 1));
  return sub(tops, mul(mul(cleft, clefts), positive(signedOf(scramble(keys), 20))));
}

/** Flat triangles between random heights within ±1. What is bent by them keeps straight edges and gains corners. */
export function facetsAt(u: v128, v: v128, seed: i32): v128 {
  const skewed = add(u, times(v, 0.5));
  const row = f32x4.floor(skewed);
  const block = f32x4.floor(v);
  const s = sub(skewed, row);
  const t = sub(v, block);
  const keys = blockKeys(rowKeys(row, seed), block);
  const first = signedOf(scramble(keys));
  const middle = signedOf(
    scramble(i32x4.add(keys, choose(above(s, t), i32x4.splat(NEXT_ROW), i32x4.splat(NEXT_BLOCK)))),
  );
  const last = signedOf(scramble(i32x4.add(keys, i32x4.splat(NEXT_ROW + NEXT_BLOCK))));
  return add(mix(first, middle, most(s, t)), mul(sub(last, middle), least(s, t)));
}
