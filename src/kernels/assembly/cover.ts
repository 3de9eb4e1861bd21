// What covers the ground. Each weight is above 0 where that cover shows, and sure by ±0.5. It depends on:
//   altitude  0 at the foot of the land, 1 at its summit
//   steep     the slope, 1 where it starts to be too steep for soil
//   hollow    positive in a valley, negative on a ridge
//   patch     smooth noise
//   silt      0…1, the sediment that erosion left
//   damp      the share of the ground near by that is under water
//   wet       0 on parched ground, 1 on lush
import { bytesOf } from './plane';
import {
  above,
  add,
  all,
  choose,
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
  root,
  smoothstep,
  sub,
  times,
  write,
} from './simd';
import { levelOf, texelsOf, weightLevel } from './texels';

const BEACH: f32 = 0.014;
/** The level of sand in the beds of lakes and rivers: enough to show only at the water's edge. */
const GRAVEL: f32 = 170;
/** The level of rock on bare ground: enough to show nearly all over, and little enough for boulders to lie on it. */
const RUBBLE: f32 = 200;
/** The weight of rock on ground that is stony, and no outcrop. */
const STONY: f32 = -0.2;
/** Rise over run beyond which nothing loose can lie. */
const CLIFF: f32 = 1.2;

// See `Climate` in src/look/cover.ts.
let base: f32 = 0;
let perRelief: f32 = 0;
let upland: f32 = 0;
let perSteep: f32 = 0;
let coastal: bool = false;
let snowLine: f32 = 0;
let treeLine: f32 = 0;
let woods: f32 = 0;
let bareness: f32 = 0;

/** Holds for every `mapCover` that follows. */
export function setClimate(
  newBase: f32,
  newPerRelief: f32,
  newUpland: f32,
  newPerSteep: f32,
  newCoastal: bool,
  newSnowLine: f32,
  newTreeLine: f32,
  newWoods: f32,
  newBareness: f32,
): void {
  base = newBase;
  perRelief = newPerRelief;
  upland = newUpland;
  perSteep = newPerSteep;
  coastal = newCoastal;
  snowLine = newSnowLine;
  treeLine = newTreeLine;
  woods = newWoods;
  bareness = newBareness;
}

/** Writes the cover and soil maps. A field, from `sediment` on, is 0 if the terrain lacks it. */
export function mapCover(
  coverMap: usize,
  soilMap: usize,
  width: i32,
  rows: i32,
  seaLevel: f32,
  perMapArea: f32,
  heights: usize,
  water: usize,
  east: usize,
  south: usize,
  hollows: usize,
  dampness: usize,
  patches: usize,
  sediment: usize,
  flow: usize,
  outcrops: usize,
  screes: usize,
  sands: usize,
  bares: usize,
): void {
  for (let i: usize = 0, end = bytesOf(width, rows); i < end; i += 16) {
    const altitude = times(plus(read(heights + i), -base), perRelief);
    const slope = length(read(east + i), read(south + i));
    const steep = times(slope, perSteep);
    const northward = times(read(south + i), perSteep);
    const hollow = times(read(hollows + i), perSteep);
    const damp = read(dampness + i);
    const patch = read(patches + i);
    const silt = sediment ? read(sediment + i) : all(0);

    const bleak = times(altitude, upland);
    let wet = wetness(bleak, hollow, northward, damp, patch);
    if (flow) wet = add(wet, seepage(times(read(flow + i), perMapArea)));
    let rock = rockWeight(bleak, add(steep, times(patch, 0.2)), hollow, silt);
    let sand = beachWeight(altitude, steep, damp, patch);
    // Snow lasts longer on a slope that faces north, and flood plains and banks are left as meadow.
    let snow = snowWeight(add(altitude, sum(northward, 0.05, silt, -0.14)), steep, hollow, patch);
    const forest = add(forestWeight(altitude, steep, wet, patch), sum(silt, -0.15, damp, -1.3));

    // The greatest of the fields that trees cannot stand on.
    let barren = all(0);
    const cliff = linear(slope, 1.2, -1.2 * CLIFF);
    if (outcrops) {
      barren = read(outcrops + i);
      rock = most(least(rock, all(STONY)), most(fieldWeight(barren), cliff));
      snow = sub(snow, times(barren, 0.3));
    }
    if (screes) {
      const scree = read(screes + i);
      if (!outcrops) rock = mix(rock, most(least(rock, all(STONY)), cliff), smoothstep(0.1, 0.5, scree));
      rock = most(rock, linear(scree, 0.5 + STONY, -0.5));
      barren = most(barren, scree);
    }
    const drift = sands ? read(sands + i) : all(0);
    if (sands) {
      const buried = smoothstep(0.1, 0.5, drift);
      sand = most(sand, fieldWeight(drift));
      rock = mix(rock, least(rock, most(cliff, all(-0.5))), buried);
      snow = mix(snow, least(snow, all(-0.51)), buried);
      barren = most(barren, drift);
    }

    // In a crater the trees go first, then the grass withers, and where the ground is quite bare it is rubble and rock.
    const bare = bares ? read(bares + i) : all(0);
    const spared = positive(linear(bare, -3, 1));
    const flooded = above(read(water + i), all(0));
    const bed = choose(
      above(all(seaLevel), read(heights + i)),
      all(255),
      most(all(GRAVEL), weightLevel(fieldWeight(drift))),
    );
    write(
      coverMap + i,
      texelsOf(
        most(weightLevel(rock), levelOf(times(bare, RUBBLE))),
        choose(flooded, bed, weightLevel(sand)),
        v128.andnot(thinned(weightLevel(snow), linear(bare, -1, 1)), flooded),
        v128.andnot(thinned(weightLevel(forest), mul(spared, smoothstep(0.4, 0.15, barren))), flooded),
      ),
    );
    write(
      soilMap + i,
      texelsOf(
        thinned(weightLevel(plus(wet, -0.5)), spared),
        thinned(levelOf(times(silt, 255)), spared),
        weightLevel(times(hollow, 0.8)),
        weightLevel(plus(damp, -0.5)),
      ),
    );
  }
}

