import { pitchOf } from './plane';
import {
  add,
  all,
  columnsFrom,
  div,
  ease,
  least,
  length,
  linear,
  magnitude,
  mix,
  mul,
  plus,
  positive,
  read,
  root,
  smoothstep,
  square,
  sub,
  times,
  write,
} from './simd';

/** The share of the way to the edge beyond which there is no land, whatever the radius. */
const LAST_LAND: f32 = 0.93;
/** The land meets the sea at this share of its mean slope: a level approach would leave a wide shelf that is neither. */
const SHORE_SLOPE: f32 = 0.6;

/** Sinks the rows from `top` up to `end` of a map. `coast` and `ragged` are noise. */
export function sinkEdges(
  ground: usize,
  coast: usize,
  ragged: usize,
  width: i32,
  height: i32,
  top: i32,
  end: i32,
  seaLevel: f32,
  radius: f32,
  falloff: f32,
  irregularity: f32,
  depth: f32,
): void {
  for (let row = top; row < end; row++) {
    const y = all((2 * f32(row)) / f32(height - 1) - 1);
    for (let column = 0, i = usize(row - top) * pitchOf(width); column < width; column += 4, i += 16) {
      const x = linear(columnsFrom(column), 2 / f32(width - 1), -1);
      const round = times(length(x, y), 1 / radius);
      // 1 on the coast. The noise has no hold on the very middle, which stays land.
      const out = add(round, mul(times(read(coast + i), 0.55 * irregularity), least(all(1), plus(round, 0.3))));
      // The frame is ragged too, so that a coast which it cuts short does not come out straight.
      const frame = linear(smoothstep(-0.9, 0.9, read(ragged + i)), -0.22 * irregularity, LAST_LAND);
      const squarish = root(length(square(x), square(y)));
      const inside = least(linear(out, -1, 1), times(sub(frame, squarish), 1.3));
      const before = plus(read(ground + i), -seaLevel);
      const high = positive(before);
      const rise = least(times(positive(inside), 1 / falloff), all(1));
      const kept = mul(high, mix(rise, ease(rise), linear(rise, SHORE_SLOPE, 1 - SHORE_SLOPE)));

      // The land's slope goes on under the water, and levels out toward a floor that has the ground's own relief.
      const offshore = positive(times(inside, -1));
      const beyond = add(times(square(offshore), 14), times(square(positive(plus(squarish, -LAST_LAND))), 200));
      const relief = add(
        div(before, plus(magnitude(before), 3 * depth + 1)),
        times(add(read(coast + i), read(ragged + i)), -0.2),
      );
      const floor = times(linear(div(relief, length(relief, all(1))), -0.5, 1.15), depth);
      const fall = add(div(times(mul(high, offshore), SHORE_SLOPE / falloff), plus(floor, 1e-6)), beyond);
      const sunk = div(fall, length(fall, all(1)));
      const sea = mix(sub(before, high), times(floor, -1), sunk);
      write(ground + i, plus(add(kept, sea), seaLevel));
    }
  }
}
