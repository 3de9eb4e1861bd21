// The ways that a search has tried, as a tree of stops, and whether a place is clear of the way that leads there.
// A stop is known by its offset in bytes, and the first is 0.
import { between, distance, step } from './route-country';

export const STOP_BYTES: usize = 40;
export const X = 0;
export const Y = 4;
export const LEVEL = 8;
/** Samples of road from the start. */
export const ALONG = 12;
export const COST = 16;
export const BEARING = 20;
export const STATE = 24;
export const FROM = 28;
/** An earlier stop, some way back, for passing over what lies far off. */
const BLOCK = 32;
/** 1 on the stops that a hairpin adds. */
export const TURNS_BACK = 36;

/** In steps. */
const BLOCK_LENGTH: f32 = 8;
/** Half a circle brings its ends to 0.64 of its length, and nothing on a road may curl tighter. */
const TIGHTEST_CURL: f32 = 0.6;
/** A motion is six floats: xx, xy, x0, yx, yy, y0. */
const MOTION_BYTES: usize = 24;
const MOST_NEAR: usize = 256;

export let stops: usize = 0;
export let stopsEnd: usize = 0;
let motions: usize = 0;
let motionsEnd: usize = 0;
let clearance: f32 = 0;
let leeway: f32 = 0;
/** Pairs of the stop at which a near stretch ends and the motion by which it is near. */
const near = memory.data(8 * i32(MOST_NEAR));
let nearEnd: usize = 0;

/**
 * Two legs must lie `apart`. The first of the `count` motions moves nothing, and the others give the way's images, which
 * it may meet if their heights differ by no more than `unevenness`.
 */
export function spaceWays(apart: f32, motionsThere: usize, count: i32, unevenness: f32): void {
  clearance = apart;
  motions = motionsThere;
  motionsEnd = motions + usize(count) * MOTION_BYTES;
  leeway = unevenness;
  stopsEnd = 0;
}

export function placeStops(room: usize): void {
  memory.copy(room, stops, stopsEnd);
  stops = room;
}

export function floatOf(stop: usize, field: usize): f32 {
  return load<f32>(stops + stop + field);
}

export function intOf(stop: usize, field: usize): i32 {
  return load<i32>(stops + stop + field);
}

export function addStop(from: usize, x: f32, y: f32, level: f32, bearing: i32, cost: f32, state: i32): usize {
  const stop = stopsEnd;
  const at = stops + stop;
  stopsEnd += STOP_BYTES;
  store<f32>(at, x, X);
  store<f32>(at, y, Y);
  store<f32>(at, level, LEVEL);
  store<f32>(at, cost, COST);
  store<i32>(at, bearing, BEARING);
  store<i32>(at, state, STATE);
  store<usize>(at, from, FROM);
  store<i32>(at, 0, TURNS_BACK);
  const along = stop ? floatOf(from, ALONG) + distance(x - floatOf(from, X), y - floatOf(from, Y)) : 0;
  const block = stop ? usize(intOf(from, BLOCK)) : 0;
  store<f32>(at, along, ALONG);
  store<usize>(at, along - floatOf(block, ALONG) < BLOCK_LENGTH * step ? block : from, BLOCK);
  return stop;
}

function movedX(motion: usize, x: f32, y: f32): f32 {
  return load<f32>(motion) * x + load<f32>(motion, 4) * y + load<f32>(motion, 8);
}

function movedY(motion: usize, x: f32, y: f32): f32 {
  return movedX(motion + 12, x, y);
}

/** Gathers the stretches of the way to `end` that `isClear` must check, for places within `reach` of a stop. */
export function lookAround(stop: usize, reach: f32, end: usize): void {
  nearEnd = near;
  for (let motion = motions; motion < motionsEnd; motion += MOTION_BYTES) {
    const x = movedX(motion, floatOf(stop, X), floatOf(stop, Y));
    const y = movedY(motion, floatOf(stop, X), floatOf(stop, Y));
    for (let at = end; at > 0; ) {
      const from = usize(intOf(at, FROM));
      const block = usize(intOf(at, BLOCK));
      const along = floatOf(at, ALONG);
      const spare = distance(floatOf(at, X) - x, floatOf(at, Y) - y) - reach - clearance;
      if (spare < along - floatOf(from, ALONG) && nearEnd < near + 8 * MOST_NEAR) {
        store<usize>(nearEnd, at);
        store<usize>(nearEnd, motion, 4);
        nearEnd += 8;
      }
      at = spare > along - floatOf(block, ALONG) ? block : from;
    }
  }
}

/** Whether the road can lie at a place, `along` so many samples from its start. */
export function isClear(x: f32, y: f32, level: f32, along: f32): bool {
  for (let pair = near; pair < nearEnd; pair += 8) {
    const to = load<usize>(pair);
    const motion = load<usize>(pair, 4);
    const from = usize(intOf(to, FROM));
    const px = movedX(motion, x, y) - floatOf(from, X);
    const py = movedY(motion, x, y) - floatOf(from, Y);
    const dx = floatOf(to, X) - floatOf(from, X);
    const dy = floatOf(to, Y) - floatOf(from, Y);
    const t = between((px * dx + py * dy) / (dx * dx + dy * dy), 0, 1);
    const gap = distance(px - t * dx, py - t * dy);
    if (gap >= clearance) continue;
    const field = motion === motions ? ALONG : LEVEL;
    const there = floatOf(from, field) + t * (floatOf(to, field) - floatOf(from, field));
    if (
      motion === motions ? gap < TIGHTEST_CURL * (abs<f32>(along - there) - step / 8) : abs<f32>(level - there) > leeway
    )
      return false;
  }
  return true;
}

/** Writes x, y and the height of each stop from `end` back to the start, without that, and gives their number. With no `list`, it only counts. */
export function listWay(end: usize, list: usize): i32 {
  let count = 0;
  for (let stop = end; stop > 0; stop = usize(intOf(stop, FROM))) {
    if (list) memory.copy(list + 12 * usize(count), stops + stop, 12);
    count++;
  }
  return count;
}
