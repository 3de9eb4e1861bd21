// Opens pits. A search from each, lowest ground first, finds the way over its sill, and a falling bed is cut along it.
import { emptyHeap, heapSize, placeHeap, pop, push } from './heap';
import { bytesOf, pitchOf } from './plane';
import { all, least, read } from './simd';

/** Two bits for each of the eight neighbours, sides first: its column and its row, plus 1. */
const COLUMNS = 0b10_00_10_00_01_01_10_00;
const ROWS = 0b10_10_00_00_10_00_01_01;
const MOST_TURNS = 64;
const OFF_MAP = 0x7fffffff;

function stepOf(neighbour: i32, pitch: usize): usize {
  return usize((((COLUMNS >> (neighbour << 1)) & 3) - 1) * 4 + (((ROWS >> (neighbour << 1)) & 3) - 1) * i32(pitch));
}

/**
 * Opens the pits at or above `lowest`, toward 4 or 8 `neighbours`. One stays closed once its search has covered more
 * than `wide` samples and climbed more than `deep`, or has covered `most`.
 * `marks` is a plane to work in, and `room` holds 8 bytes for each sample that a search can reach, and 32 more.
 */
export function openPits(
  heights: usize,
  width: i32,
  height: i32,
  neighbours: i32,
  lowest: f32,
  wide: i32,
  deep: f32,
  most: i32,
  marks: usize,
  room: usize,
): void {
  const pitch = pitchOf(width);
  const end = bytesOf(width, height);
  emptyHeap();
  placeHeap(room);
  // A mark is the number of the search that reached the sample, times 8, plus the neighbour that it was.
  for (let at = marks - pitch - 16; at < marks + end + pitch; at += 16) v128.store(at, i32x4.splat(OFF_MAP));
  for (let first: usize = 0; first < end; first += pitch) memory.fill(marks + first, 0, usize(width) << 2);
  let search = 0;
  for (let first = pitch; first < end - pitch; first += pitch) {
    const last = first + (usize(width - 2) << 2);
    for (let i = first + 4; i <= last; i += 16) {
      for (let pits = pitsAt(heights + i, pitch, neighbours, lowest); pits !== 0; pits &= pits - 1) {
        let pit = i + (usize(ctz(pits)) << 2);
        if (pit > last) break;
        // On nearly level ground a bed can end below its exit, which is then a pit in its turn.
        for (let turn = 0; turn < MOST_TURNS; turn++) {
          search += 8;
          const exit = findExit(heights, marks, pit, pitch, neighbours, search, wide, deep, most);
          if (exit === pit) break;
          const level = load<f32>(heights + exit);
          cutBed(heights, marks, pit, exit, pitch);
          if (load<f32>(heights + exit) === level) break;
          pit = exit;
        }
      }
    }
  }
}

/** A bit for each of four samples that has no lower neighbour. With more than one as low, it is level ground instead. */
function pitsAt(at: usize, pitch: usize, neighbours: i32, lowest: f32): i32 {
  const here = read(at);
  let rim = least(least(read(at - 4), read(at + 4)), least(read(at - pitch), read(at + pitch)));
  if (neighbours > 4) {
    rim = least(rim, least(read(at - pitch - 4), read(at - pitch + 4)));
    rim = least(rim, least(read(at + pitch - 4), read(at + pitch + 4)));
  }
  const stuck = v128.and(f32x4.ge(rim, here), f32x4.ge(here, all(lowest)));
  if (!v128.any_true(stuck)) return 0;
  let level = i32x4.splat(0);
  for (let neighbour = 0; neighbour < neighbours; neighbour++) {
    level = i32x4.sub(level, f32x4.eq(read(at + stepOf(neighbour, pitch)), here));
  }
  return i32x4.bitmask(v128.and(stuck, i32x4.lt_s(level, i32x4.splat(2))));
}

/** The nearest sample by way of the sill that is lower than the pit or on the map's edge; else the pit itself. */
function findExit(
  heights: usize,
  marks: usize,
  pit: usize,
  pitch: usize,
  neighbours: i32,
  search: i32,
  wide: i32,
  deep: f32,
  most: i32,
): usize {
  const floor = load<f32>(heights + pit);
  emptyHeap();
  push(floor, pit);
  store<i32>(marks + pit, search);
  for (let covered = 0; covered < most && heapSize > 0; covered++) {
    const i = pop();
    const rise = load<f32>(heights + i) - floor;
    if (rise < 0) return i;
    if (covered > wide && rise > deep) break;
    for (let neighbour = 0; neighbour < neighbours; neighbour++) {
      const next = i + stepOf(neighbour, pitch);
      const mark = load<i32>(marks + next);
      if (mark === OFF_MAP) return i;
      if (mark >= search) continue;
      store<i32>(marks + next, search + neighbour);
      push(load<f32>(heights + next), next);
    }
  }
  return pit;
}

function cutBed(heights: usize, marks: usize, pit: usize, exit: usize, pitch: usize): void {
  let count: f32 = 0;
  for (let i = exit; i !== pit; i -= stepOf(load<i32>(marks + i) & 7, pitch)) count++;
  const top = load<f32>(heights + pit);
  // Each step must be large enough for a float to show it.
  const fall = max<f32>((top - load<f32>(heights + exit)) / count, abs(top) * 3e-7 + 1e-6);
  for (let i = exit; i !== pit; i -= stepOf(load<i32>(marks + i) & 7, pitch), count--) {
    store<f32>(heights + i, min(load<f32>(heights + i), top - fall * count));
  }
}
