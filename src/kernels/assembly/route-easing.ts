// A hasty search leaves a way that wavers. Each stop is moved sideways wherever that makes the road cheaper, with bends
// at a higher price than in the search.
import { between, climb, distance, groundAt, isOnMap, priceBetween, step } from './route-country';
import {
  ALONG,
  BEARING,
  FROM,
  floatOf,
  intOf,
  isClear,
  LEVEL,
  lookAround,
  stops,
  TURNS_BACK,
  X,
  Y,
} from './route-ways';

/** The cost for the square of a bend's angle, in radians. */
const BEND: f32 = 2.5;
const ROUNDS = 24;
/** In steps: the largest move that is tried. Each of the next rounds tries half as much, and then it starts again. */
const LARGEST_MOVE: f32 = 0.16;
/** A stretch that has been straightened may be this many times as steep as the search allows. */
const STEEPER: f32 = 1.06;

/** Eases the way to `end`. Its ends and its hairpins stay, and so does a first step that had a bearing to keep. */
export function easeWay(end: usize): void {
  const first = intOf(0, BEARING) < 0 ? 0 : 1;
  for (let round = 0; round < ROUNDS; round++) {
    const move = (LARGEST_MOVE * step) / f32(1 << (round % 3));
    let beyond = end;
    let next = end;
    for (let stop = fromOf(end); stop > 0 && i32(fromOf(stop)) >= first; stop = fromOf(stop)) {
      if (!intOf(stop, TURNS_BACK) && !intOf(next, TURNS_BACK)) shift(stop, next, beyond, move, end);
      beyond = next;
      next = stop;
    }
  }
}

function fromOf(stop: usize): usize {
  return usize(intOf(stop, FROM));
}

function shift(stop: usize, next: usize, beyond: usize, move: f32, end: usize): void {
  const from = fromOf(stop);
  const x = floatOf(stop, X);
  const y = floatOf(stop, Y);
  const level = floatOf(stop, LEVEL);
  const scale = move / gap(from, next);
  const east = scale * (floatOf(next, Y) - floatOf(from, Y));
  const south = scale * (floatOf(from, X) - floatOf(next, X));
  const before = costAround(stop, next, beyond);
  for (let side: f32 = -1; side <= 1; side += 2) {
    if (!isOnMap(x + side * east, y + side * south)) continue;
    put(stop, x + side * east, y + side * south, level);
    if (fitLevel(stop, next) && costAround(stop, next, beyond) < before && fits(stop, next, end)) return;
  }
  put(stop, x, y, level);
}

function put(stop: usize, x: f32, y: f32, level: f32): void {
  store<f32>(stops + stop, x, X);
  store<f32>(stops + stop, y, Y);
  store<f32>(stops + stop, level, LEVEL);
}

function gap(one: usize, other: usize): f32 {
  return distance(floatOf(other, X) - floatOf(one, X), floatOf(other, Y) - floatOf(one, Y));
}

/** Brings a stop as near to the ground as its neighbours allow, unless no height suits both. */
function fitLevel(stop: usize, next: usize): bool {
  const from = fromOf(stop);
  const arriving = STEEPER * climb * gap(from, stop);
  const leaving = STEEPER * climb * gap(stop, next);
  const low = max<f32>(floatOf(from, LEVEL) - arriving, floatOf(next, LEVEL) - leaving);
  const high = min<f32>(floatOf(from, LEVEL) + arriving, floatOf(next, LEVEL) + leaving);
  store<f32>(stops + stop, between(groundAt(floatOf(stop, X), floatOf(stop, Y)), low, high), LEVEL);
  return low <= high;
}

function costAround(stop: usize, next: usize, beyond: usize): f32 {
  const from = fromOf(stop);
  const bends = bendAt(fromOf(from), from, stop) + bendAt(from, stop, next) + bendAt(stop, next, beyond);
  return BEND * bends + costOf(from, stop) + costOf(next, stop);
}

/** About the square of the angle. */
function bendAt(from: usize, stop: usize, next: usize): f32 {
  if (from === stop || stop === next) return 0;
  const a = gap(from, stop);
  const b = gap(stop, next);
  const c = gap(from, next);
  return ((a + b) * (a + b) - c * c) / (a * b);
}

function costOf(from: usize, to: usize): f32 {
  const x = floatOf(to, X);
  const y = floatOf(to, Y);
  const price = priceBetween(
    floatOf(from, X),
    floatOf(from, Y),
    floatOf(from, LEVEL),
    x,
    y,
    floatOf(to, LEVEL),
    groundAt(x, y),
  );
  return (price * gap(from, to)) / step;
}

/** Whether the stop and the middles of its two stretches are clear of the rest of the way. */
function fits(stop: usize, next: usize, end: usize): bool {
  lookAround(stop, 2 * step, end);
  for (let n = 0; n < 3; n++) {
    const other = n === 0 ? stop : n === 1 ? next : fromOf(stop);
    if (!isClear(mean(stop, other, X), mean(stop, other, Y), mean(stop, other, LEVEL), mean(stop, other, ALONG)))
      return false;
  }
  return true;
}

function mean(one: usize, other: usize, field: usize): f32 {
  return (floatOf(one, field) + floatOf(other, field)) / 2;
}
