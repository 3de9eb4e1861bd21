// Where trees and boulders stand: see src/look/scatter.ts. A site is four 16-bit numbers: how far east and south it lies
// across the map, and two random ones. SIMD has no gather, so these take one site at a time.
import { pitchOf } from './plane';

const HALF = 32768;

/** Roberts's R2 sequence, shaken so that no rows show. The shaking starts afresh every `period` sites. */
export function layOutSites(sites: usize, count: i32, period: i32): void {
  for (let n = 0, at = sites; n < count; n++, at += 8) {
    const shake: f64 = 45000 / sqrt(f64(1 + (n % period))) / 2147483648;
    store<u16>(at, u16(i64(f64(n) * 0.7548776662466927 * 65536 + shake * hash(n, 0))));
    store<u16>(at, u16(i64(f64(n) * 0.5698402909980532 * 65536 + shake * hash(n, 1))), 2);
    store<u16>(at, u16(hash(n, 2)), 4);
    store<u16>(at, u16(hash(n, 3)), 6);
  }
}

/** As in src/terrain/random.ts. */
function hash(a: i32, b: i32): i32 {
  let bits = a * 0x2c1b3c6d + (b + 1) * i32(0x9e3779b9);
  bits = (bits ^ (bits >>> 16)) * 0x21f0aaad;
  bits = (bits ^ (bits >>> 15)) * 0x735a2d97;
  return bits ^ (bits >>> 15);
}

/**
 * Lists the sites that lie in the `rows` rows of cells from `top` on, and whose own random byte is under the chance that
 * `chances` gives for the byte of `weights` there. `weights` starts at row `top`. Gives the list's length.
 */
export function drawSites(
  drawn: usize,
  sites: usize,
  count: i32,
  weights: usize,
  chances: usize,
  width: i32,
  height: i32,
  top: i32,
  rows: i32,
): i32 {
  let found = 0;
  for (let n = 0, at = sites; n < count; n++, at += 8) {
    const y = i32(load<u16>(at, 2)) * (height - 1) - (top << 16);
    if (u32(y) >= u32(rows << 16)) continue;
    const weight = load<u8>(weights + sampleAt(i32(load<u16>(at)) * (width - 1) + HALF, y + HALF, width));
    // No branch, as chance cannot be predicted.
    store<i32>(drawn + 4 * found, n);
    found += i32(load<u8>(at, 4) < load<u8>(chances + weight));
  }
  return found;
}

/**
 * Writes to `sizes` one more than the size of each drawn site that the ground bears: it is dry all round, and has at
 * most the levels of rock, sand, snow and silt in the four bytes of `bears`, and at most `mostDrift` of `drifts`.
 */
export function settleSites(
  sizes: usize,
  drawn: usize,
  count: i32,
  sites: usize,
  coverMap: usize,
  soilMap: usize,
  water: usize,
  drifts: usize,
  mostDrift: f32,
  bears: i32,
  channel: i32,
  vigours: usize,
  width: i32,
  height: i32,
  top: i32,
): void {
  for (let k = 0; k < count; k++) {
    const n = load<i32>(drawn + 4 * k);
    const x = i32(load<u16>(sites + 8 * n)) * (width - 1);
    const y = i32(load<u16>(sites + 8 * n, 2)) * (height - 1) - (top << 16);
    const i = sampleAt(x + HALF, y + HALF, width);
    const cell = water + sampleAt(x, y, width);
    const levels = (load<i32>(coverMap + i) & 0xffffff) | (i32(load<u8>(soilMap + i, 1)) << 24);
    const excess = i8x16.sub_sat_u(i32x4.splat(levels), i32x4.splat(bears));
    const wet = f32x4.gt(v128.load64_lane(cell + pitchOf(width), v128.load64_zero(cell), 1), f32x4.splat(0));
    const isBorne = i32(!v128.any_true(v128.or(excess, wet))) & i32(!drifts || load<f32>(drifts + i) <= mostDrift);
    const vigour = i32(load<u8>(vigours + load<u8>(coverMap + i + channel)));
    store<i32>(sizes + 4 * n, isBorne * (1 + vigour * load<u8>(sites + 8 * n, 5)));
  }
}

/** Moves the sites that have a size to the front, each with that size as its third number. Gives how many they are. */
export function keepSettled(sites: usize, sizes: usize, count: i32): i32 {
  let kept = 0;
  for (let n = 0; n < count; n++) {
    const size = load<i32>(sizes + 4 * n);
    store<u64>(sites + 8 * kept, load<u64>(sites + 8 * n));
    store<u16>(sites + 8 * kept, u16(size - 1), 4);
    kept += i32(size > 0);
  }
  return kept;
}

/** The offset in a plane, from a column and a row in 65536ths. */
function sampleAt(x: i32, y: i32, width: i32): usize {
  return usize(y >> 16) * pitchOf(width) + usize((x >> 16) << 2);
}
