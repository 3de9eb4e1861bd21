// What varies slowly over the land: see src/look/survey.ts.
import { pitchOf } from './plane';
import { add, all, mix, positive, read, sub, times, write } from './simd';

/**
 * Adds `weight` times how far the ground `reach` samples away rises above each sample. With `horizons`, it counts four
 * lines through the sample, each only if it rises; without, the two along the grid as they are.
 */
export function addRise(
  sums: usize,
  tops: usize,
  width: i32,
  height: i32,
  reach: i32,
  weight: f32,
  horizons: bool,
): void {
  const pitch = pitchOf(width);
  for (let y = 0; y < height; y++) {
    // Reaching equally far both ways keeps a plane at 0 near the edge too.
    const down = usize(min(reach, min(y, height - 1 - y))) * pitch;
    for (let x = 0; x < width; ) {
      const right = min(reach, min(x, width - 1 - x));
      const i = usize(y) * pitch + 4 * x;
      const sum = add(read(sums + i), times(riseAt(tops + i, 4 * right, down, horizons), weight));
      const isInside = right === reach && x + 3 + reach < width;
      if (isInside) write(sums + i, sum);
      else v128.store32_lane(sums + i, sum, 0);
      x += isInside ? 4 : 1;
    }
  }
}

function riseAt(at: usize, right: usize, down: usize, horizons: bool): v128 {
  if (!horizons) return add(bend(at, right), bend(at, down));
  const diagonals = add(positive(bend(at, down + right)), positive(bend(at, down - right)));
  return add(add(positive(bend(at, right)), positive(bend(at, down))), times(diagonals, Mathf.SQRT1_2));
}

function bend(at: usize, step: usize): v128 {
  return add(sub(read(at - step), read(at)), sub(read(at + step), read(at)));
}

/** The mean rise from one sample to the next, where `water` is 0. */
export function meanDryRise(tops: usize, water: usize, width: i32, height: i32): f64 {
  const pitch = pitchOf(width);
  let sum: f64 = 0;
  let count = 0;
  for (let y = 1; y < height; y++) {
    for (let x = 1, i = usize(y) * pitch + 4; x < width; x++, i += 4) {
      if (load<f32>(water + i) > 0) continue;
      const east: f32 = load<f32>(tops + i) - load<f32>(tops + i - 4);
      const south: f32 = load<f32>(tops + i) - load<f32>(tops + i - pitch);
      sum += sqrt(east * east + south * south);
      count++;
    }
  }
  return sum / max(count, 1);
}

/**
 * Adds to each sample of the coarser plane `damp` the share of its cell that is wet, from a band of `water` that starts
 * at row `top`. `counts` is a row of zeros, and is left so.
 */
export function addWetShares(
  damp: usize,
  dampWidth: i32,
  water: usize,
  width: i32,
  top: i32,
  rows: i32,
  perRow: f64,
  counts: usize,
): void {
  const perColumn = f64(dampWidth - 1) / (width - 1);
  for (let y = 0; y < rows; y++, water += pitchOf(width)) {
    for (let x = 0; x < 4 * width; x += 16) {
      write(counts + x, i32x4.sub(read(counts + x), f32x4.gt(read(water + x), all(0))));
    }
    const row = i32((top + y) * perRow + 0.5);
    if (y + 1 < rows && i32((top + y + 1) * perRow + 0.5) === row) continue;
    for (let x = 0; x < width; x++) {
      const at = damp + usize(row) * pitchOf(dampWidth) + 4 * i32(x * perColumn + 0.5);
      store<f32>(at, load<f32>(at) + f32(load<i32>(counts + 4 * x) * perColumn * perRow));
    }
    memory.fill(counts, 0, 4 * width);
  }
}

/** Blurs a plane there and back, along its rows and then its columns. Each step keeps `keep` of the one before. */
export function smear(plane: usize, width: i32, height: i32, keep: f32): void {
  const pitch = pitchOf(width);
  for (let x = 1; x < width; x++) follow(plane + 4 * x, -4, pitch, height, keep);
  for (let x = width - 2; x >= 0; x--) follow(plane + 4 * x, 4, pitch, height, keep);
  for (let y = 1; y < height; y++) follow(plane + usize(y) * pitch, 0 - pitch, 4, width, keep);
  for (let y = height - 2; y >= 0; y--) follow(plane + usize(y) * pitch, pitch, 4, width, keep);
}

function follow(at: usize, toPrevious: usize, step: usize, count: i32, keep: f32): void {
  for (let k = 0; k < count; k++, at += step) {
    const value: f32 = load<f32>(at) + keep * (load<f32>(at + toPrevious) - load<f32>(at));
    // A fading tail ends before it reaches the denormals, which are slow to handle.
    store<f32>(at, value > 1e-12 ? value : 0);
  }
}

/** Stretches each row to another width, in straight lines between its samples. */
export function widenRows(from: usize, fromWidth: i32, to: usize, toWidth: i32, height: i32): void {
  const step = f64(fromWidth - 1) / (toWidth - 1);
  for (let x = 0; x < toWidth; x++) {
    const column = min(i32(x * step), fromWidth - 2);
    const share = f32(x * step - column);
    let source = from + 4 * column;
    for (let y = 0, at = to + 4 * x; y < height; y++, at += pitchOf(toWidth), source += pitchOf(fromWidth)) {
      store<f32>(at, load<f32>(source) + share * (load<f32>(source, 4) - load<f32>(source)));
    }
  }
}

/** Writes `rows` rows, from row `top` on, of a plane that is `from` stretched to `toHeight` rows. */
export function lengthenColumns(
  from: usize,
  fromHeight: i32,
  to: usize,
  toHeight: i32,
  width: i32,
  top: i32,
  rows: i32,
): void {
  const pitch = pitchOf(width);
  for (let y = top; y < top + rows; y++, to += pitch) {
    const place = (f64(y) * (fromHeight - 1)) / (toHeight - 1);
    const line = min(i32(place), fromHeight - 2);
    const north = from + usize(line) * pitch;
    const share = all(f32(place - line));
    for (let x: usize = 0; x < pitch; x += 16) write(to + x, mix(read(north + x), read(north + pitch + x), share));
  }
}
