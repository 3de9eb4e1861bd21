// Gradient noise on a lattice of 256 × 256 knots. Its coordinates are 32-bit fixed point: the top byte is the cell, and
// overflow is the wrap.
import { pitchOf } from './plane';
import {
  add,
  ease,
  floatsOf,
  linear,
  magnitude,
  mix,
  mul,
  nearestIntegers,
  plus,
  read,
  square,
  times,
  write,
} from './simd';

const PERIOD = 256;
/** The first row and column are repeated at the end, so no cell wraps. */
const LATTICE_PITCH = 4 * (PERIOD + 1);
/** Pure gradient noise is 0 at every knot, and the eye finds that pattern. A height of its own hides it. */
const KNOT_HEIGHT: f64 = 0.6;
const KNOT_SLOPE: f32 = 1.25;
/** A knot is three signed fractions of this: 11 bits of each slope, then 10 of height. */
const FULL_SCALE: f32 = KNOT_SLOPE * (1024 / f32(1023));

const RIDGED = 1;
const BILLOWED = 2;

/** The lattice coordinates along one row of the widest plane. */
const ROW_U = memory.data(0x10000 + 64, 16);
const ROW_V = memory.data(0x10000 + 64, 16);

/** In fixed point. A step under this crosses a cell in many samples. */
const BROAD_STEP: f64 = 0x1000000 / 20;

let lattice: usize = 0;

/** The same as `hash` in terrain/random.ts. */
export function hash(a: i32, b: i32): i32 {
  let bits = a * 0x2c1b3c6d + (b + 1) * 0x9e3779b9;
  bits = (bits ^ (bits >>> 16)) * 0x21f0aaad;
  bits = (bits ^ (bits >>> 15)) * 0x735a2d97;
  return bits ^ (bits >>> 15);
}

/** `bearings` holds the cosine and sine of 64 directions, as doubles. Gives the end of the lattice. */
export function buildLattice(at: usize, bearings: usize): usize {
  lattice = at;
  for (let row = 0; row <= PERIOD; row++) {
    for (let column = 0; column <= PERIOD; column++, at += 4) {
      const bits = hash(column % PERIOD, row % PERIOD);
      const bearing = bearings + (usize(bits & 63) << 4);
      const east = i32(nearest(1023 * load<f64>(bearing)));
      const south = i32(nearest(1023 * load<f64>(bearing + 8)));
      const height = i32(nearest(((KNOT_HEIGHT / f64(FULL_SCALE)) * f64(bits >> 8)) / 16384));
      store<i32>(at, (east << 21) | ((south & 0x7ff) << 10) | (height & 0x3ff));
    }
  }
  return at;
}

/** The height of a knot's plane at an offset from it, in units of 2⁻³¹. */
function planeAt(knots: v128, east: v128, south: v128): v128 {
  const rise = add(mul(floatsOf(knots), east), mul(floatsOf(i32x4.shl(knots, 11)), south));
  return add(rise, floatsOf(i32x4.shl(knots, 22)));
}

