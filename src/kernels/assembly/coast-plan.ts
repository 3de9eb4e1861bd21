// The broad lines of a coast, on a coarse grid. Lengths are metres, and heights are above the sea.
import { softLeast, softMost } from './patterns';
import { bytesOf } from './plane';
import { add, all, linear, mul, plus, read, smoothstep, square, sub, times, write } from './simd';

/**
 * `near` and `far` come as the share of sea close round each place and widely round it. They leave as how sandy a
 * shore there would be and how open to the waves, from 0 to 1. A high `hinterland` makes for cliffs.
 */
export function judgeShore(
  near: usize,
  far: usize,
  hinterland: usize,
  noise: usize,
  width: i32,
  height: i32,
  beaches: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const bay = add(linear(read(near + i), -1, 0.5), times(read(noise + i), 0.03));
    const inviting = add(bay, linear(smoothstep(0, 26, read(hinterland + i)), -0.11, 0.06 + 0.5 * (beaches - 0.54)));
    write(far + i, smoothstep(0.14, 0.42, add(times(read(far + i), 0.7), times(read(near + i), 0.3))));
    write(near + i, times(smoothstep(-0.045, 0.045, inviting), min<f32>(8 * beaches, 1)));
  }
}

/** Gives `behind` the distance inland from the shore once it has retreated. Bays retreat less than headlands. */
export function retreatShore(
  behind: usize,
  inland: usize,
  sandy: usize,
  open: usize,
  noise: usize,
  width: i32,
  height: i32,
  retreat: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const share = mul(mul(read(open + i), linear(read(sandy + i), -0.4, 1)), linear(read(noise + i), 0.22, 1));
    write(behind + i, sub(read(inland + i), times(share, retreat)));
  }
}

/**
 * Turns `rounded`, which is `behind` blurred, into the distance inland from a beach's waterline. That lies in front of
 * the cliffs where the shore is sandy, but is never carried across an inlet.
 */
export function drawWaterline(rounded: usize, behind: usize, sandy: usize, open: usize, width: i32, height: i32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const swept = softLeast(read(rounded + i), plus(read(behind + i), 30), all(30));
    write(rounded + i, add(swept, linear(mul(read(sandy + i), linear(read(open + i), 0.6, 0.4)), 62, -22)));
  }
}

/** Turns `bed`, the ground blurred, into the shelf's sand, and gives `lift` how far that has raised it. */
export function buildShelf(
  bed: usize,
  lift: usize,
  behind: usize,
  open: usize,
  noise: usize,
  width: i32,
  height: i32,
  shelf: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const out = times(read(behind + i), -1);
    const beyond = softMost(add(out, linear(read(noise + i), 0.15 * shelf, -shelf)), all(0), all(0.4 * shelf));
    const level = sub(linear(out, -0.036, -0.5), times(beyond, 0.12));
    const room = softLeast(softMost(sub(level, read(bed + i)), all(0), all(3)), all(40), all(35));
    const raised = times(mul(room, square(read(open + i))), min<f32>(shelf / 100, 0.85));
    write(lift + i, raised);
    write(bed + i, add(read(bed + i), raised));
  }
}
