// Cuts the ground down to a valley round a line of stations, each an x, a y and the height of the floor. All in metres.
import { noiseAt } from './noise';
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
  magnitude,
  mix,
  mul,
  plus,
  positive,
  read,
  root,
  square,
  sub,
  times,
  within,
  write,
} from './simd';

const STATION_BYTES = 12;
const TILE = 16;
/** Rise over run of the floor, towards the sides, and of the sides themselves. */
const FLOOR_SLOPE: f32 = 0.02;
const SIDE_SLOPE: f32 = 0.7;
/** The floor's height is a mean over the stations within this many times the distance of the nearest. */
const SPREAD: f32 = 1.2;
/** Noise takes no more than this share from the rise of a side. */
const DEEPEST_GULLY: f32 = 0.45;

function squaredFrom(station: usize, x: v128, y: v128): v128 {
  return add(square(plus(x, -load<f32>(station))), square(plus(y, -load<f32>(station + 4))));
}

function distanceFrom(station: usize, x: f32, y: f32): f32 {
  const east: f32 = x - load<f32>(station);
  const south: f32 = y - load<f32>(station + 4);
  return sqrt(east * east + south * south);
}

/** A hyperbola: level where it leaves the floor, and as steep as a side from about `ease` metres on. */
function sideAt(beyond: v128, ease: f32): v128 {
  return times(plus(length(beyond, all(ease)), -ease), SIDE_SLOPE);
}

/** Gullies `size` metres apart, as a change of a side that has risen by `rise`. */
function gullies(x: v128, y: v128, rise: v128, size: f32, spacing: f32, seed: i32): v128 {
  const held: f32 = max<f32>(0, min<f32>(1, size / (2 * spacing) - 1));
  const ribs = linear(magnitude(noiseAt(times(x, 1 / size), times(y, 1 / size), seed)), 0.5 * held, -0.17 * held);
  return mul(ribs, div(times(rise, size), plus(rise, 0.8 * size)));
}

function highestIn(tile: usize, columns: i32, rows: i32): f32 {
  let highest: f32 = -Infinity;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < TILE; column++) {
      const height = load<f32>(tile + (usize(row * columns + column) << 2));
      if (height > highest) highest = height;
    }
  }
  return highest;
}

/**
 * Works on a strip as `raiseCrests` does. The stations are `gap` apart. The floor reaches `floor` to each side, give or
 * take `wander`; `grain` is the size of the largest gullies; `list` is room for 4 bytes a station.
 */
export function cutValley(
  ground: usize,
  columns: i32,
  rows: i32,
  left: i32,
  top: i32,
  spacing: f32,
  stations: usize,
  count: i32,
  gap: f32,
  floor: f32,
  wander: f32,
  ease: f32,
  grain: f32,
  list: usize,
  seed: i32,
): void {
  const radius: f32 = 0.71 * f32(TILE) * spacing;
  const last = stations + usize(count * STATION_BYTES);
  for (let tile = 0; tile < columns; tile += TILE) {
    const middleX: f32 = (f32(left + tile) + 7.5) * spacing;
    const middleY: f32 = (f32(top) + 7.5) * spacing;
    let nearest: f32 = Infinity;
    for (let at = stations; at < last; at += STATION_BYTES) {
      const distance = distanceFrom(at, middleX, middleY);
      if (distance < nearest) nearest = distance;
    }
    let lowest: f32 = Infinity;
    let end = list;
    for (let at = stations; at < last; at += STATION_BYTES) {
      if (distanceFrom(at, middleX, middleY) > SPREAD * (nearest + radius) + 2 * gap + radius) continue;
      lowest = min(lowest, load<f32>(at + 8));
      store<u32>(end, u32(at));
      end += 4;
    }
    const leastRise = f32x4.extract_lane(sideAt(positive(all(nearest - radius - floor - wander)), ease), 0);
    if (lowest + 0.9 * (1 - DEEPEST_GULLY) * leastRise >= highestIn(ground + (usize(tile) << 2), columns, rows))
      continue;

    for (let row = 0; row < rows; row++) {
      const y = all(f32(top + row) * spacing);
      for (let column = tile; column < tile + TILE; column += 4) {
        const i = ground + (usize(row * columns + column) << 2);
        const x = times(columnsFrom(left + column), spacing);
        let squared = all(Infinity);
        for (let at = list; at < end; at += 4) squared = least(squared, squaredFrom(load<u32>(at), x, y));
        const distance = root(squared);
        const clear = linear(
          sideAt(positive(plus(distance, -floor - wander)), ease),
          0.9 * (1 - DEEPEST_GULLY),
          lowest,
        );
        if (!v128.any_true(above(read(i), clear))) continue;

        const perReach = div(all(1), square(linear(distance, SPREAD, 2 * gap)));
        let total = all(0);
        let footX = total;
        let footY = total;
        let level = total;
        for (let at = list; at < end; at += 4) {
          const station = usize(load<u32>(at));
          const weight = square(positive(sub(all(1), mul(squaredFrom(station, x, y), perReach))));
          total = add(total, weight);
          footX = add(footX, times(weight, load<f32>(station)));
          footY = add(footY, times(weight, load<f32>(station + 4)));
          level = add(level, times(weight, load<f32>(station + 8)));
        }
        // Noise that is read nearer the line than the sample lies is drawn out down the slope.
        const u = mix(div(footX, total), x, all(0.5));
        const v = mix(div(footY, total), y, all(0.5));
        const bays = within(noiseAt(times(x, 0.4 / floor), times(y, 0.4 / floor), seed), -1, 1);
        const side = sideAt(positive(sub(distance, linear(bays, wander, floor))), ease);
        const broad = gullies(u, v, side, grain, spacing, seed ^ 0x5bd1e995);
        const middling = gullies(add(u, times(broad, 0.5)), v, side, 0.37 * grain, spacing, seed ^ 0x2545f491);
        const fine = gullies(mix(u, x, all(0.6)), mix(v, y, all(0.6)), side, 0.13 * grain, spacing, seed ^ 0x3c6ef372);
        const rough = f32x4.pmax(add(add(broad, middling), times(fine, 0.7)), times(side, -DEEPEST_GULLY));
        const rise = add(add(side, rough), times(distance, FLOOR_SLOPE));
        const valley = add(div(level, total), rise);
        // The shoulder is rounded over a tenth of the side's height.
        const shoulder = linear(rise, 0.1, 1e-6);
        const overlap = positive(sub(shoulder, magnitude(sub(read(i), valley))));
        const cut = sub(least(read(i), valley), div(square(overlap), times(shoulder, 4)));
        write(i, choose(above(read(i), cut), cut, read(i)));
      }
    }
  }
}
