// Where water ends up, and where it can cross from one catchment to the next. These work on rows with no margin, and may
// read up to 16 bytes past the last. A sample's link is the index of the next one downhill, or ~catchment.
import { above, all, choose, least, positive, read, write } from './simd';

const STUCK = 0x7fffffff;
const RECENT_BITS = 14;

/** Links each sample to its lowest side, if that is lower. Lists those with none in `stuck`, and gives their number. */
export function linkDownhill(heights: usize, links: usize, stuck: usize, width: i32, height: i32, sea: f32): i32 {
  const pitch = usize(width) << 2;
  let count = 0;
  memory.fill(links, 0xff, pitch * usize(height));
  for (let row = 1; row < height - 1; row++) {
    const end = (row + 1) * width - 1;
    for (let i = row * width + 1; i < end; i += 4) {
      const at = heights + (usize(i) << 2);
      const index = i32x4.add(i32x4.splat(i), i32x4(0, 1, 2, 3));
      const north = read(at - pitch);
      const south = read(at + pitch);
      const west = read(at - 4);
      const east = read(at + 4);
      const vertical = least(north, south);
      const horizontal = least(west, east);
      const step = choose(
        above(vertical, horizontal),
        choose(above(west, east), i32x4.splat(1), i32x4.splat(-1)),
        choose(above(north, south), i32x4.splat(width), i32x4.splat(-width)),
      );
      const link = choose(above(read(at), least(vertical, horizontal)), i32x4.add(index, step), i32x4.splat(STUCK));
      const kept = v128.or(link, v128.or(above(all(sea), read(at)), i32x4.ge_s(index, i32x4.splat(end))));
      write(links + (usize(i) << 2), kept);
      for (let lanes = i32x4.bitmask(i32x4.eq(kept, i32x4.splat(STUCK))); lanes !== 0; lanes &= lanes - 1) {
        store<i32>(stuck + (usize(count++) << 2), i + ctz(lanes));
      }
    }
  }
  return count;
}

function entry(list: usize, index: i32): i32 {
  return load<i32>(list + (usize(index) << 2));
}

/** Replaces each link with the catchment that it leads to. */
export function followLinks(links: usize, count: i32): void {
  // Links that lead back to a finished sample take one step, without a branch. Two sweeps finish most.
  for (let i = 0; i < count; i++) shorten(links, i);
  for (let i = count - 1; i >= 0; i--) shorten(links, i);
  for (let i = 0; i < count; i++) shorten(links, i);
  for (let i = count - 1; i >= 0; i--) {
    let end = entry(links, i);
    if (end < 0) continue;
    while (end >= 0) end = entry(links, end);
    for (let at = i; at >= 0; ) {
      const next = entry(links, at);
      store<i32>(links + (usize(at) << 2), end);
      at = next;
    }
  }
  for (let at = links, end = links + (usize(count) << 2); at < end; at += 16) write(at, v128.not(read(at)));
}

/** Turns `heights` into the depths of water over them, given its level in each catchment as a double. */
export function depthsUnder(heights: usize, catchments: usize, levels: usize, count: i32): void {
  for (let i = 0, at = heights; i < count; i++, at += 4) {
    const level = v128.load64_zero(levels + (usize(entry(catchments, i)) << 3));
    const depth = f64x2.sub(level, f64x2.promote_low_f32x4(v128.load32_zero(at)));
    v128.store32_lane(at, positive(f32x4.demote_f64x2_zero(depth)), 0);
  }
}

function shorten(links: usize, i: i32): void {
  const link = entry(links, i);
  store<i32>(links + (usize(i) << 2), entry(links, link + ((i - link) & (link >> 31))));
}

/**
 * Lists the lowest pass between each two catchments, and the steepest among equals, and gives their number. `recent` is
 * room for 2¹⁴ pairs of catchments met lately. To forget a pair only lists it twice.
 */
export function listPasses(heights: usize, catchments: usize, passes: usize, recent: usize, width: i32, end: i32): i32 {
  memory.fill(recent, 0, 32 << RECENT_BITS);
  let count = 0;
  for (let first = 0; first < end; first += 4) {
    const at = catchments + (usize(first) << 2);
    const east = i32x4.ne(read(at), read(at + 4));
    const south = i32x4.ne(read(at), read(at + (usize(width) << 2)));
    // A bit for each pass, in their order: east and then south of each sample.
    for (let bits = i16x8.bitmask(choose(i32x4.splat(0xffff), east, south)); bits !== 0; bits &= bits - 1) {
      const pass = 2 * first + ctz(bits);
      const near = pass >> 1;
      if (near >= end) break;
      const far = near + 1 + (pass & 1) * (width - 1);
      const low = min(entry(catchments, near), entry(catchments, far));
      const high = max(entry(catchments, near), entry(catchments, far));
      const one = v128.load32_splat(heights + (usize(near) << 2));
      const other = v128.load32_splat(heights + (usize(far) << 2));
      const top = f32x4.extract_lane(f32x4.pmax(one, other), 0);
      const foot = f32x4.extract_lane(least(one, other), 0);
      const slot = recent + (usize((u32(low * 0x85ebca6b + high) * 0x9e3779b1) >>> (32 - RECENT_BITS)) << 5);
      if (load<i32>(slot) === low && load<i32>(slot, 4) === high) {
        if (top > load<f32>(slot, 12) || (top === load<f32>(slot, 12) && foot >= load<f32>(slot, 16))) continue;
      } else {
        store<i32>(slot, low);
        store<i32>(slot, high, 4);
        store<i32>(slot, count++, 8);
      }
      store<f32>(slot, top, 12);
      store<f32>(slot, foot, 16);
      store<i32>(passes + (usize(load<i32>(slot, 8)) << 2), pass);
    }
  }
  return count;
}
