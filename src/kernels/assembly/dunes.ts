// Dunes. Lengths are metres, and (`east`, `south`) is the unit vector down the wind.
import { fraction, sandWaves, sawtooth, shownOf, softLeast, softMost, turnedNoise, turnsOf } from './patterns';
import { bytesOf, pitchOf } from './plane';
import {
  above,
  add,
  all,
  columnsFrom,
  div,
  ease,
  least,
  length,
  linear,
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

/** The tangent of 33°, at which dry sand slides. */
const REPOSE: f32 = 0.65;
/** A usual ridge's height as a share of its length down the wind. */
const RIDGE_HEIGHT: f32 = 0.168;

/** Lowers `floor` until it nowhere rises by more than `rise` from one sample to the next. */
export function limitRise(floor: usize, width: i32, height: i32, rise: f32): void {
  const pitch = pitchOf(width);
  const last = floor + usize(height - 1) * pitch;
  for (let row = floor; row <= last; row += pitch) limitRow(row, row === floor ? row : row - pitch, width, rise);
  for (let row = last - pitch; row >= floor; row -= pitch) limitRow(row, row + pitch, width, rise);
}

function limitRow(row: usize, previous: usize, width: i32, rise: f32): void {
  const end = usize(width) << 2;
  store<f32>(previous - 4, load<f32>(previous));
  store<f32>(previous + end, load<f32>(previous + end - 4));
  for (let x: usize = 0; x < end && row !== previous; x += 16) {
    const diagonal = plus(least(read(previous + x - 4), read(previous + x + 4)), f32(Math.SQRT2) * rise);
    write(row + x, least(read(row + x), least(plus(read(previous + x), rise), diagonal)));
  }
  for (let at = row + 4; at < row + end; at += 4) store<f32>(at, min(load<f32>(at), load<f32>(at - 4) + rise));
  for (let at = row + end - 8; at >= row; at -= 4) store<f32>(at, min(load<f32>(at), load<f32>(at + 4) + rise));
}

/**
 * Turns `supply`, which holds noise, into how much sand a place gets: less the higher it stands above `floor`. `bed`
 * gets the ground as far up as sand can climb, which is further on slopes that face the wind. `broad` is the ground
 * blurred, with margins.
 */
export function supplySand(
  supply: usize,
  bed: usize,
  floor: usize,
  broad: usize,
  width: i32,
  height: i32,
  spacing: f32,
  east: f32,
  south: f32,
  cover: f32,
  bank: f32,
  seaLevel: f32,
): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const ground = read(bed + i);
    const eastward = times(sub(read(broad + i + 4), read(broad + i - 4)), 0.5 / spacing);
    const southward = times(sub(read(broad + i + pitch), read(broad + i - pitch)), 0.5 / spacing);
    const facing = smoothstep(-0.25, 0.25, add(times(eastward, east), times(southward, south)));
    const low = smoothstep(2 * bank, 0.2 * bank, sub(ground, read(floor + i)));
    const gentle = smoothstep(1.2, 0.12, length(eastward, southward));
    const dry = smoothstep(1, 8, plus(ground, -seaLevel));
    const patchy = linear(read(supply + i), 1.1 * cover * (1 - cover), cover);
    write(supply + i, mul(mul(positive(patchy), dry), mul(low, gentle)));
    write(bed + i, least(ground, add(read(floor + i), times(linear(facing, 1.1, 0.7), bank))));
  }
}

/**
 * The ridges' phase is the angle of (`re`, `im`), plus `lag`, plus a turn for each `wavelength` down the wind. `crest`
 * gets their height as a share of the usual. Low stretches of a ridge travel faster, so they lie ahead of the high ones.
 */
