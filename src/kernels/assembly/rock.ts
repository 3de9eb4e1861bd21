// Beds and joints. Lengths are in metres, and slopes in metres per metre.
import { blocksAt, facetsAt, rowKeys, scramble, signedOf } from './joints';
import { bytesOf, pitchOf } from './plane';
import {
  above,
  add,
  all,
  choose,
  columnsFrom,
  div,
  least,
  length,
  linear,
  magnitude,
  mix,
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

/** Turns the noise in `bareness` into how readily a slope sheds its soil: more where `ground` stands above `broad`, its blur. */
export function measureBareness(
  bareness: usize,
  ground: usize,
  broad: usize,
  width: i32,
  height: i32,
  steep: f32,
  perMetre: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const proud = within(times(sub(read(ground + i), read(broad + i)), perMetre), -0.4, 0.6);
    write(bareness + i, times(positive(add(linear(read(bareness + i), 0.7, 1), proud)), 1 / steep));
  }
}

/** −1 under deep soil, and above 0 where rock comes through. */
export function exposureAt(bareness: usize, slopes: usize): v128 {
  return plus(mul(read(bareness), read(slopes)), -1);
}

/** Rock lies too deep to show where the exposure is below this. */
const BURIED: f32 = -0.6;
/** More exposure than this changes nothing, so even a sheer face keeps some plain slabs. */
const BARE: f32 = 0.35;

function isBuried(exposure: v128, lasting: f32): bool {
  return lasting === 0 && !v128.any_true(above(exposure, all(BURIED)));
}

/**
 * Fills `bends` with facets, and `blocks` with jointed blocks that those bend. A cell east crosses `cos` of the
 * long joints, a cell south `sin` of them, and a metre up `lean`.
 */
export function jointRock(
  blocks: usize,
  bends: usize,
  ground: usize,
  bareness: usize,
  slopes: usize,
  width: i32,
  height: i32,
  lasting: f32,
  cos: f32,
  sin: f32,
  lean: f32,
  sharpness: f32,
  seed: i32,
): void {
  const bendCos: f32 = 0.4 * cos - 0.3 * sin;
  const bendSin: f32 = 0.4 * sin + 0.3 * cos;
  for (let y = 0; y < height; y++) {
    const first = usize(y) * pitchOf(width);
    // Two short loops are quicker than a long one, whose steps cannot overlap.
    for (let x = 0, i = first; x < width; x += 4, i += 16) {
      if (isBuried(exposureAt(bareness + i, slopes + i), lasting)) continue;
      const u = linear(columnsFrom(x), bendCos, f32(y) * bendSin);
      const v = linear(columnsFrom(x), bendSin, -f32(y) * bendCos);
      write(bends + i, facetsAt(u, v, seed + 0x1234567));
    }
    for (let x = 0, i = first; x < width; x += 4, i += 16) {
      if (isBuried(exposureAt(bareness + i, slopes + i), lasting)) continue;
      const bend = read(bends + i);
      const shift = times(bend, 0.35);
      const u = add(add(linear(columnsFrom(x), cos, f32(y) * sin), times(read(ground + i), lean)), shift);
      const v = sub(linear(columnsFrom(x), -0.8 * sin, 0.8 * f32(y) * cos), shift);
      write(blocks + i, blocksAt(u, v, sharpness, positive(linear(bend, 1.6, 1)), seed));
    }
  }
}

/**
 * Weathers one order of beds, `thickness` thick, out of `ground`, and leaves the result in `blocks`. `bedding` is the
 * height of one bed's top. A bed meets the ground as it was at its base and its top, so beds may differ freely.
 * With `lasting` at 1 every bed is hard all along; at 0 they come and go.
 */
