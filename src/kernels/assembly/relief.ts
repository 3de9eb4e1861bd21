// What erosion does to the relief between its streams.
import { bytesOf, pitchOf } from './plane';
import { add, all, div, least, length, most, mul, plus, positive, read, root, square, sub, times, write } from './simd';

/** The slope of `heights`, whose margins it reads. */
export function measureSlopes(slopes: usize, heights: usize, width: i32, height: i32): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const at = heights + i;
    write(slopes + i, times(length(sub(read(at + 4), read(at - 4)), sub(read(at + pitch), read(at - pitch))), 0.5));
  }
}

/**
 * Draws convex ground out into crests by `sharpen`, and adds `noise` in proportion to the slope, and a little more on
 * slopes under `floor`. `noise` is left as it was added. It reads margins.
 */
export function roughen(
  rough: usize,
  heights: usize,
  noise: usize,
  slopes: usize,
  width: i32,
  height: i32,
  amount: f32,
  floor: f32,
  sharpen: f32,
): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const at = heights + i;
    const here = read(at);
    const around = add(add(read(at - 4), read(at + 4)), add(read(at - pitch), read(at + pitch)));
    const crest = positive(sub(here, times(around, 0.25)));
    const slope = read(slopes + i);
    const bump = mul(read(noise + i), times(add(slope, root(times(slope, floor))), amount));
    write(noise + i, bump);
    write(rough + i, add(here, add(bump, times(crest, sharpen))));
  }
}

/**
 * Turns the `change` that coarser levels made into heights. The detail of the `input` that its `coarse` copy lacks
 * survives the less, the larger the change: half of it at `halving` metres.
 */
export function addChange(change: usize, input: usize, coarse: usize, width: i32, height: i32, halving: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const worn = square(times(read(change + i), 1 / halving));
    const detail = div(sub(read(input + i), read(coarse + i)), plus(worn, 1));
    write(change + i, add(add(read(coarse + i), detail), read(change + i)));
  }
}

/** Lowers convex ground toward `blurred`, by `share` of the way on rock of hardness 1 and more on softer. */
export function roundRidges(
  heights: usize,
  blurred: usize,
  hardness: usize,
  width: i32,
  height: i32,
  share: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const part = least(all(1), div(all(share), square(read(hardness + i))));
    write(heights + i, sub(read(heights + i), mul(part, positive(sub(read(heights + i), read(blurred + i))))));
  }
}

/** Raises each sample of `summits` to the highest of the samples of `heights` that are nearest to it. */
export function findSummits(summits: usize, columns: i32, rows: i32, heights: usize, width: i32, height: i32): void {
  for (let y = 0; y < height; y++) {
    const row = summits + usize((2 * y * (rows - 1) + height - 1) / (2 * (height - 1))) * pitchOf(columns);
    for (let column = 0, x = 0, at = heights + usize(y) * pitchOf(width); column < columns; column++) {
      const end = min(width, ((2 * column + 1) * (width - 1)) / (2 * (columns - 1)) + 1);
      let top = v128.load32_splat(row + (usize(column) << 2));
      for (; x < end; x++, at += 4) top = most(top, v128.load32_splat(at));
      store<f32>(row + (usize(column) << 2), f32x4.extract_lane(top, 0));
    }
  }
}

/** Stretches the ground that stands above `floors` by `gains`, easing in over `soft` metres. */
export function stretchSummits(heights: usize, floors: usize, gains: usize, width: i32, height: i32, soft: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const rise = positive(sub(read(heights + i), read(floors + i)));
    write(heights + i, add(read(heights + i), mul(read(gains + i), div(square(rise), plus(rise, soft)))));
  }
}

/** Adds `share` of the `uplift` to `heights`, but lifts nothing above its `ceilings`. */
export function lift(heights: usize, uplift: usize, ceilings: usize, width: i32, height: i32, share: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const room = positive(sub(read(ceilings + i), read(heights + i)));
    write(heights + i, add(read(heights + i), least(room, times(read(uplift + i), share))));
  }
}

/** Turns `slopes` into ceilings `reach` cells' fall above the `input`, and less near the `sea`, whose shore is to stay. */
export function ceilingsOf(slopes: usize, input: usize, width: i32, height: i32, reach: f32, sea: f32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const room = least(times(read(slopes + i), reach), times(positive(plus(read(input + i), -sea)), 2));
    write(slopes + i, add(read(input + i), room));
  }
}
