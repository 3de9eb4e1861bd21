import { above, all, choose, div, mix, most, nearestIntegers, plus, read, sub, times, within, write } from './simd';

/**
 * Carries the heights of two shadows, those of the sun's upper and lower rim, across `lines` lines of `count` samples,
 * and writes how much of the sun each sample sees to `light`, a byte for each sample of the plane `tops`.
 *
 * `first`, `lineStep` and `step` count samples. `shadows` holds four lines, `room` bytes apart, each with a margin: the
 * umbra and the penumbra that come in, which are left there for the next call, and room for those that go out. A
 * shadow comes by `drift` from the sample beside, to the side that its sign gives.
 */
export function sweepShadows(
  tops: usize,
  light: usize,
  first: i32,
  lines: i32,
  lineStep: i32,
  count: i32,
  step: i32,
  shadows: usize,
  room: usize,
  drift: f32,
  umbraDrop: f32,
  penumbraDrop: f32,
): void {
  const beside: usize = drift > 0 ? 4 : -4;
  const share = all(abs(drift));
  for (let line = 0; line < lines; line++) {
    repeatEnds(shadows, count);
    repeatEnds(shadows + room, count);
    for (let k = 0, i = first + line * lineStep, at = shadows; k < count; k += 4, i += 4 * step, at += 16) {
      const umbra = plus(mix(read(at), read(at + beside), share), -umbraDrop);
      const penumbra = plus(mix(read(at + room), read(at + room + beside), share), -penumbraDrop);
      const top = gather(tops + 4 * i, 4 * step);
      const partly = within(div(times(sub(top, umbra), 255), sub(penumbra, umbra)), 0.25, 255);
      scatterBytes(light + i, step, nearestIntegers(plus(choose(above(penumbra, top), partly, all(255)), -0.499)));
      write(at + 2 * room, most(top, umbra));
      write(at + 3 * room, most(top, penumbra));
    }
    memory.copy(shadows, shadows + 2 * room, 2 * room - 16);
  }
}

function repeatEnds(line: usize, count: i32): void {
  store<f32>(line - 4, load<f32>(line));
  store<f32>(line + 4 * count, load<f32>(line + 4 * count - 4));
}

function gather(at: usize, step: usize): v128 {
  return f32x4(load<f32>(at), load<f32>(at + step), load<f32>(at + 2 * step), load<f32>(at + 3 * step));
}

function scatterBytes(at: usize, step: usize, integers: v128): void {
  v128.store8_lane(at, integers, 0);
  v128.store8_lane(at + step, integers, 4);
  v128.store8_lane(at + 2 * step, integers, 8);
  v128.store8_lane(at + 3 * step, integers, 12);
}
