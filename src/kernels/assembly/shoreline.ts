import { bytesOf, pitchOf } from './plane';
import { above, add, all, choose, least, most, read, sub, write } from './simd';

/** Sets `shore` to the depth of the water that has dry ground beside it, and to 0 elsewhere. */
export function markShoreWater(shore: usize, water: usize, width: i32, height: i32): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const at = water + i;
    const shallowest = least(least(read(at - 4), read(at + 4)), least(read(at - pitch), read(at + pitch)));
    write(shore + i, choose(above(shallowest, all(0)), all(0), read(at)));
  }
}

/** Replaces `water` by its signed depth: see `signedDepth` in src/look/shore.ts. */
export function signDepths(
  water: usize,
  heights: usize,
  shore: usize,
  width: i32,
  height: i32,
  inland: f32,
  deepest: f32,
): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const near = v128.or(v128.or(anyOfThree(shore + i - pitch), anyOfThree(shore + i)), anyOfThree(shore + i + pitch));
    let dry = all(inland);
    if (v128.any_true(near)) {
      const bank = nearestBank(heights + i, shore + i, pitch);
      dry = choose(above(bank, all(-Infinity)), most(bank, all(-deepest)), dry);
    }
    const depth = read(water + i);
    write(water + i, choose(above(depth, all(0)), least(depth, all(deepest)), dry));
  }
}

function anyOfThree(at: usize): v128 {
  return v128.or(v128.or(read(at - 4), read(at)), read(at + 4));
}

/** Minus the least height above the water of the eight neighbours, or −∞ if they have none. */
function nearestBank(heights: usize, shore: usize, pitch: usize): v128 {
  let nearest = all(-Infinity);
  for (let k = 0; k < 9; k++) {
    const step = usize(k / 3 - 1) * pitch + usize(4 * ((k % 3) - 1));
    const depth = read(shore + step);
    const sunk = add(sub(read(heights + step), read(heights)), depth);
    // A sheet on a slope stands above the dry ground next to it: end it half way there.
    const bank = choose(above(sunk, all(0)), f32x4.neg(depth), sunk);
    nearest = choose(above(depth, all(0)), most(nearest, bank), nearest);
  }
  return nearest;
}
