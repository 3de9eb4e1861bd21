// Finds a road's way between two places: A* over steps and hairpins that pay for earthworks, bends and water.
// Steps start anywhere and take many bearings, since a climb across a steep slope lies within a few degrees of the
// contour. Ways that reach the same cell at the same height, with the hill on the same side, count as one.
import { emptyHeap, heapSize, placeHeap, pop, push } from './heap';
import {
  between,
  climb,
  distance,
  earthwork,
  eastEnd,
  groundAt,
  integer,
  isOnMap,
  priceAt,
  priceBetween,
  southEnd,
  step,
} from './route-country';
import { remainingAt } from './route-remaining';
import {
  ALONG,
  addStop,
  BEARING,
  COST,
  floatOf,
  intOf,
  isClear,
  LEVEL,
  lookAround,
  placeStops,
  STATE,
  STOP_BYTES,
  stops,
  stopsEnd,
  TURNS_BACK,
  X,
  Y,
} from './route-ways';

const BEARINGS = 48;
/** In bearings. To turn further, a road takes a hairpin: half a circle, as three chords. */
const SHARPEST_BEND = 9;
const CHORD_TURN = BEARINGS / 6;
/** In grades. */
const GENTLE: f32 = 1.5;
/** Costs. That of a bend is for the square of its bearings. */
const BEND: f32 = 0.008;
const HAIRPIN: f32 = 3;
/** A cell tells apart this many heights, each as tall as so many steps climb. */
const STOREYS = 16;
const STOREY: f32 = 2;
/** From how many steps away a way may run straight to its goal. */
const LAST_STRETCH: f32 = 4;
/** From as near its start it may do so at any distance, if that costs at most this much a step. */
const EASY_GOING: f32 = 1.05;
/** A way may miss the goal's height by what this share of its grade makes up along it. */
const SPARE_GRADE: f32 = 0.1;
/** The states that are no cell's. */
const AT_START = -1;
const AT_GOAL = -2;
/** What `goOnSearching` gives in place of a stop. */
const NO_WAY = -1;
const NO_ROOM = -2;

/** Pairs of floats: east and south. */
let bearings: usize = 0;
/** The best estimate for each state: 0 before there is one, and negative once the state has been left. */
let best: usize = 0;
let columns = 0;
let haste: f32 = 0;
let radius: f32 = 0;
let deepest: f32 = 0;
let deepestHairpin: f32 = 0;
let goalX: f32 = 0;
let goalY: f32 = 0;
let goalLevel: f32 = 0;
let goalLeeway: f32 = 0;
let startLevel: f32 = 0;
let stepsPerSample: f32 = 0;
let storeysPerMetre: f32 = 0;
/** Of the ground at the stop that is being left. */
let slopeEast: f32 = 0;
let slopeSouth: f32 = 0;
/** The x, y and height of a hairpin's three stops. */
const hairpin = memory.data(36);

/** A hairpin's radius in samples, and in metres how far a step and a hairpin may leave the ground. */
export function limitSearch(
  overrating: f32,
  hairpinRadius: f32,
  offGround: f32,
  offGroundInHairpin: f32,
  x: f32,
  y: f32,
  level: f32,
  leeway: f32,
): void {
  haste = overrating;
  radius = hairpinRadius;
  deepest = offGround;
  deepestHairpin = offGroundInHairpin;
  goalX = between(x, 0, eastEnd);
  goalY = between(y, 0, southEnd);
  goalLevel = level;
  goalLeeway = leeway;
}

/** `states` has 128 bytes for each of `width` × `height` cells. A `bearing` of −1 leaves the first step free. */
export function beginSearch(
  table: usize,
  states: usize,
  width: i32,
  height: i32,
  room: usize,
  x: f32,
  y: f32,
  level: f32,
  bearing: i32,
): void {
  bearings = table;
  best = states;
  columns = width;
  startLevel = level;
  stepsPerSample = 1 / step;
  storeysPerMetre = 1 / (STOREY * climb * step);
  memory.fill(states, 0, usize(8 * STOREYS * width * height));
  emptyHeap();
  placeHeap(room);
  placeStops(room + 24);
  push(0, addStop(0, between(x, 0, eastEnd), between(y, 0, southEnd), level, bearing, 0, AT_START));
}

