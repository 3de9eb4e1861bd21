// The colour map, on runs as in materials.ts. Colours are linear: a run of reds, and `apart` bytes on, one of greens,
// and then one of blues. A table holds one colour or more, each as red, green and blue.
import { channelOf, fadeIn, readBytes } from './materials';
import {
  above,
  add,
  all,
  choose,
  columnsFrom,
  least,
  length,
  linear,
  magnitude,
  mix,
  mul,
  nearestIntegers,
  plus,
  read,
  root,
  times,
  within,
  write,
} from './simd';

/** The floats that lie `offsets` bytes into a table. */
function gather(table: usize, offsets: v128): v128 {
  let found = v128.load32_zero(table + i32x4.extract_lane(offsets, 0));
  found = v128.load32_lane(table + i32x4.extract_lane(offsets, 1), found, 1);
  found = v128.load32_lane(table + i32x4.extract_lane(offsets, 2), found, 2);
  return v128.load32_lane(table + i32x4.extract_lane(offsets, 3), found, 3);
}

function paint(at: usize, values: v128, shares: v128): void {
  write(at, mix(read(at), values, shares));
}

export function paintPlain(colours: usize, apart: usize, count: i32, shares: usize, table: usize): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const share = read(shares + i);
    if (!v128.any_true(share)) continue;
    for (let c: usize = 0; c < 3; c++) paint(colours + c * apart + i, v128.load32_splat(table + 4 * c), share);
  }
}

/** Paints with the table's colour at each of `places`, darker by `inHollows` in a hollow. */
export function paintFromTable(
  colours: usize,
  apart: usize,
  count: i32,
  shares: usize,
  table: usize,
  places: usize,
  soilMap: usize,
  inHollows: f32,
): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const share = read(shares + i);
    if (!v128.any_true(share)) continue;
    const offsets = i32x4.mul(read(places + i), i32x4.splat(12));
    const shade = linear(channelOf(read(soilMap + i), 2), -inHollows, 1 + 0.5 * inHollows);
    for (let c: usize = 0; c < 3; c++)
      paint(colours + c * apart + i, mul(gather(table + 4 * c, offsets), shade), share);
  }
}

export function placeByWetness(places: usize, count: i32, soilMap: usize): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    write(places + i, v128.and(read(soilMap + i), i32x4.splat(255)));
  }
}

/** The place is (height − `base`) × `perMetre` + column × `perColumn`, and repeats after `period`, a power of two. */
export function placeByBed(
  places: usize,
  width: i32,
  rows: i32,
  heights: usize,
  base: f32,
  perMetre: f32,
  perColumn: f32,
  period: i32,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 4) {
      const i = usize(y * width + x) << 2;
      const bed = add(times(plus(read(heights + i), -base), perMetre), times(columnsFrom(x), perColumn));
      write(places + i, v128.and(nearestIntegers(bed), i32x4.splat(period - 1)));
    }
  }
}

/** From 0 to `last`, as the rise over run goes from `from` to `to`. */
export function placeByFace(places: usize, count: i32, east: usize, south: usize, from: f32, to: f32, last: i32): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    write(places + i, placeWithin(times(fadeIn(from, to, length(read(east + i), read(south + i))), f32(last)), last));
  }
}

/** Whatever lies past the end of a run, even NaN, gives a place in the table. */
function placeWithin(values: v128, last: i32): v128 {
  return i32x4.min_u(nearestIntegers(values), i32x4.splat(last));
}

/**
 * Gives each sample's cloud, and 1 for fresh water: see `WATER` in src/look/covers.ts, whose pairs come here as two
 * numbers each.
 */
export function cloudWater(
  clouds: usize,
  inlands: usize,
  count: i32,
  heights: usize,
  water: usize,
  sheetMap: usize,
  soilMap: usize,
  seaLevel: f32,
  murk: f32,
  seaClouding: f32,
  freshClouding: f32,
  brookPeat: f32,
  lakePeat: f32,
  peatOnset: f32,
  leastOfSheet: f32,
  mostOfSheet: f32,
): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const depth = read(water + i);
    if (!v128.any_true(depth)) continue;
    const offSea = times(magnitude(plus(add(read(heights + i), depth), -seaLevel)), murk);
    const inland = choose(above(all(0.01), offSea), all(0), all(1));
    const own = mul(times(depth, murk), linear(inland, freshClouding - seaClouding, seaClouding));
    const peat = linear(channelOf(read(soilMap + i), 3), lakePeat - brookPeat, brookPeat);
    const cloud = add(own, mul(mul(least(times(own, peatOnset), all(1)), inland), peat));
    write(clouds + i, mix(cloud, within(cloud, leastOfSheet, mostOfSheet), readBytes(sheetMap + (i >> 2))));
    write(inlands + i, inland);
  }
}

/**
 * Lays water over the bed. `table` has three colours for each of `steps` clouds, first of the sea and then of fresh water:
 * what the water adds, what a sheet adds to that, and what multiplies the bed.
 */
export function paintWater(
  colours: usize,
  apart: usize,
  count: i32,
  water: usize,
  clouds: usize,
  inlands: usize,
  sheetMap: usize,
  table: usize,
  perCloud: f32,
  steps: i32,
): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16) {
    const wet = above(read(water + i), all(0));
    if (!v128.any_true(wet)) continue;
    const step = placeWithin(least(times(read(clouds + i), perCloud), all(f32(steps))), steps - 1);
    const place = i32x4.add(step, placeWithin(times(read(inlands + i), f32(steps)), steps));
    const offsets = i32x4.mul(place, i32x4.splat(36));
    const sheet = readBytes(sheetMap + (i >> 2));
    for (let c: usize = 0; c < 3; c++) {
      const at = colours + c * apart + i;
      let over = add(gather(table + 4 * c, offsets), mul(read(at), gather(table + 4 * c + 24, offsets)));
      if (v128.any_true(sheet)) over = add(over, mul(sheet, gather(table + 4 * c + 12, offsets)));
      write(at, choose(wet, over, read(at)));
    }
  }
}

/** Writes three bytes a sample. `levels` has the byte of each of `last` + 1 square roots, from 0 to 1. */
export function encodeColours(bytes: usize, colours: usize, apart: usize, count: i32, levels: usize, last: i32): void {
  for (let i: usize = 0, end = usize(count) << 2; i < end; i += 16, bytes += 12) {
    for (let c: usize = 0; c < 3; c++) {
      const places = placeWithin(times(root(within(read(colours + c * apart + i), 0, 1)), f32(last)), last);
      store<u8>(bytes + c, load<u8>(levels + i32x4.extract_lane(places, 0)));
      store<u8>(bytes + c, load<u8>(levels + i32x4.extract_lane(places, 1)), 3);
      store<u8>(bytes + c, load<u8>(levels + i32x4.extract_lane(places, 2)), 6);
      store<u8>(bytes + c, load<u8>(levels + i32x4.extract_lane(places, 3)), 9);
    }
  }
}
