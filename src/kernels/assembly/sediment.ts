import { receiverOf } from './flow';
import { bytesOf, pitchOf } from './plane';
import { add, least, most, mul, positive, read, smoothstep, sub, times, write } from './simd';

/**
 * Carries each sample's `load` downstream, and leaves in it what is dropped there. A stream drops the more, the further
 * its slope is under `steep`, and the smaller its area is than `large`.
 */
export function dropLoad(
  loads: usize,
  slopes: usize,
  area: usize,
  steps: usize,
  order: usize,
  orderEnd: usize,
  steep: f32,
  rate: f32,
  large: f32,
): void {
  for (let next = order; next < orderEnd; next += 4) {
    const i = load<usize>(next);
    const size: f32 = 1 + sqrt(load<f32>(area + i) / large);
    const slack = max<f32>(0, 1 - (load<f32>(slopes + i) * size) / steep);
    const dropped = load<f32>(loads + i) * min<f32>(1, (rate * slack * slack) / size);
    const receiver = loads + receiverOf(steps, i);
    store<f32>(receiver, load<f32>(receiver) + load<f32>(loads + i) - dropped);
    store<f32>(loads + i, dropped);
  }
}

/** What flows from one sample to another: a share of the fall between their surfaces, but no more than it has. */
function creep(surface: v128, depth: v128, otherRock: v128, otherDepth: v128, share: f32): v128 {
  const flux = sub(surface, add(otherRock, otherDepth));
  return times(most(least(flux, depth), f32x4.neg(otherDepth)), share);
}

/** One round of loose `depths` creeping downhill over the `rock`, into `moved`. It reads the margins of both. */
export function spreadSediment(moved: usize, depths: usize, rock: usize, width: i32, height: i32): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const depth = read(depths + i);
    const surface = add(read(rock + i), depth);
    const west = creep(surface, depth, read(rock + i - 4), read(depths + i - 4), 0.22);
    const east = creep(surface, depth, read(rock + i + 4), read(depths + i + 4), 0.22);
    const north = creep(surface, depth, read(rock + i - pitch), read(depths + i - pitch), 0.22);
    const south = creep(surface, depth, read(rock + i + pitch), read(depths + i + pitch), 0.22);
    write(moved + i, positive(sub(depth, add(add(west, east), add(north, south)))));
  }
}

/** Turns `depths` into how far they cover the rock: fully from `deep` metres, but not on `slopes` as steep as `steep`. */
export function coverOf(depths: usize, slopes: usize, width: i32, height: i32, deep: f32, steep: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(depths + i, mul(smoothstep(0, deep, read(depths + i)), smoothstep(steep, 0.4 * steep, read(slopes + i))));
  }
}
