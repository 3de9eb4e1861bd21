// Gives ravines a sharp brow at any size, though they were cut on a coarser grid.
import { bytesOf } from './plane';
import { most, mul, read, smoothstep, sub, times, write } from './simd';

/** Lessens `cuts` by most of their `mean`, so that they are 0 along the brow of each ravine. They fade out on `slopes` under `steep`. */
export function findBrows(cuts: usize, mean: usize, slopes: usize, width: i32, height: i32, steep: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(
      cuts + i,
      mul(sub(read(cuts + i), times(read(mean + i), 0.8)), smoothstep(0.4 * steep, steep, read(slopes + i))),
    );
  }
}

/** Sinks the ground within the brows. It rises a little between them. */
export function cutFromBrows(ground: usize, cuts: usize, width: i32, height: i32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const cut = read(cuts + i);
    write(ground + i, sub(read(ground + i), most(times(cut, 1.3), times(cut, 0.45))));
  }
}