export function planRidges(
  re: usize,
  im: usize,
  lag: usize,
  crest: usize,
  width: i32,
  height: i32,
  spacing: f32,
  east: f32,
  south: f32,
  wavelength: f32,
  seed: i32,
): void {
  for (let row = 0; row < height; row++) {
    const y = all(f32(row) * spacing);
    for (let column = 0, i = usize(row) * pitchOf(width); column < width; column += 4, i += 16) {
      const x = times(columnsFrom(column), spacing);
      const along = add(times(x, east), times(y, south));
      const across = sub(times(y, east), times(x, south));
      const a = plus(turnedNoise(along, across, 2.3 * wavelength, 0, seed), 0.05);
      const b = turnedNoise(along, across, 2.3 * wavelength, 0, seed + 1);
      const bend = turnedNoise(along, across, 7 * wavelength, 0, seed + 2);
      const lobes = turnedNoise(times(along, 0.8), across, 1.25 * wavelength, spacing, seed + 3);
      const arc = fraction(
        add(add(times(add(across, times(along, 0.42)), 0.72 / wavelength), times(lobes, 0.5)), times(sub(a, b), 0.4)),
      );
      const swell = mul(
        plus(root(linear(square(mul(arc, linear(arc, -4, 4))), 1, 0.04)), -0.7),
        within(linear(sub(b, bend), 0.3, 0.7), 0.3, 1),
      );
      const wiggle = turnedNoise(times(along, 0.6), across, 0.3 * wavelength, spacing, seed + 4);
      write(re + i, a);
      write(im + i, b);
      write(lag + i, add(add(times(bend, 1.0), times(swell, 0.33)), add(times(lobes, 0.2), times(wiggle, 0.025))));
      const whole = smoothstep(0, 0.42, length(a, b));
      write(crest + i, mul(whole, positive(add(linear(swell, 0.68, 0.95), times(lobes, 0.3)))));
    }
  }
}

function turnsBetween(re: usize, im: usize, lag: usize, step: usize): v128 {
  const dot = add(mul(read(re + step), read(re - step)), mul(read(im + step), read(im - step)));
  const cross = sub(mul(read(im + step), read(re - step)), mul(read(re + step), read(im - step)));
  return add(turnsOf(dot, cross), sub(read(lag + step), read(lag - step)));
}

/** Gives `span` the metres that a turn of the ridges' phase takes at each place. The other planes need margins. */
export function measureRidges(
  span: usize,
  re: usize,
  im: usize,
  lag: usize,
  width: i32,
  height: i32,
  spacing: f32,
  east: f32,
  south: f32,
  wavelength: f32,
): void {
  const scale: f32 = (0.5 * wavelength) / spacing;
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const eastward = linear(turnsBetween(re + i, im + i, lag + i, 4), scale, east);
    const southward = linear(turnsBetween(re + i, im + i, lag + i, pitchOf(width)), scale, south);
    write(span + i, div(all(wavelength), softMost(length(eastward, southward), all(0.55), all(0.3))));
  }
}

/**
 * Raises `sand`, whose first row is row `top`, to a crescent of half-width `radius` about (`atX`, `atY`): a dome that
 * `sweep` bends into horns, less the bowl of its slip face. `skew` draws out one horn.
 */
export function addCrescent(
  sand: usize,
  width: i32,
  height: i32,
  top: i32,
  spacing: f32,
  east: f32,
  south: f32,
  atX: f32,
  atY: f32,
  radius: f32,
  skew: f32,
  sweep: f32,
  seed: i32,
): void {
  const reach: f32 = 1.75 * radius;
  const lastRow = min(i32(min<f32>((atY + reach) / spacing, 1e6)), top + height - 1);
  const lastColumn = min(i32(min<f32>((atX + reach) / spacing, 1e6)), width - 1);
  const shown = shownOf(radius, spacing);
  const ridden: f32 = (shownOf(8, spacing) * min<f32>(max<f32>(radius - 35, 0) / 40, 1)) / radius;
  for (let row = max(i32((atY - reach) / spacing), top); row <= lastRow; row++) {
    const y = all((f32(row) * spacing - atY) / radius);
    for (let column = max(i32((atX - reach) / spacing), 0) & ~3; column <= lastColumn; column += 4) {
      const x = linear(columnsFrom(column), spacing / radius, -atX / radius);
      if (!v128.any_true(above(all(1.75), length(x, y)))) continue;
      const side = sub(times(y, east), times(x, south));
      const ahead = add(times(x, east), times(y, south));
      const sway = turnedNoise(x, y, 1.1, 0, seed);
      const wobble = turnedNoise(x, y, 0.5, spacing / radius, seed + 1);
      const v = add(side, times(sway, 0.15));
      const u = add(add(ahead, times(v, skew)), linear(wobble, 0.06, 0.15));
      const inside = positive(linear(add(square(times(sub(u, times(square(v), sweep)), 1.05)), square(v)), -1, 1));
      const riders = plus(
        sawtooth(add(times(add(u, times(v, 0.4)), radius / 22), add(times(sway, 1.2), times(wobble, 0.8))), 0.75),
        -0.5,
      );
      const dome = mul(inside, add(times(root(inside), 0.18), mul(riders, times(positive(plus(sway, 0.3)), ridden))));
      const beforeFoot = div(
        sub(linear(square(v), sweep + 0.65, 0.42), u),
        root(linear(square(v), 3.3 * (sweep + 0.65) * (sweep + 0.65), 1)),
      );
      const body = softLeast(dome, times(beforeFoot, REPOSE), times(least(dome, all(spacing / radius)), 0.4));
      const at = sand + usize(row - top) * pitchOf(width) + (usize(column) << 2);
      write(at, most(read(at), times(body, radius * shown)));
    }
  }
}