/** Two knots side by side from each of two addresses. */
function pairsAt(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

function fractionOf(coordinates: v128): v128 {
  return times(floatsOf(v128.and(coordinates, i32x4.splat(0xffffff))), 1 / f32(0x1000000));
}

function latticeNoise(u: v128, v: v128): v128 {
  const rows = i32x4.mul(i32x4.shr_u(v, 24), i32x4.splat(LATTICE_PITCH));
  const cells = i32x4.add(rows, i32x4.shl(i32x4.shr_u(u, 24), 2));
  const a = lattice + i32x4.extract_lane(cells, 0);
  const b = lattice + i32x4.extract_lane(cells, 1);
  const c = lattice + i32x4.extract_lane(cells, 2);
  const d = lattice + i32x4.extract_lane(cells, 3);
  const s = fractionOf(u);
  const t = fractionOf(v);
  const across = ease(s);
  const north = edgeAt(pairsAt(a, b), pairsAt(c, d), s, t, across);
  const below = pairsAt(a + LATTICE_PITCH, b + LATTICE_PITCH);
  const south = edgeAt(below, pairsAt(c + LATTICE_PITCH, d + LATTICE_PITCH), s, plus(t, -1), across);
  return times(mix(north, south, ease(t)), FULL_SCALE / f32(2147483648.0));
}

/** The blend of the knots at both ends of one edge of each sample's cell. */
function edgeAt(first: v128, second: v128, s: v128, t: v128, across: v128): v128 {
  const west = planeAt(f32x4.shuffle(first, second, 0, 2, 4, 6), s, t);
  return mix(west, planeAt(f32x4.shuffle(first, second, 1, 3, 5, 7), plus(s, -1), t), across);
}

/** Noise of about −1…1 at points given in cells, within ±4,000 of the origin. Further out it is finite but coarse. */
export function noiseAt(x: v128, y: v128, seed: i32): v128 {
  const u = i32x4.add(fixedPoint(x), i32x4.splat(seed));
  return latticeNoise(u, i32x4.add(fixedPoint(y), i32x4.splat(seed * 0x2c1b3c6d)));
}

function fixedPoint(cells: v128): v128 {
  const whole = f32x4.floor(cells);
  const fraction = nearestIntegers(times(f32x4.sub(cells, whole), 0x100000));
  return i32x4.add(i32x4.shl(nearestIntegers(whole), 24), i32x4.shl(fraction, 4));
}

function countFrom(row: usize, bytes: usize, start: f64, step: f64): void {
  const stride = i32x4.splat(i32(i64(nearest(step))));
  let at = i32x4.add(i32x4.splat(i32(i64(start))), i32x4.mul(stride, i32x4(0, 1, 2, 3)));
  for (let x: usize = 0; x < bytes; x += 16, at = i32x4.add(at, i32x4.shl(stride, 2))) write(row + x, at);
}

/** Shifts a row of coordinates by up to 16 cells. */
function bend(row: usize, bytes: usize, east: usize, south: usize, perEast: f64, perSouth: f64): void {
  for (let x: usize = 0; x < bytes; x += 16) {
    const shift = add(times(read(east + x), f32(perEast / 64)), times(read(south + x), f32(perSouth / 64)));
    write(row + x, i32x4.add(read(row + x), i32x4.shl(nearestIntegers(shift), 6)));
  }
}

/** Leaves the noise in place of the first coordinate. */
function sampleFour(x: usize): void {
  write(ROW_U + x, latticeNoise(read(ROW_U + x), read(ROW_V + x)));
}

function cellsAt(x: usize): v128 {
  return v128.or(v128.and(read(ROW_U + x), i32x4.splat(0xff000000)), i32x4.shr_u(read(ROW_V + x), 24));
}

/** As `sampleFour` along a row, where long runs of samples share a cell and its knots need be unpacked just once. */
function sampleByCells(bytes: usize): void {
  for (let x: usize = 0; x < bytes; ) {
    const cell = i32x4.extract_lane(cellsAt(x), 3);
    sampleFour(x);
    x += 16;
    let end = x;
    while (end < bytes && !v128.any_true(v128.xor(cellsAt(end), i32x4.splat(cell)))) end += 16;
    const at = lattice + usize(cell & 255) * LATTICE_PITCH + (usize(cell >>> 24) << 2);
    const northWest = v128.load32_splat(at);
    const northEast = v128.load32_splat(at, 4);
    const southWest = v128.load32_splat(at, LATTICE_PITCH);
    const southEast = v128.load32_splat(at, LATTICE_PITCH + 4);
    for (; x < end; x += 16) {
      const s = fractionOf(read(ROW_U + x));
      const t = fractionOf(read(ROW_V + x));
      const north = mix(planeAt(northWest, s, t), planeAt(northEast, plus(s, -1), t), ease(s));
      const south = mix(planeAt(southWest, s, plus(t, -1)), planeAt(southEast, plus(s, -1), plus(t, -1)), ease(s));
      write(ROW_U + x, times(mix(north, south, ease(t)), FULL_SCALE / f32(2147483648.0)));
    }
  }
}

/**
 * Adds one octave to `sum`, whose first row is row `top` of its grid. A sample's lattice coordinates are
 * u = ux·column + uy·row + u0, and likewise v. Unless `east` is 0, it and `south` move the samples, by `columns` and
 * `rows` for each unit. `weights` carries the crests of a ridged octave to the next.
 */
export function addOctave(
  sum: usize,
  width: i32,
  height: i32,
  top: i32,
  ux: f64,
  uy: f64,
  u0: f64,
  vx: f64,
  vy: f64,
  v0: f64,
  amplitude: f32,
  style: i32,
  weights: usize,
  east: usize,
  south: usize,
  columns: f64,
  rows: f64,
): void {
  const bytes = usize(width) << 2;
  // Short loops with no branch in them: the compiler then keeps their constants out of the loop.
  for (let y = 0; y < height; y++) {
    const first = usize(y) * pitchOf(width);
    countFrom(ROW_U, bytes, uy * f64(top + y) + u0, ux);
    countFrom(ROW_V, bytes, vy * f64(top + y) + v0, vx);
    if (east !== 0) {
      bend(ROW_U, bytes, east + first, south + first, ux * columns, uy * rows);
      bend(ROW_V, bytes, east + first, south + first, vx * columns, vy * rows);
    }
    if (abs(ux) + abs(vx) < BROAD_STEP) sampleByCells(bytes);
    else for (let x: usize = 0; x < bytes; x += 16) sampleFour(x);
    fold(sum + first, ROW_U, bytes, style, weights + first, amplitude);
  }
}

/** Each style averages about 0, so an octave that fades out moves no level. */
function fold(sum: usize, noise: usize, bytes: usize, style: i32, weights: usize, amplitude: f32): void {
  if (style === BILLOWED) {
    for (let x: usize = 0; x < bytes; x += 16) {
      write(sum + x, add(read(sum + x), times(linear(magnitude(read(noise + x)), 1.7, -0.51), amplitude)));
    }
  } else if (style === RIDGED) {
    // Detail gathers on the crests of the octaves before, and leaves the valleys smooth.
    for (let x: usize = 0; x < bytes; x += 16) {
      const crest = square(linear(magnitude(read(noise + x)), -0.85, 1));
      const weight = read(weights + x);
      write(weights + x, mul(linear(weight, 0.7, 0.3), plus(crest, 0.25)));
      write(sum + x, add(read(sum + x), times(mul(weight, linear(crest, 1.7, -0.9945)), amplitude)));
    }
  } else {
    for (let x: usize = 0; x < bytes; x += 16) write(sum + x, add(read(sum + x), times(read(noise + x), amplitude)));
  }
}