function sum(a: v128, ofA: f32, b: v128, ofB: f32): v128 {
  return add(times(a, ofA), times(b, ofB));
}

function thinned(level: v128, share: v128): v128 {
  return levelOf(mul(level, share));
}

/** A field shows from 0.4 on. */
function fieldWeight(share: v128): v128 {
  return linear(share, 1.3, -0.52);
}

/** `northward` is the part of `steep` that faces away from the noon sun. */
function wetness(altitude: v128, hollow: v128, northward: v128, damp: v128, patch: v128): v128 {
  const lie = add(sum(altitude, -0.55, hollow, 0.75), sum(northward, 0.14, patch, 0.3));
  return add(plus(lie, 0.62), least(times(damp, 2.5), all(0.3)));
}

/** Wetness where a share of the map drains through: from a ten-thousandth, and in full from about a hundredth. */
function seepage(share: v128): v128 {
  return times(smoothstep(0.1, 0.3, root(root(positive(share)))), 0.35);
}

function rockWeight(altitude: v128, steep: v128, hollow: v128, silt: v128): v128 {
  // Height bares the slopes, but a plateau keeps its soil.
  const exposure = mul(mul(altitude, magnitude(altitude)), least(linear(steep, 1.5, 0.3), all(1)));
  return times(add(plus(sum(steep, 1, exposure, 0.75), bareness - 1.15), sum(hollow, -0.6, silt, -0.4)), 0.9);
}

function beachWeight(altitude: v128, steep: v128, damp: v128, patch: v128): v128 {
  if (!coastal) return all(-1);
  const low = sum(plus(sum(patch, 1, steep, -0.8), 1.1), 24 * BEACH, altitude, -24);
  // On a flat coast a beach ends where the sea is far off, however low the ground stays.
  return least(low, sum(plus(damp, -0.17), 3, patch, 0.4));
}

function snowWeight(altitude: v128, steep: v128, hollow: v128, patch: v128): v128 {
  const drift = most(hollow, all(-0.5));
  const cold = add(add(plus(altitude, -snowLine), sum(patch, 0.1, drift, 0.16)), times(plus(steep, -0.8), -0.07));
  // However high, snow lies thin on steep ground, and the rock shows through.
  const held = add(linear(altitude, 0.3, 0.62), sum(least(steep, all(1.8)), -0.5, drift, 0.25));
  return least(times(cold, 3), held);
}

function forestWeight(altitude: v128, steep: v128, wet: v128, patch: v128): v128 {
  const outOfBelt = sum(positive(plus(altitude, -treeLine)), 3, positive(sub(all(0.06), altitude)), coastal ? 7 : 0);
  return sub(add(sum(patch, 0.55, plus(wet, -0.5), 0.7), linear(least(steep, all(0.5)), 0.6, woods)), outOfBelt);
}