/** Moves to `room`, with 48 bytes for each of `count` stops, and gives the stop at the goal, NO_WAY or NO_ROOM. */
export function goOnSearching(room: usize, count: i32): i32 {
  placeHeap(room);
  placeStops(room + 8 * usize(count));
  while (heapSize > 0) {
    if (stopsEnd > usize(count - 2 * BEARINGS) * STOP_BYTES) return NO_ROOM;
    const stop = pop();
    const state = intOf(stop, STATE);
    if (state === AT_GOAL) return i32(stop);
    if (state !== AT_START) {
      if (bestOf(state) < 0) continue;
      store<f32>(best + (usize(state) << 2), -1);
    }
    const left = distance(goalX - floatOf(stop, X), goalY - floatOf(stop, Y));
    if (left <= LAST_STRETCH * step || floatOf(stop, ALONG) <= LAST_STRETCH * step) arrive(stop, left);
    leave(stop);
  }
  return NO_WAY;
}

function bestOf(state: i32): f32 {
  return load<f32>(best + (usize(state) << 2));
}

/** Any bearing from −48 to 95 will do. */
function wrapped(bearing: i32): i32 {
  return bearing + (BEARINGS & (bearing >> 31)) - (BEARINGS & ((BEARINGS - 1 - bearing) >> 31));
}

function eastOf(bearing: i32): f32 {
  return load<f32>(bearings + (usize(bearing) << 3));
}

function southOf(bearing: i32): f32 {
  return load<f32>(bearings + (usize(bearing) << 3), 4);
}

function stateAt(x: f32, y: f32, level: f32, bearing: i32): i32 {
  const side = i32(eastOf(bearing) * slopeSouth > southOf(bearing) * slopeEast);
  const storey = integer(floor<f32>((level - startLevel) * storeysPerMetre)) & (STOREYS - 1);
  const cell = integer(floor<f32>(y * stepsPerSample)) * columns + integer(floor<f32>(x * stepsPerSample));
  return 2 * (cell * STOREYS + storey) + side;
}

/** A way that is `depth` off the ground has yet to come back to it. */
function estimateAt(x: f32, y: f32, level: f32, depth: f32, cost: f32): f32 {
  return cost + haste * stepsPerSample * remainingAt(x, y, level) + STOREY * storeysPerMetre * abs<f32>(depth);
}

function improves(state: i32, estimate: f32): bool {
  return estimate < (bestOf(state) === 0 ? Infinity : bestOf(state));
}

function keep(stop: usize, estimate: f32): void {
  store<f32>(best + (usize(intOf(stop, STATE)) << 2), estimate);
  push(estimate, stop);
}

function arrive(from: usize, run: f32): void {
  const x = floatOf(from, X);
  const y = floatOf(from, Y);
  const level = floatOf(from, LEVEL);
  const along = floatOf(from, ALONG);
  const heading = intOf(from, BEARING);
  const last = between(goalLevel, level - climb * run, level + climb * run);
  const miss = between(abs<f32>(last - goalLevel) - goalLeeway, 0, Infinity);
  const makingUp = miss / (SPARE_GRADE * climb);
  if (makingUp > along + run) return;
  let cost = floatOf(from, COST) + (makingUp / step) * earthwork(miss / 2);
  if (heading >= 0) {
    const cosine = ((goalX - x) * eastOf(heading) + (goalY - y) * southOf(heading)) / run;
    if (run < step / 2 || cosine < eastOf(SHARPEST_BEND)) return;
    cost += 1 - cosine;
  }
  const dearest = run > LAST_STRETCH * step ? floatOf(from, COST) + (EASY_GOING * run) / step + 1 : f32.MAX_VALUE;
  lookAround(from, run, from);
  const parts = i32((run + run) / step) + 1;
  for (let part = 1; part <= parts; part++) {
    const t = f32(part) / f32(parts);
    const atX = between(x + t * (goalX - x), 0, eastEnd);
    const atY = between(y + t * (goalY - y), 0, southEnd);
    const height = level + t * (last - level);
    const depth = groundAt(atX, atY) - height;
    if (abs<f32>(depth) > deepestHairpin || !isClear(atX, atY, height, along + t * run)) return;
    cost += (priceAt(atX, atY, depth) * run) / (f32(parts) * step);
    if (!(cost + ((1 - t) * run) / step < dearest)) return;
  }
  let stop = from;
  for (let part = 2; part < parts - 1; part += 2) {
    const t = f32(part) / f32(parts);
    stop = addStop(stop, x + t * (goalX - x), y + t * (goalY - y), level + t * (last - level), 0, cost, AT_GOAL);
  }
  // The estimates of other ways are swollen by haste, so this one wins unless it is far dearer.
  push(cost, addStop(stop, goalX, goalY, last, 0, cost, AT_GOAL));
}

