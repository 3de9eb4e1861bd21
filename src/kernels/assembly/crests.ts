// Mountains as a union of roofs, each hung from one straight piece of a crest. Lengths are in reaches: the distance from
// the main crest to the foot. A roof's level is 1 on the main crest and 0 at the foot.
import { noiseAt } from './noise';
import {
  above,
  add,
  all,
  choose,
  columnsFrom,
  div,
  ease,
  least,
  length,
  linear,
  magnitude,
  most,
  mul,
  plus,
  positive,
  read,
  square,
  sub,
  times,
  within,
  write,
} from './simd';

/** A roof is these floats. `../../landforms/crests.ts` writes them. */
const X = 0;
const Y = 4;
const EAST = 8;
const SOUTH = 12;
const LENGTH = 16;
const LEVEL = 20;
const GRADE = 24;
const PITCH = 28;
/** How far up the crest, for each unit from it, lies the point whose cone is highest. It makes joints tangent. */
const LEAD = 32;
const ROOF_BYTES = 36;
/** A station is x, y and the height that level 1 has there. */
const STATION_BYTES = 12;
const STATION_REACH: f32 = 1.35;
const TILE = 16;
/** The most that the noise moves a sample. */
const WARP: f32 = 0.085;

function levelUnder(roof: usize, x: v128, y: v128): v128 {
  const dx = plus(x, -load<f32>(roof + X));
  const dy = plus(y, -load<f32>(roof + Y));
  const along = add(times(dx, load<f32>(roof + EAST)), times(dy, load<f32>(roof + SOUTH)));
  const aside = magnitude(sub(times(dx, load<f32>(roof + SOUTH)), times(dy, load<f32>(roof + EAST))));
  const at = within(add(along, times(aside, load<f32>(roof + LEAD))), 0, load<f32>(roof + LENGTH));
  const top = linear(at, load<f32>(roof + GRADE), load<f32>(roof + LEVEL));
  return sub(top, times(length(sub(along, at), aside), load<f32>(roof + PITCH)));
}

/** Lists the roofs that may be uppermost within `radius` of a point, and gives the list's end. */
function listRoofs(list: usize, roofs: usize, count: i32, x: f32, y: f32, radius: f32): usize {
  let floor: f32 = 0;
  let end = list;
  for (let roof = roofs; roof < roofs + usize(count * ROOF_BYTES); roof += ROOF_BYTES) {
    const far: f32 = load<f32>(roof + LENGTH) + radius + load<f32>(roof + LEVEL) / load<f32>(roof + PITCH);
    if (abs(x - load<f32>(roof + X)) > far || abs(y - load<f32>(roof + Y)) > far) continue;
    const level = f32x4.extract_lane(levelUnder(roof, all(x), all(y)), 0);
    const doubt: f32 = radius * load<f32>(roof + PITCH);
    if (level - doubt > floor) floor = level - doubt;
    store<u32>(end, u32(roof));
    store<f32>(end + 4, level + doubt);
    end += 8;
  }
  let kept = list;
  for (let at = list; at < end; at += 8) {
    if (!(load<f32>(at + 4) > floor)) continue;
    store<u32>(kept, load<u32>(at));
    kept += 4;
  }
  return kept;
}

function listStations(list: usize, stations: usize, count: i32, x: f32, y: f32, radius: f32): usize {
  const far: f32 = STATION_REACH + radius;
  for (let at = stations; at < stations + usize(count * STATION_BYTES); at += STATION_BYTES) {
    if (abs(x - load<f32>(at)) > far || abs(y - load<f32>(at + 4)) > far) continue;
    store<u32>(list, u32(at));
    list += 4;
  }
  return list;
}

/** A mean in which the nearest stations count most. Unlike the nearest one's height, it has no step inside a bend. */
function heightAmong(list: usize, end: usize, x: v128, y: v128, blur: f32): v128 {
  let sum = all(0);
  let total = all(1e-20);
  for (; list < end; list += 4) {
    const station = usize(load<u32>(list));
    const squared = add(square(plus(x, -load<f32>(station))), square(plus(y, -load<f32>(station + 4))));
    const weight = square(div(positive(sub(all(STATION_REACH * STATION_REACH), squared)), plus(squared, blur * blur)));
    sum = add(sum, times(weight, load<f32>(station + 8)));
    total = add(total, weight);
  }
  return div(sum, total);
}

function warped(value: v128, x: v128, y: v128, seed: i32): v128 {
  const broad = times(noiseAt(times(x, 4.3), times(y, 4.3), seed), 0.036);
  const fine = times(noiseAt(times(x, 12.7), times(y, 12.7), seed * 31 + 0x3c6ef372), 0.013);
  return add(value, within(add(broad, fine), -0.7 * WARP, 0.7 * WARP));
}

/**
 * Adds the roofs to a strip of up to 16 rows of `columns` samples, a multiple of 16, from column `left` and row `top`.
 * `cover` gets the level, and `list` is room for 8 bytes a roof and 4 a station.
 */
export function raiseCrests(
  ground: usize,
  cover: usize,
  columns: i32,
  rows: i32,
  left: i32,
  top: i32,
  step: f32,
  roofs: usize,
  roofCount: i32,
  stations: usize,
  stationCount: i32,
  blur: f32,
  list: usize,
  seed: i32,
): void {
  const radius: f32 = 0.71 * f32(TILE) * step + WARP;
  // Crags that the grid cannot hold fade out.
  const crags: f32 = 0.012 * max<f32>(0, min<f32>(1, 2 - 80 * step));
  for (let tile = 0; tile < columns; tile += TILE) {
    const middleX: f32 = (f32(left + tile) + 7.5) * step;
    const middleY: f32 = (f32(top) + 7.5) * step;
    const roofsEnd = listRoofs(list, roofs, roofCount, middleX, middleY, radius);
    if (roofsEnd === list) continue;
    const stationsEnd = listStations(roofsEnd, stations, stationCount, middleX, middleY, radius);
    for (let row = 0; row < rows; row++) {
      const y = all(f32(top + row) * step);
      for (let column = tile; column < tile + TILE; column += 4) {
        const x = times(columnsFrom(left + column), step);
        const bentX = warped(x, x, y, seed);
        const bentY = warped(y, x, y, seed ^ 0x5bd1e995);
        let level = all(0);
        for (let at = list; at < roofsEnd; at += 4) level = most(level, levelUnder(load<u32>(at), bentX, bentY));
        if (!v128.any_true(above(level, all(0)))) continue;
        const rough = times(noiseAt(times(bentX, 23), times(bentY, 23), seed ^ 0x2545f491), crags);
        const peaked = div(mul(square(level), linear(level, 0.2, 1.1)), plus(level, 0.3));
        const rise = add(peaked, mul(rough, least(all(1), times(peaked, 2))));
        // A valley has a broad floor where a ridge has a sharp crest.
        const hollow = ease(least(all(1), times(level, 1.12)));
        const height = heightAmong(roofsEnd, stationsEnd, x, y, blur);
        const i = usize(row * columns + column) << 2;
        write(ground + i, add(read(ground + i), mul(height, choose(above(height, all(0)), rise, hollow))));
        write(cover + i, level);
      }
    }
  }
}
