// The broad lines of a coast, on a coarse grid. Lengths are metres, and heights are above the sea.
import { softLeast, softMost } from './patterns';
import { bytesOf } from './plane';
import { add, all, linear, magnitude, mul, plus, read, smoothstep, square, sub, times, write } from './simd';

/** Off the shelf, sand fills only hollows that are deeper than this, and hardly any in sheltered water. */
const KEPT_RELIEF: f32 = 4;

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
    const bay = add(linear(read(near + i), -1.4, 0.7), times(read(noise + i), 0.075));
    const inviting = add(bay, linear(smoothstep(0, 16, read(hinterland + i)), -0.1, 0.035 + 0.6 * (beaches - 0.5)));
    write(far + i, smoothstep(0.14, 0.42, add(times(read(far + i), 0.7), times(read(near + i), 0.3))));
    write(near + i, times(smoothstep(-0.045, 0.045, inviting), min<f32>(8 * beaches, 1)));
  }
}

/** Gives `behind` the distance inland from the shore once it has retreated: less in bays, and more where the rock is soft. */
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
    const share = mul(
      mul(read(open + i), linear(read(sandy + i), -0.35, 1)),
      softMost(linear(read(noise + i), 0.6, 1), all(0.1), all(0.5)),
    );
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
    write(rounded + i, add(swept, linear(mul(read(sandy + i), linear(read(open + i), 0.6, 0.4)), 84, -30)));
  }
}

/** Raises `bed`, the sea bed blurred, to a shelf. Sheltered water and deep water keep their depth. */
export function buildShelf(
  bed: usize,
  behind: usize,
  open: usize,
  broad: usize,
  middling: usize,
  width: i32,
  height: i32,
  shelf: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const out = times(read(behind + i), -1);
    const beyond = softMost(add(out, linear(read(broad + i), 0.18 * shelf, -shelf)), all(0), all(0.3 * shelf));
    const gullies = mul(smoothstep(0, 70, beyond), linear(magnitude(read(middling + i)), 3.5, -1.5));
    const level = add(sub(linear(out, -0.034, -1), times(beyond, 0.12)), gullies);
    const buried = add(read(bed + i), linear(smoothstep(0.6, 0, read(open + i)), -30, -KEPT_RELIEF));
    const room = softLeast(softMost(sub(level, buried), all(0), all(3)), all(60), all(50));
    const raised = times(mul(mul(room, square(read(open + i))), smoothstep(0, 30, out)), min<f32>(shelf / 100, 1));
    write(bed + i, add(buried, raised));
  }
}