/** The height of two sizes of small dunes on a ridge's back. They lie aslant of it, and follow its bends. */
function ridersAt(along: v128, across: v128, lag: v128, crowded: v128, wavelength: f32, spacing: f32, seed: i32): v128 {
  const bent = add(along, times(lag, 0.8 * wavelength));
  const left = sub(times(across, 0.92), times(along, 0.39));
  const right = add(times(across, 0.96), times(along, 0.28));
  const larger = sandWaves(add(times(bent, 0.92), times(across, 0.39)), left, 0.19 * wavelength, spacing, seed + 5);
  const smaller = sandWaves(sub(times(bent, 0.96), times(across, 0.28)), right, 0.05 * wavelength, spacing, seed + 8);
  return times(
    add(mul(larger, linear(crowded, 0.015, 0.004)), mul(smaller, linear(crowded, -0.001, 0.002))),
    wavelength,
  );
}

/** Lays the sand on rows of `ground` from `top` on. `sand` comes with the crescents' heights, and leaves as the cover. */
export function layDunes(
  ground: usize,
  sand: usize,
  bed: usize,
  supply: usize,
  re: usize,
  im: usize,
  lag: usize,
  crest: usize,
  span: usize,
  width: i32,
  height: i32,
  top: i32,
  spacing: f32,
  east: f32,
  south: f32,
  wavelength: f32,
  shown: f32,
  banking: f32,
  seaLevel: f32,
  seed: i32,
): void {
  const brink = all(0.35 * spacing);
  for (let row = 0; row < height; row++) {
    const y = all(f32(top + row) * spacing);
    for (let column = 0, i = usize(row) * pitchOf(width); column < width; column += 4, i += 16) {
      const rock = read(ground + i);
      const plenty = read(supply + i);
      const ridged = smoothstep(0.22, 0.62, plenty);
      let dune = read(sand + i);
      if (v128.any_true(above(ridged, all(0)))) {
        const x = times(columnsFrom(column), spacing);
        const along = add(times(x, east), times(y, south));
        const across = sub(times(y, east), times(x, south));
        const turns = add(add(times(along, 1 / wavelength), turnsOf(read(re + i), read(im + i))), read(lag + i));
        const f = fraction(turns);
        const longest = softLeast(read(span + i), all(1.1 * wavelength), all(0.5 * wavelength));
        const tall = mul(times(mul(read(crest + i), longest), RIDGE_HEIGHT), linear(ridged, 0.35, 0.65));
        const back = mix(f, ease(least(times(f, 1.12), all(1))), all(0.7));
        const crowded = smoothstep(-0.4, 0.6, sub(read(re + i), read(im + i)));
        const riders = ridersAt(along, across, read(lag + i), crowded, wavelength, spacing, seed);
        const carried = mul(smoothstep(0, 0.25, f), least(times(read(crest + i), 2), all(1)));
        const windward = add(mul(tall, back), mul(riders, carried));
        const slipFace = times(mul(linear(f, -1, 1), read(span + i)), REPOSE);
        const ridge = softLeast(windward, slipFace, least(brink, windward));
        // With less sand the ridges sink into the ground, and only their high stretches are left.
        const emerging = sub(ridge, times(linear(ridged, -1, 1), 0.15 * wavelength));
        dune = most(dune, times(mul(emerging, least(times(ridged, 12), all(1))), shown));
      }
      const dry = smoothstep(0, 3, plus(rock, -seaLevel));
      const buried = most(smoothstep(0, 0.015 * wavelength, dune), smoothstep(0.5, 0.8, plenty));
      const hollow = sub(read(bed + i), rock);
      const drift = times(positive(plus(hollow, -0.008 * wavelength)), banking);
      const sheet = times(smoothstep(0.55, 0.9, plenty), 0.012 * wavelength);
      const depth = mul(
        positive(add(add(mix(drift, least(hollow, plus(drift, 0.008 * wavelength)), buried), sheet), dune)),
        dry,
      );
      write(ground + i, add(rock, depth));
      write(sand + i, smoothstep(0, 0.004 * wavelength, depth));
    }
  }
}
