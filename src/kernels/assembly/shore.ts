// How far each sample lies from the shore, and what the shore is like there.
import { bytesOf, pitchOf } from './plane';
import {
  above,
  add,
  all,
  choose,
  columnsFrom,
  div,
  least,
  length,
  linear,
  mul,
  plus,
  read,
  square,
  sub,
  times,
  within,
  write,
} from './simd';

/** In cells: further than any shore. */
const FAR: f32 = 1e4;

/** Sets `sea` to the share of each sample's cell that is below 0. `ground` needs margins. */
export function markSea(sea: usize, ground: usize, width: i32, height: i32): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const at = ground + i;
    const fall = length(sub(read(at + 4), read(at - 4)), sub(read(at + pitch), read(at - pitch)));
    write(sea + i, within(linear(div(read(at), plus(fall, 1e-6)), -1, 0.5), 0, 1));
  }
}

/**
 * Gives `east` and `south` the way in cells from each sample to the nearest point where `ground` crosses 0, and
 * `inland` its length in metres, which is negative at sea. Each sample takes over its neighbours' points when they are
 * nearer than its own (Danielsson's method). `ground` needs margins.
 */
export function findShore(
  inland: usize,
  east: usize,
  south: usize,
  ground: usize,
  width: i32,
  height: i32,
  spacing: f32,
): void {
  const pitch = pitchOf(width);
  const end = bytesOf(width, height);
  for (let i: usize = 0; i < end; i += 16) {
    const at = ground + i;
    const here = read(at);
    const crossing = least(
      least(mul(here, read(at - 4)), mul(here, read(at + 4))),
      least(mul(here, read(at - pitch)), mul(here, read(at + pitch))),
    );
    const eastward = times(sub(read(at + 4), read(at - 4)), 0.5);
    const southward = times(sub(read(at + pitch), read(at - pitch)), 0.5);
    const steps = div(here, linear(add(square(eastward), square(southward)), -1, -1e-12));
    const onShore = f32x4.le(crossing, all(0));
    write(east + i, choose(onShore, within(mul(steps, eastward), -1, 1), all(FAR)));
    write(south + i, choose(onShore, within(mul(steps, southward), -1, 1), all(FAR)));
  }
  for (let row: usize = 0; row < end; row += pitch) sweepRow(east + row, south + row, row > 0 ? -1 : 0, width);
  for (let y = height - 2; y >= 0; y--) sweepRow(east + usize(y) * pitch, south + usize(y) * pitch, 1, width);
  for (let i: usize = 0; i < end; i += 16) {
    const distance = times(length(read(east + i), read(south + i)), spacing);
    write(inland + i, choose(above(all(0), read(ground + i)), f32x4.neg(distance), distance));
  }
}

/** Offers a row the points of the row that is `down` from it, and then passes them along itself both ways. */
function sweepRow(east: usize, south: usize, down: i32, width: i32): void {
  const end = usize(width) << 2;
  const other = usize(down * i32(pitchOf(width)));
  for (let x: usize = 0; x < end; x += 16) {
    const a = read(east + x + other);
    const b = plus(read(south + x + other), f32(down));
    const nearer = above(add(square(read(east + x)), square(read(south + x))), add(square(a), square(b)));
    write(east + x, choose(nearer, a, read(east + x)));
    write(south + x, choose(nearer, b, read(south + x)));
  }
  for (let x: usize = 4; x < end; x += 4) offer(east + x, south + x, -1);
  for (let x = end - 4; x > 0; x -= 4) offer(east + x - 4, south + x - 4, 1);
}

function offer(east: usize, south: usize, step: i32): void {
  const a: f32 = load<f32>(east + usize(4 * step)) + f32(step);
  const b = load<f32>(south + usize(4 * step));
  if (a * a + b * b < load<f32>(east) * load<f32>(east) + load<f32>(south) * load<f32>(south)) {
    store<f32>(east, a);
    store<f32>(south, b);
  }
}

/** Sets `target` to what `values` holds at each sample's nearest shore. */
export function takeFromShore(target: usize, values: usize, east: usize, south: usize, width: i32, height: i32): void {
  const pitch = pitchOf(width);
  for (let row = 0; row < height; row++) {
    for (let column = 0, i = usize(row) * pitch; column < width; column += 4, i += 16) {
      const x = indexWithin(add(columnsFrom(column), read(east + i)), width);
      const y = indexWithin(plus(read(south + i), f32(row)), height);
      const from = i32x4.add(i32x4.mul(y, i32x4.splat(i32(pitch))), i32x4.shl(x, 2));
      store<f32>(target + i, load<f32>(values + i32x4.extract_lane(from, 0)));
      store<f32>(target + i, load<f32>(values + i32x4.extract_lane(from, 1)), 4);
      store<f32>(target + i, load<f32>(values + i32x4.extract_lane(from, 2)), 8);
      store<f32>(target + i, load<f32>(values + i32x4.extract_lane(from, 3)), 12);
    }
  }
}

function indexWithin(places: v128, count: i32): v128 {
  return i32x4.trunc_sat_f32x4_s(within(plus(places, 0.5), 0, f32(count - 1)));
}
