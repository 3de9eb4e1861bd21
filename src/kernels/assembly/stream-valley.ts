// Cuts the ground down to a valley round a line of stations, in metres.
import { noiseAt } from './noise';
import {
  above,
  add,
  all,
  columnsFrom,
  div,
  least,
  length,
  linear,
  magnitude,
  mix,
  most,
  mul,
  plus,
  positive,
  read,
  root,
  smoothstep,
  square,
  sub,
  times,
  within,
  write,
} from './simd';

/** A station is an x, a y and these floats: the floor's height, its half width, and the run of the sides beyond it. */
const LEVEL = 8;
const FLOOR = 12;
const RUN = 16;
const STATION_BYTES = 20;
/** The floor's edge wanders by this share of its half width. */
const WANDER: f32 = 0.45;
/** A side steepens over this many half widths of the floor. */
const EASE: f32 = 1.6;
/** The cut fades out between one run and this many, so a mountain that only stands near the stream keeps its top. */
const FADED: f32 = 2.2;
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
function sideAt(beyond: v128, ease: v128): v128 {
  return times(sub(length(beyond, ease), ease), SIDE_SLOPE);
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
 * Works on a strip as `raiseCrests` does. The stations are `gap` apart, `bay` is the length of the bays in the floor's
 * edge, `grain` is the size of the largest gullies, and `list` is room for 4 bytes a station.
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
  bay: f32,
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
    let widest: f32 = 0;
    let furthest: f32 = 0;
    let end = list;
    for (let at = stations; at < last; at += STATION_BYTES) {
      if (distanceFrom(at, middleX, middleY) > SPREAD * (nearest + radius) + 2 * gap + radius) continue;
      lowest = min(lowest, load<f32>(at + LEVEL));
      widest = max(widest, load<f32>(at + FLOOR));
      furthest = max(furthest, (1 + WANDER) * load<f32>(at + FLOOR) + FADED * load<f32>(at + RUN));
      store<u32>(end, u32(at));
      end += 4;
    }
    if (nearest - radius > furthest) continue;
    const clear = f32x4.extract_lane(clearAt(all(nearest - radius), lowest, widest), 0);
    if (clear >= highestIn(ground + (usize(tile) << 2), columns, rows)) continue;

    for (let row = 0; row < rows; row++) {
      const y = all(f32(top + row) * spacing);
      for (let column = tile; column < tile + TILE; column += 4) {
        const i = ground + (usize(row * columns + column) << 2);
        const x = times(columnsFrom(left + column), spacing);
        let squared = all(Infinity);
        for (let at = list; at < end; at += 4) squared = least(squared, squaredFrom(load<u32>(at), x, y));
        const distance = root(squared);
        const isNear = above(all(furthest), distance);
        if (!v128.any_true(v128.and(isNear, above(read(i), clearAt(distance, lowest, widest))))) continue;

        const perReach = div(all(1), square(linear(distance, SPREAD, 2 * gap)));
        let total = all(0);
        let footX = total;
        let footY = total;
        let level = total;
        let floor = total;
        let run = total;
        for (let at = list; at < end; at += 4) {
          const station = usize(load<u32>(at));
          const weight = square(positive(sub(all(1), mul(squaredFrom(station, x, y), perReach))));
          total = add(total, weight);
          footX = add(footX, times(weight, load<f32>(station)));
          footY = add(footY, times(weight, load<f32>(station + 4)));
          level = add(level, times(weight, load<f32>(station + LEVEL)));
          floor = add(floor, times(weight, load<f32>(station + FLOOR)));
          run = add(run, times(weight, load<f32>(station + RUN)));
        }
        floor = div(floor, total);
        const bays = within(noiseAt(times(x, 1 / bay), times(y, 1 / bay), seed), -1, 1);
        const beyond = positive(sub(distance, mul(floor, linear(bays, WANDER, 1))));
        const side = sideAt(beyond, times(floor, EASE));
        // Noise that is read nearer the line than the sample lies is drawn out down the slope.
        const u = mix(div(footX, total), x, all(0.3));
        const v = mix(div(footY, total), y, all(0.3));
        const broad = gullies(u, v, side, grain, spacing, seed ^ 0x5bd1e995);
        const middling = gullies(add(u, times(broad, 0.5)), v, side, 0.37 * grain, spacing, seed ^ 0x2545f491);
        const fine = gullies(mix(u, x, all(0.4)), mix(v, y, all(0.4)), side, 0.13 * grain, spacing, seed ^ 0x3c6ef372);
        const rough = most(add(add(broad, middling), times(fine, 0.5)), times(side, -DEEPEST_GULLY));
        const rise = add(add(side, rough), times(distance, FLOOR_SLOPE));
        const cut = cutOf(sub(read(i), add(div(level, total), rise)), linear(rise, 0.1, 1e-6));
        write(i, sub(read(i), mul(cut, smoothstep(FADED, 1, div(mul(beyond, total), run)))));
      }
    }
  }
}

/** Ground below this is sure to lie under the valley's side. */
function clearAt(distance: v128, lowest: f32, widest: f32): v128 {
  const side = sideAt(positive(plus(distance, -(1 + WANDER) * widest)), all(EASE * widest));
  return linear(side, 0.9 * (1 - DEEPEST_GULLY), lowest);
}

/** The `excess` of the ground over the valley, with the corner rounded where they are within `shoulder` of each other. */
function cutOf(excess: v128, shoulder: v128): v128 {
  return add(positive(excess), div(square(positive(sub(shoulder, magnitude(excess)))), times(shoulder, 4)));
}