export function weatherBeds(
  blocks: usize,
  bends: usize,
  ground: usize,
  bedding: usize,
  bareness: usize,
  slopes: usize,
  width: i32,
  height: i32,
  thickness: f32,
  ledges: f32,
  lasting: f32,
  cragHeight: f32,
  notches: f32,
  seed: i32,
  spacing: f32,
): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const here = read(ground + i);
    const bare = least(exposureAt(bareness + i, slopes + i), all(BARE));
    if (isBuried(bare, lasting)) {
      write(blocks + i, here);
      continue;
    }
    const bend = read(bends + i);
    // Blocks stand out sideways, which on a steeper face is more height.
    const block = mul(read(blocks + i), least(all(1.6), linear(read(slopes + i), 1.2, 0.05)));
    const shallow = within(linear(bare, 2, -2 * BURIED), 0, 1);
    const standing = mul(shallow, within(linear(add(bare, times(bend, 0.4)), 1.2, 0.3), 0.35, 1));
    const cragged = add(here, mul(times(block, cragHeight), standing));

    const level = add(times(sub(cragged, read(bedding + i)), 1 / thickness), times(bend, 0.4 * (1 - lasting)));
    const nearest = f32x4.nearest(level);
    const boundary = boundaryOf(nearest, seed);
    const other = choose(
      above(level, boundary),
      boundaryOf(plus(nearest, 1), seed),
      boundaryOf(plus(nearest, -1), seed),
    );
    const base = least(boundary, other);
    // Only rounding, millions of beds up, makes one thinner than this.
    const span = most(all(0.25), magnitude(sub(boundary, other)));
    const perSpan = div(all(1), span);

    // Each bed answers to the facets in its own way, and so pinches out in places of its own.
    const wave = add(times(bend, 0.7), times(base, 7.31));
    const own = linear(magnitude(sub(wave, f32x4.nearest(wave))), 4, -1);
    const hardness = linear(
      mul(shallow, within(add(linear(bare, 2, 0.05), times(own, 0.7)), 0, 1)),
      1 - lasting,
      lasting,
    );

    // The share of the bed that one sample crosses sets how sheer a cliff the grid can hold, and whether any.
    const climb = length(climbAt(ground + i, bedding + i, 4), climbAt(ground + i, bedding + i, pitch));
    const perSample = mul(times(climb, 0.5 / thickness), perSpan);
    // A plain that happens to lie at a hard bed's height stays a plain.
    const softest = most(linear(hardness, -0.5, 0.6), linear(read(slopes + i), -5, 1.15));
    const cliff = least(all(1), most(times(perSample, 1.3), softest));
    // Where beds dip into the hill, a whole bench would slope backward.
    const upright = least(all(1), div(times(read(slopes + i), 1.8 * spacing), plus(climb, 1e-9)));
    const shown = mul(mul(hardness, mix(upright, all(1), all(lasting))), within(linear(perSample, -2.5, 1.75), 0, 1));

    const place = add(linear(block, notches, 0.5 + 0.1 * lasting), times(own, 0.1 * lasting - 0.2));
    const foot = mul(sub(all(1), cliff), within(place, 0.05, 0.95));
    const up = mul(sub(level, base), perSpan);
    const step = sub(profileAt(up, foot, cliff, lasting), up);
    write(blocks + i, add(cragged, mul(mul(step, span), times(shown, ledges * thickness))));
  }
}

/** How far the ground climbs through the beds between the neighbours at ±`step`. */
function climbAt(ground: usize, bedding: usize, step: usize): v128 {
  return sub(sub(read(ground + step), read(ground - step)), sub(read(bedding + step), read(bedding - step)));
}

/** From 0 to 1 on the way `up` a bed: a slope that steepens to the `foot` of a `cliff`, and a bench above. */
function profileAt(up: v128, foot: v128, cliff: v128, lasting: f32): v128 {
  const footslope = square(least(all(1), div(up, plus(foot, 0.01))));
  return mix(within(div(sub(up, foot), cliff), 0, 1), footslope, times(foot, 0.9 * lasting));
}

/** Beds part unevenly about the whole numbers. */
function boundaryOf(whole: v128, seed: i32): v128 {
  return add(whole, times(signedOf(scramble(rowKeys(whole, seed))), 0.36));
}

/** Scales the noise in `bedding` to folds, and adds a plane that rises by `east` and `south` for each cell. */
export function tiltBeds(bedding: usize, width: i32, height: i32, folds: f32, east: f32, south: f32): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = bedding + usize(y) * pitchOf(width); x < width; x += 4, at += 16) {
      write(at, add(times(read(at), folds), linear(columnsFrom(x), east, f32(y) * south)));
    }
  }
}
