// Cliffs, beaches and the sea bed, sample by sample. Lengths are metres, and heights are above the sea. `x` runs along
// the strike of the rock's beds, and `y` across it.
import { sawtooth, shownOf, softLeast, softMost, turnedNoise } from './patterns';
import { pitchOf } from './plane';
import {
  above,
  add,
  all,
  columnsFrom,
  div,
  ease,
  least,
  linear,
  magnitude,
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

/** The height of a beach's first berm. */
const BERM: f32 = 1.8;
/** Sand raises no land above this, so it cannot dam a valley. */
const HIGHEST_FILL: f32 = 0.8;
/** The gradient at which fallen rock lies. */
const TALUS: f32 = 0.62;
/** How far out from its waterline a beach's sand may lie. */
const BEACH_REACH: f32 = 260;

let spacing: f32 = 0;
let seed = 0;
let retreat: f32 = 0;
// The four samples in hand: where they are, three sizes of noise there, and how far sand and bare rock cover them.
let x = f32x4(0, 0, 0, 0);
let y = f32x4(0, 0, 0, 0);
let broad = f32x4(0, 0, 0, 0);
let middling = f32x4(0, 0, 0, 0);
let fine = f32x4(0, 0, 0, 0);
let sand = f32x4(0, 0, 0, 0);
let rock = f32x4(0, 0, 0, 0);

function noise(along: v128, across: v128, cell: f32, stream: i32): v128 {
  return turnedNoise(along, across, cell, spacing, seed + stream);
}

/** The edges of tilted beds, planed off by the waves: ribs of about −1 to 1. */
function ribsAt(): v128 {
  const bent = add(add(y, times(broad, 30)), add(times(middling, 5), times(fine, 2.4)));
  const beds = noise(times(x, 0.3), bent, 30, 4);
  const thick = plus(sawtooth(add(times(bent, 0.027), times(beds, 0.6)), 0.6 + 0.25 * shownOf(6, spacing)), -0.5);
  const bedded = times(smoothstep(-0.5, 0.9, add(add(middling, broad), times(fine, 0.35))), 2.1 * shownOf(20, spacing));
  const knolls = linear(magnitude(middling), 1.6, -0.55);
  const ribs = add(add(mul(thick, bedded), knolls), add(times(beds, 0.55), times(fine, 0.3)));
  if (shownOf(3, spacing) === 0) return ribs;
  const thin = plus(sawtooth(add(times(bent, 0.12), add(times(beds, 2), times(fine, 0.3))), 0.75), -0.5);
  return add(ribs, mul(thin, times(positive(plus(beds, 0.5)), 0.7 * shownOf(3, spacing))));
}

/** 1 along the master joints, which the sea opens into geos, and 0 between them. */
function cleftAt(): v128 {
  const bent = add(add(add(x, times(y, 0.3)), times(broad, 60)), add(times(middling, 8), times(fine, 2.5)));
  const line = smoothstep(0.8, 0.96, sawtooth(times(bent, 1 / f32(165)), 0.5));
  return times(mul(line, smoothstep(-0.45, 0.25, sub(times(middling, 0.4), broad))), shownOf(18, spacing));
}

/** Holds a coordinate nearly still within each block of `size`, so that noise breaks along straight joints. */
function jointed(along: v128, size: f32, firmness: v128): v128 {
  const offset = plus(sawtooth(times(along, 1 / size), 0.75), -0.5);
  return sub(along, times(mul(offset, firmness), 0.55 * size * shownOf(0.3 * size, spacing)));
}

/** Sand in waves, with reefs where `stony` is above 0. `before` is the bed as it was, and `smooth` the shelf. */
function seaBedAt(before: v128, smooth: v128, stony: v128, ribs: v128): v128 {
  const level = add(before, mul(times(positive(sub(smooth, before)), 0.92), smoothstep(0, -1, before)));
  const reef = add(level, least(add(within(times(stony, 4), -9, 3), times(ribs, 1.3)), times(level, -0.8)));
  const turns = add(add(times(x, 0.017), times(y, 0.019)), add(times(broad, 1.1), times(middling, 0.4)));
  const height = mul(smoothstep(-0.1, -0.9, stony), times(positive(plus(middling, 0.7)), 1.2 * shownOf(16, spacing)));
  let floor = add(level, mul(sawtooth(turns, 0.55 + 0.22 * shownOf(6, spacing)), height));
  if (shownOf(3, spacing) > 0) {
    const ripples = sawtooth(add(add(times(x, 0.04), times(turns, 4)), times(fine, 0.3)), 0.7);
    floor = add(floor, mul(ripples, times(smoothstep(-0.6, 0.6, broad), 0.12 * shownOf(3, spacing))));
  }
  const offshore = smoothstep(-0.3, -5, level);
  rock = mul(smoothstep(0, 0.6, sub(reef, floor)), offshore);
  sand = sub(offshore, rock);
  return mix(level, most(reef, floor), offshore);
}

/** The beach's height at `inland` from its waterline: bars, a face that runs through sea level, a berm and a storm ridge. */
function beachAt(inland: v128): v128 {
  const out = positive(times(inland, -1));
  const face = div(times(inland, 0.08), linear(out, 0.005, 1));
  const bars = ease(
    sawtooth(add(times(root(plus(out, 10)), 0.33), linear(add(broad, times(middling, 0.6)), 0.2, 0.4)), 0.35),
  );
  const barred = add(face, times(mul(plus(bars, -0.5), smoothstep(10, 70, out)), 1.3 * shownOf(25, spacing)));
  const berm = softLeast(
    barred,
    add(linear(inland, 0.008, BERM - 0.3), times(middling, 0.2)),
    all(0.1 + 0.05 * spacing),
  );
  const stormRidge = smoothstep(30, 36 + spacing, add(inland, times(middling, 5)));
  return add(sub(berm, times(square(positive(plus(out, -70))), 0.0005)), times(stormRidge, 0.8));
}

/** The cliff's height at `behind` from its foot. Hard beds stand sheer, and soft ones make ledges. */
function cliffAt(behind: v128, steepness: v128): v128 {
  const rise = mul(behind, add(steepness, times(positive(behind), 0.004)));
  if (shownOf(22, 2.5 * spacing) === 0) return rise;
  const bedding = add(rise, times(y, 0.12));
  const thick = turnedNoise(bedding, times(x, 0.45), 22, 2.5 * spacing, seed + 5);
  const thin = turnedNoise(bedding, times(x, 0.4), 7, 2.5 * spacing, seed + 6);
  return add(rise, mul(add(times(thick, 8), times(thin, 1.6)), smoothstep(0, 16, rise)));
}

/** How far a sample lies behind the cliff's foot, given how far it lies behind the mean line of the cliffs. */
function raggedAt(behind: v128, cut: v128, cleft: v128): v128 {
  const blockX = jointed(add(x, add(times(middling, 24), times(fine, 3.5))), 47, smoothstep(-0.3, 0.6, broad));
  const blockY = jointed(add(y, sub(times(broad, 30), times(fine, 3))), 33, smoothstep(0.4, -0.5, middling));
  const buttress = noise(blockX, blockY, 52, 7);
  const flutes = linear(magnitude(noise(blockX, blockY, 22, 8)), 11, -3.8 * shownOf(22, spacing));
  const stack = mul(smoothstep(0.5, 0.95, sub(buttress, times(add(middling, broad), 0.3))), smoothstep(0, -25, behind));
  const inroads = mul(cut, sub(times(cleft, 0.45), times(stack, 0.6)));
  return add(sub(behind, inroads), add(add(times(buttress, 17), flutes), times(fine, 2.3)));
}

/** How far sand deepens on `level` to make `beach`. */
function fillAt(level: v128, beach: v128, inland: v128, behind: v128): v128 {
  const heaped = softLeast(beach, softMost(level, all(HIGHEST_FILL), all(2)), all(0.4));
  const inReach = mul(smoothstep(-BEACH_REACH, 80 - BEACH_REACH, inland), smoothstep(50, 10, behind));
  const depth = softMost(sub(heaped, level), all(0), within(times(inland, -0.02), 0, 2));
  return mul(depth, mul(inReach, smoothstep(-45, -18, level)));
}

/** The rock that the waves leave in front of the cliffs. It slopes down to the `shelf`. */
function platformAt(behind: v128, ribs: v128, shelf: v128, sandiness: v128): v128 {
  const mean = add(linear(least(behind, all(0)), 0.03, 0.3), times(broad, 1.1));
  const planed = add(mean, times(mul(ribs, smoothstep(30, 10, behind)), 0.8));
  const shelving = mul(positive(sub(planed, add(shelf, ribs))), smoothstep(-15, -80, behind));
  return sub(sub(planed, shelving), mul(times(sandiness, 4), smoothstep(-120, -40, behind)));
}

/** Cuts `level` down to the platform or the beach, and to the cliff behind them. Low ground gets a gentle bank instead. */
function cutBack(
  level: v128,
  behind: v128,
  platform: v128,
  beach: v128,
  cleft: v128,
  sandiness: v128,
  exposed: v128,
): v128 {
  const rocky = linear(sandiness, -1, 1);
  const bluff = linear(smoothstep(2, 30, level), 1.5, 0.15);
  const steepness = mix(linear(smoothstep(-0.6, 0.6, sub(middling, broad)), 2.2, 1.7), bluff, sandiness);
  const rounding = times(steepness, 0.6 * spacing);
  const mayStand = above(behind, all(-0.6 * retreat - 55 - spacing));
  let face = all(0);
  if (v128.any_true(mayStand)) {
    const ragged = raggedAt(behind, mul(exposed, linear(rocky, 0.8 * retreat, 0.2 * retreat)), cleft);
    const back = mix(ragged, behind, times(sandiness, 0.5));
    const fallen = add(times(sub(back, linear(middling, 16, 2)), TALUS), times(fine, 0.5));
    face = v128.and(mayStand, softMost(most(cliffAt(back, steepness), mul(fallen, rocky)), all(0), rounding));
  }
  const cutTo = softLeast(level, add(softMost(platform, beach, all(0.1)), face), least(rounding, face));
  const worn = mul(sub(level, cutTo), smoothstep(-platformReach(), 50 - platformReach(), behind));
  const bared = smoothstep(0, 0.5, worn);
  sand = mix(sand, mul(smoothstep(-0.3, 0.1, sub(beach, platform)), smoothstep(1.5, 0.3, face)), bared);
  rock = most(rock, mul(bared, most(rocky, smoothstep(0.7, 1.2, steepness))));
  return sub(level, worn);
}

function platformReach(): f32 {
  return 2 * retreat + 70;
}

/**
 * Shapes rows of `ground` from `top` on, after the planes of coast-plan.ts and three of noise. `sandy` leaves as the
 * cover of sand, and `open` as that of bare rock. The beds strike along the unit vector (`east`, `south`).
 */
export function shapeCoast(
  ground: usize,
  behind: usize,
  waterline: usize,
  sandy: usize,
  open: usize,
  bed: usize,
  patches: usize,
  broadNoise: usize,
  middlingNoise: usize,
  width: i32,
  height: i32,
  top: i32,
  cell: f32,
  seaLevel: f32,
  cutBy: f32,
  reefs: f32,
  east: f32,
  south: f32,
  stream: i32,
): void {
  spacing = cell;
  seed = stream;
  retreat = cutBy;
  const reach: f32 = 0.55 * retreat + 130;
  for (let row = 0; row < height; row++) {
    const down = all(f32(top + row) * cell);
    for (let column = 0, i = usize(row) * pitchOf(width); column < width; column += 4, i += 16) {
      const distance = read(behind + i);
      const exposed = read(open + i);
      const sandiness = read(sandy + i);
      write(sandy + i, all(0));
      write(open + i, all(0));
      if (!v128.any_true(above(all(reach), distance))) continue;
      const before = plus(read(ground + i), -seaLevel);
      const right = times(columnsFrom(column), cell);
      x = add(times(right, east), times(down, south));
      y = sub(times(down, east), times(right, south));
      broad = read(broadNoise + i);
      middling = read(middlingNoise + i);
      fine = add(noise(x, y, 10, 2), times(noise(x, y, 3.3, 3), 0.4));
      sand = all(0);
      rock = all(0);

      // Each branch only saves time: no sample's height may depend on the three beside it.
      const rocky = linear(sandiness, -1, 1);
      const nearCliffs = mul(rocky, smoothstep(-300 - retreat, -retreat, distance));
      const patchy = add(read(patches + i), add(times(broad, 0.5), times(middling, 0.3)));
      const stony = plus(add(patchy, nearCliffs), 4 * reefs - 2.4);
      const atSea = above(all(0), before);
      const onShore = above(distance, all(-platformReach()));
      const onReef = v128.and(atSea, above(stony, all(-1.1)));
      const showsRock = v128.or(onReef, v128.and(onShore, above(all(30), distance)));
      const cleft = v128.any_true(above(distance, all(-260 - retreat - cell))) ? cleftAt() : all(0);
      const ribs = v128.any_true(showsRock)
        ? v128.and(showsRock, sub(ribsAt(), mul(cleft, times(smoothstep(-260, -40, distance), 1.6))))
        : all(0);
      let level = v128.any_true(atSea) ? seaBedAt(before, read(bed + i), stony, ribs) : before;
      const inland = read(waterline + i);
      if (v128.any_true(v128.or(onShore, above(inland, all(-BEACH_REACH))))) {
        const beach = sub(beachAt(inland), mul(square(rocky), linear(positive(times(inland, -1)), 0.06, 2)));
        const filled = fillAt(level, beach, inland, distance);
        sand = most(sand, smoothstep(0, 0.5, filled));
        const platform = platformAt(distance, ribs, read(bed + i), sandiness);
        level = cutBack(add(level, filled), distance, platform, beach, cleft, sandiness, exposed);
      }
      const affected = mul(
        smoothstep(reach, reach - 70, distance),
        most(smoothstep(0, 0.3, exposed), smoothstep(-2, -12, before)),
      );
      write(ground + i, add(read(ground + i), mul(sub(level, before), affected)));
      write(sandy + i, mul(sand, affected));
      write(open + i, mul(mul(rock, linear(sand, -1, 1)), affected));
    }
  }
}
