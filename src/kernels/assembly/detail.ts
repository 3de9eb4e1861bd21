// Holds added detail to what the ground's own roughness foretells.
import { bytesOf } from './plane';
import { add, div, length, magnitude, mul, plus, read, root, smoothstep, sub, times, write } from './simd';

/** Leaves in `blurred` how far it lies from `values`. */
export function distanceFrom(blurred: usize, values: usize, width: i32, height: i32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(blurred + i, magnitude(sub(read(values + i), read(blurred + i))));
  }
}

/**
 * Scales `change`, whose size is `found`, down to at most `factor` times `wanted`. All but its `broad` part is scaled
 * less, so that shallow gullies keep crisp edges.
 */
export function temper(
  change: usize,
  broad: usize,
  wanted: usize,
  found: usize,
  width: i32,
  height: i32,
  factor: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const room = times(read(wanted + i), factor);
    const gain = div(room, plus(length(room, read(found + i)), 1e-9));
    const fine = sub(read(change + i), read(broad + i));
    write(change + i, add(mul(read(broad + i), gain), mul(fine, root(gain))));
  }
}

/** Adds `change` to `ground`, except where its `slopes` are well under `gentle`: a survey's lakes and sea stay level. */
export function addOffFlats(ground: usize, change: usize, slopes: usize, width: i32, height: i32, gentle: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(ground + i, add(read(ground + i), mul(read(change + i), smoothstep(0.1 * gentle, gentle, read(slopes + i)))));
  }
}
