// A recursive filter, which costs the same for any radius. It runs down columns, four at a time.
import { pitchOf } from './plane';
import { add, all, mix, plus, read, sub, times, write } from './simd';

/** Rows are turned into columns this many at a time, so that a sweep has several steps under way at once. */
const STRIP = 32;
/** Adding this and taking it away rounds a fading tail to 0, before it reaches the denormals that are slow to handle. */
const TINY: f32 = 1e-18;

/** Sweeps each column there and back `rounds` times. Each step keeps the share `keep` of the one before. */
export function blurColumns(plane: usize, width: i32, height: i32, keep: f32, rounds: i32): void {
  sweep(plane, usize(width) << 2, pitchOf(width), height, keep, rounds);
}

/** As `blurColumns`. `strip` is room for 32 × (`width` + 3) samples. */
export function blurRows(plane: usize, width: i32, height: i32, keep: f32, rounds: i32, strip: usize): void {
  const pitch = pitchOf(width);
  for (let top = 0; top < height; top += STRIP) {
    const rows = min(STRIP, height - top);
    const first = plane + usize(top) * pitch;
    transpose(first, pitch, strip, 4 * STRIP, width, rows);
    sweep(strip, usize(rows) << 2, 4 * STRIP, width, keep, rounds);
    transpose(strip, 4 * STRIP, first, pitch, rows, width);
  }
}

function sweep(first: usize, bytes: usize, pitch: usize, count: i32, keep: f32, rounds: i32): void {
  const last = first + usize(count - 1) * pitch;
  for (let round = 0; round < rounds; round++) {
    enterThroughMirrors(first, bytes, pitch, count, keep);
    for (let row = first; row < last; row += pitch) follow(row + pitch, row, bytes, keep);
    for (let row = last; row > first; row -= pitch) follow(row - pitch, row, bytes, keep);
  }
}

function follow(row: usize, previous: usize, bytes: usize, keep: f32): void {
  for (let x: usize = 0; x < bytes; x += 16) {
    write(row + x, sub(plus(mix(read(row + x), read(previous + x), all(keep)), TINY), all(TINY)));
  }
}

/** Gives the first row what a sweep would bring that had come through the plane's endless mirror images. */
function enterThroughMirrors(first: usize, bytes: usize, pitch: usize, count: i32, keep: f32): void {
  for (let x: usize = 0; x < bytes; x += 16) {
    const edge = read(first + x);
    let sum = all(0);
    let total: f32 = 0;
    for (let passed = 0, weight: f32 = 1; passed < 2 * count && weight > 1e-6; passed++, weight *= keep) {
      const row = passed < count ? passed : 2 * count - 1 - passed;
      sum = add(sum, times(sub(read(first + usize(row) * pitch + x), edge), weight));
      total += weight;
    }
    write(first + x, add(edge, times(sum, keep / total)));
  }
}

/** In blocks of 4 × 4, so it may run three samples past either end. */
function transpose(from: usize, fromPitch: usize, to: usize, toPitch: usize, width: i32, height: i32): void {
  for (let y: usize = 0; y < usize(height); y += 4) {
    for (let x: usize = 0; x < usize(width); x += 4) {
      const source = from + y * fromPitch + (x << 2);
      const a = read(source);
      const b = read(source + fromPitch);
      const c = read(source + 2 * fromPitch);
      const d = read(source + 3 * fromPitch);
      const upperWest = f32x4.shuffle(a, b, 0, 4, 1, 5);
      const upperEast = f32x4.shuffle(a, b, 2, 6, 3, 7);
      const lowerWest = f32x4.shuffle(c, d, 0, 4, 1, 5);
      const lowerEast = f32x4.shuffle(c, d, 2, 6, 3, 7);
      const target = to + x * toPitch + (y << 2);
      write(target, f32x4.shuffle(upperWest, lowerWest, 0, 1, 4, 5));
      write(target + toPitch, f32x4.shuffle(upperWest, lowerWest, 2, 3, 6, 7));
      write(target + 2 * toPitch, f32x4.shuffle(upperEast, lowerEast, 0, 1, 4, 5));
      write(target + 3 * toPitch, f32x4.shuffle(upperEast, lowerEast, 2, 3, 6, 7));
    }
  }
}
