// Where each sample's water goes, and what gathers on the way. A sample is named by its offset in bytes, which is the
// same in every plane of a grid. Its step is the offset from it to its receiver: 0 in a pit or on level ground.
import { bytesOf, pitchOf } from './plane';
import { above, all, choose, div, least, length, most, mul, positive, read, sub, times, write } from './simd';

/** Samples are listed a strip at a time, so that a walk along the list stays in the cache. */
const STRIP_ROWS: usize = 16;

/** From 1 to 2, and unrelated from one sample to the next. */
function chanceAt(i: usize, seed: i32): v128 {
  let bits = i32x4.mul(i32x4.add(i32x4.splat(i32(i) + seed), i32x4(0, 4, 8, 12)), i32x4.splat(0x2c1b3c6d));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x735a2d97));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x21f0aaad));
  return v128.or(i32x4.shr_u(bits, 9), all(1));
}

/** The lowest of the neighbours at ±`a` and ±`b`. */
function lowestOf(at: usize, a: usize, b: usize): v128 {
  return least(least(read(at - a), read(at + a)), least(read(at - b), read(at + b)));
}

function stepTo(at: usize, a: usize, b: usize, height: v128): v128 {
  let step = choose(f32x4.eq(read(at - a), height), i32x4.splat(-i32(a)), i32x4.splat(i32(a)));
  step = choose(f32x4.eq(read(at - b), height), i32x4.splat(-i32(b)), step);
  return choose(f32x4.eq(read(at + b), height), i32x4.splat(i32(b)), step);
}

/**
 * Stochastic routing: the diagonal is taken just so often that a course follows the true slope, and not the nearest of
 * eight bearings. `slopes` gets the fall per cell, and `runs` how many cells the step gains down that slope.
 * A receiver may lie in the margin, which `heights` must have filled.
 */
export function routeFlow(
  heights: usize,
  steps: usize,
  slopes: usize,
  runs: usize,
  width: i32,
  height: i32,
  seed: i32,
): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const at = heights + i;
    const side = lowestOf(at, 4, pitch);
    const corner = lowestOf(at, pitch - 4, pitch + 4);
    const toSide = sub(read(at), side);
    const toCorner = sub(read(at), corner);
    const diagonal = above(toCorner, mul(positive(toSide), chanceAt(i, seed)));
    const drop = choose(diagonal, toCorner, toSide);
    const falls = above(drop, all(0));
    const step = choose(diagonal, stepTo(at, pitch - 4, pitch + 4, corner), stepTo(at, 4, pitch, side));
    const along = most(toSide, times(toCorner, 0.5));
    const slope = length(along, positive(sub(toCorner, along)));
    write(steps + i, v128.and(falls, step));
    write(slopes + i, v128.and(falls, slope));
    write(runs + i, choose(above(v128.and(falls, slope), all(0)), div(drop, slope), all(1)));
  }
}

/**
 * Lists the samples that have a receiver in `order`, each before its receiver, and gives the list's end. `donors` is a
 * plane to work in.
 */
export function orderFlow(steps: usize, donors: usize, order: usize, width: i32, height: i32): usize {
  const pitch = pitchOf(width);
  const end = bytesOf(width, height);
  const row = usize(width) << 2;
  // A byte for each sample. The margins count donors that never come, so they are not listed.
  const counts = donors + pitch;
  memory.fill(counts - (pitch >> 2) - 1, 64, (end >> 2) + (pitch >> 1) + 2);
  for (let first: usize = 0; first < end; first += pitch) memory.fill(counts + (first >> 2), 0, width);
  for (let first: usize = 0; first < end; first += pitch) {
    for (let i = first; i < first + row; i += 4) {
      const count = counts + usize((i32(i) + load<i32>(steps + i)) >> 2);
      store<u8>(count, load<u8>(count) + 1);
    }
  }
  // Each sample is written, but the list grows only if it is ready: a branch here could not be predicted.
  let head = order;
  let tail = order;
  for (let strip: usize = 0; strip < end; strip += STRIP_ROWS * pitch) {
    for (let first = strip, last = min(strip + STRIP_ROWS * pitch, end); first < last; first += pitch) {
      for (let i = first; i < first + row; i += 4) {
        store<usize>(tail, i);
        tail += usize(load<u8>(counts + (i >> 2)) === 0) << 2;
      }
    }
    for (; head < tail; head += 4) {
      const receiver = receiverOf(steps, load<usize>(head));
      const count = counts + usize(i32(receiver) >> 2);
      const left = i32(load<u8>(count));
      // The last donor leaves a count of 1, or a later strip would take the receiver for a source.
      store<u8>(count, left - i32(left !== 1));
      store<usize>(tail, receiver);
      tail += usize(left === 1) << 2;
    }
  }
  return tail;
}

export function receiverOf(steps: usize, i: usize): usize {
  return i + load<usize>(steps + i);
}

/** Adds to each sample of `values` all that lies upstream of it. */
export function accumulateFlow(values: usize, steps: usize, order: usize, orderEnd: usize): void {
  for (let next = order; next < orderEnd; next += 4) {
    const i = load<usize>(next);
    const receiver = values + receiverOf(steps, i);
    store<f32>(receiver, load<f32>(receiver) + load<f32>(values + i));
  }
}
