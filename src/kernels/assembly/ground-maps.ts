// The slopes and the light map of a band of rows: see src/look/ground-maps.ts.
import { bytesOf, pitchOf } from './plane';
import {
  above,
  add,
  all,
  choose,
  columnsFrom,
  div,
  floatsOf,
  linear,
  most,
  mul,
  plus,
  read,
  root,
  square,
  sub,
  times,
  write,
} from './simd';
import { levelOf, texelsOf } from './texels';

/**
 * Finds the rise over run going east and going south, and adds to `hollow` the creases that are too fine for the survey.
 * The band starts at row `top` of the map's `height`, and `heights` has its margins.
 */
export function measureGround(
  heights: usize,
  east: usize,
  south: usize,
  hollow: usize,
  width: i32,
  height: i32,
  top: i32,
  rows: i32,
  spacing: f32,
): void {
  const pitch = pitchOf(width);
  const perTwo: f32 = 0.5 / spacing;
  for (let y = 0; y < rows; y++) {
    const perCrease: f32 = top + y > 0 && top + y < height - 1 ? perTwo / 2 : 0;
    for (let x = 0, i = usize(y) * pitch; x < i32(pitch >> 2); x += 4, i += 16) {
      const here = read(heights + i);
      const toWest = sub(read(heights + i - 4), here);
      const toEast = sub(read(heights + i + 4), here);
      const toNorth = sub(read(heights + i - pitch), here);
      const toSouth = sub(read(heights + i + pitch), here);
      const inside = v128.and(above(columnsFrom(x), all(0)), above(all(f32(width - 1)), columnsFrom(x)));
      const crease = times(add(add(toWest, toEast), add(toNorth, toSouth)), perCrease);
      write(east + i, times(sub(toEast, toWest), perTwo));
      write(south + i, times(sub(toSouth, toNorth), perTwo));
      write(hollow + i, add(read(hollow + i), choose(inside, crease, all(0))));
    }
  }
}

/** `sun` is a byte for each sample, with no margins. `stretch` is the exaggeration of the heights. */
export function mapLight(
  map: usize,
  east: usize,
  south: usize,
  hollow: usize,
  shelter: usize,
  sun: usize,
  width: i32,
  rows: i32,
  stretch: f32,
  perSteep: f32,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0, i = bytesOf(width, y); x < width; x += 4, i += 16) {
      const dx = times(read(east + i), stretch);
      const dy = times(read(south + i), stretch);
      const toByte = div(all(-127), root(plus(add(square(dx), square(dy)), 1)));
      const bytes = v128.load32_zero(sun + y * width + x);
      const sunlit = floatsOf(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes)));
      const hidden = add(times(read(hollow + i), 95), times(read(shelter + i), 110));
      const sky = levelOf(most(linear(hidden, -perSteep, 220.5), all(95)));
      write(
        map + i,
        texelsOf(levelOf(plus(mul(dx, toByte), 128.5)), levelOf(plus(mul(dy, toByte), 128.5)), sunlit, sky),
      );
    }
  }
}