function leave(from: usize): void {
  const fromX = floatOf(from, X);
  const fromY = floatOf(from, Y);
  const level = floatOf(from, LEVEL);
  const along = floatOf(from, ALONG);
  const heading = intOf(from, BEARING);
  const rise = climb * step;
  slopeEast = groundAt(between(fromX + 1, 0, eastEnd), fromY) - groundAt(between(fromX - 1, 0, eastEnd), fromY);
  slopeSouth = groundAt(fromX, between(fromY + 1, 0, southEnd)) - groundAt(fromX, between(fromY - 1, 0, southEnd));
  // A road that is far off the ground may take some steps to reach it.
  const allowed = between(abs<f32>(groundAt(fromX, fromY) - level) - rise / 2, deepest, Infinity);
  lookAround(from, step, from);

  const widest = heading < 0 ? BEARINGS / 2 : SHARPEST_BEND;
  // Where any bearing is gentle enough, every third will do, with the four points of the compass among them.
  const stride = heading >= 0 && distance(slopeEast, slopeSouth) < 2 * GENTLE * climb ? 3 : 1;
  for (let turn = ((BEARINGS - heading) % stride) - widest; turn <= widest; turn += stride) {
    const bearing = wrapped(heading + turn);
    const x = fromX + step * eastOf(bearing);
    const y = fromY + step * southOf(bearing);
    if (!isOnMap(x, y)) continue;
    const ground = groundAt(x, y);
    const height = between(ground, level - rise, level + rise);
    if (abs<f32>(ground - height) > allowed) continue;
    const state = stateAt(x, y, height, bearing);
    if (bestOf(state) < 0) continue;
    const steering: f32 = heading < 0 ? 0 : BEND * f32(turn * turn);
    const cost = floatOf(from, COST) + steering + priceBetween(fromX, fromY, level, x, y, height, ground);
    const estimate = estimateAt(x, y, height, ground - height, cost);
    if (!improves(state, estimate) || !isClear(x, y, height, along + step)) continue;
    if (!isClear((fromX + x) / 2, (fromY + y) / 2, (level + height) / 2, along + step / 2)) continue;
    keep(addStop(from, x, y, height, bearing, cost, state), estimate);
  }
  if (heading >= 0) for (let hand = -1; hand <= 1; hand += 2) turnBack(from, hand);
}

/** Takes a hairpin to the right (`hand` 1) or to the left (−1). */
function turnBack(from: usize, hand: i32): void {
  const heading = intOf(from, BEARING);
  let x = floatOf(from, X);
  let y = floatOf(from, Y);
  let level = floatOf(from, LEVEL);
  let cost = floatOf(from, COST) + HAIRPIN;
  let depth: f32 = 0;
  for (let n = 0; n < 3; n++) {
    const chord = wrapped(heading + hand * (n * CHORD_TURN + CHORD_TURN / 2));
    x += radius * eastOf(chord);
    y += radius * southOf(chord);
    if (!isOnMap(x, y)) return;
    const ground = groundAt(x, y);
    level = between(ground, level - climb * radius, level + climb * radius);
    depth = ground - level;
    if (abs<f32>(depth) > deepestHairpin) return;
    cost += (priceAt(x, y, depth) * radius) / step;
    store<f32>(hairpin + 12 * n, x, X);
    store<f32>(hairpin + 12 * n, y, Y);
    store<f32>(hairpin + 12 * n, level, LEVEL);
  }
  const bearing = wrapped(heading + BEARINGS / 2);
  const state = stateAt(x, y, level, bearing);
  const estimate = estimateAt(x, y, level, depth, cost);
  if (!improves(state, estimate)) return;
  let stop = from;
  for (let at = hairpin; at < hairpin + 36; at += 12) {
    stop = addStop(stop, load<f32>(at, X), load<f32>(at, Y), load<f32>(at, LEVEL), bearing, cost, state);
    store<i32>(stops + stop, 1, TURNS_BACK);
    if (!isClear(floatOf(stop, X), floatOf(stop, Y), floatOf(stop, LEVEL), floatOf(stop, ALONG))) return;
  }
  keep(stop, estimate);
}
