// How streams cut. Slopes are falls per cell, in metres.
import { receiverOf } from './flow';
import { bytesOf, pitchOf } from './plane';
import {
  above,
  add,
  all,
  div,
  ease,
  least,
  length,
  linear,
  most,
  mul,
  plus,
  positive,
  read,
  root,
  smoothstep,
  square,
  sub,
  times,
  within,
  write,
} from './simd';

/** How far under the sea the ground is worn like land: 1 down to `sea`, and 0 from `fade` metres below it. */
function drynessOf(heights: v128, sea: f32, fade: f32): v128 {
  return square(ease(within(linear(plus(heights, -sea), 1 / fade, 1), 0, 1)));
}

/**
 * One implicit step of the stream-power law, in which a stream cuts by its slope times the root of its `area` times
 * `rate`, and large rivers faster still by `growth`. `runs` becomes the share of its drop to its receiver that each
 * sample keeps, and `slopes` the largest drop that it may have: that of `talus`, or nearly what it has.
 */
export function valleyPower(
  runs: usize,
  slopes: usize,
  area: usize,
  hardness: usize,
  heights: usize,
  width: i32,
  height: i32,
  rate: f32,
  growth: f32,
  talus: f32,
  stay: f32,
  sea: f32,
  fade: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const hard = read(hardness + i);
    const stream = root(read(area + i));
    const dry = drynessOf(read(heights + i), sea, fade);
    const pull = div(mul(stream, linear(stream, rate * growth, rate)), hard);
    const power = least(pull, linear(dry, 200, 0.08));
    const run = read(runs + i);
    write(runs + i, div(run, add(run, power)));
    write(slopes + i, mul(run, most(times(root(hard), talus), mul(read(slopes + i), linear(dry, stay - 1, 1)))));
  }
}

/** Turns `patches` of noise into the share of the rain that runs off, which is the less on turf, the more `patchiness`. */
export function runoffOf(patches: usize, width: i32, height: i32, patchiness: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(patches + i, div(all(1), square(linear(smoothstep(-0.7, 0.4, read(patches + i)), patchiness, 1))));
  }
}

/**
 * As `valleyPower`, for gullies that cut at most `limit` times their slope. One starts where the root of its runoff
 * passes `head`. Every slope also wears back by `retreat` cells, which sharpens the crests between them.
 */
export function gullyPower(
  runs: usize,
  slopes: usize,
  area: usize,
  heights: usize,
  width: i32,
  height: i32,
  head: f32,
  rate: f32,
  limit: f32,
  gentle: f32,
  retreat: f32,
  sea: f32,
  fade: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const stream = times(positive(sub(root(read(area + i)), all(head))), rate);
    const reach = linear(drynessOf(read(heights + i), sea, fade), 0.75 * limit, 0.25 * limit);
    // A stream on gentle ground cuts deeper than its slope alone would let it, or lowlands would be a blur.
    const boost = plus(div(all(2 * gentle), plus(read(slopes + i), gentle)), 1);
    const power = plus(mul(div(mul(stream, reach), add(stream, reach)), boost), retreat);
    const run = read(runs + i);
    write(runs + i, div(run, add(run, power)));
  }
}

/** Lends the `area` of each river to the samples beside it, as far as it is over `toll`. It reads margins. */
export function widenRivers(wider: usize, area: usize, width: i32, height: i32, toll: f32, share: f32): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const at = area + i;
    const side = most(most(read(at - 4), read(at + 4)), most(read(at - pitch), read(at + pitch)));
    const corner = most(
      most(read(at - pitch - 4), read(at - pitch + 4)),
      most(read(at + pitch - 4), read(at + pitch + 4)),
    );
    write(wider + i, most(read(at), most(linear(side, share, -toll), linear(corner, 0.7 * share, -1.4 * toll))));
  }
}

/** Lowers each sample toward its receiver, which has been lowered already. Unless `drops` is 0, they limit its drop. */
export function incise(heights: usize, keeps: usize, drops: usize, steps: usize, order: usize, orderEnd: usize): void {
  for (let next = orderEnd - 4; next >= order; next -= 4) {
    const i = load<usize>(next);
    const below = v128.load32_zero(heights + receiverOf(steps, i));
    let drop = mul(sub(v128.load32_zero(heights + i), below), v128.load32_zero(keeps + i));
    if (drops !== 0) drop = least(drop, v128.load32_zero(drops + i));
    v128.store32_lane(heights + i, add(below, drop), 0);
  }
}

/** One round of widening the `cuts` into `wider`, toward banks of `bank` times the ground's slope plus `flattest`. It reads margins. */
export function widenCuts(
  wider: usize,
  cuts: usize,
  slopes: usize,
  width: i32,
  height: i32,
  bank: f32,
  flattest: f32,
): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const at = cuts + i;
    const here = read(at);
    const beside = most(read(at - 4), read(at + 4));
    const upright = most(read(at - pitch), read(at + pitch));
    const falling = most(read(at - pitch - 4), read(at + pitch + 4));
    const rising = most(read(at - pitch + 4), read(at + pitch - 4));
    const allowed = linear(read(slopes + i), bank, flattest);
    // Most ground lies beside no cut. The steepness is at most 1.21 times the largest step.
    if (!v128.any_true(above(times(sub(most(most(beside, upright), most(falling, rising)), here), 1.21), allowed))) {
      write(wider + i, here);
      continue;
    }
    const sides = length(positive(sub(beside, here)), positive(sub(upright, here)));
    const corners = length(positive(sub(falling, here)), positive(sub(rising, here)));
    const steepness = add(times(sides, 0.5), times(corners, 0.3536));
    write(wider + i, add(here, times(positive(sub(steepness, allowed)), 0.65)));
  }
}

/** Turns noise into hardness about 1, as far as `variety` says. */
export function hardnessOf(noise: usize, width: i32, height: i32, variety: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(noise + i, square(linear(within(times(read(noise + i), 1.5), -1, 1), 0.5 * variety, 1)));
  }
}
