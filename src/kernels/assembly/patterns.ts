// Patterns that are placed in metres, for kernels that shape the ground sample by sample.
import { noiseAt } from './noise';
import {
  above,
  add,
  all,
  choose,
  div,
  ease,
  least,
  length,
  linear,
  magnitude,
  most,
  mul,
  plus,
  positive,
  square,
  sub,
  times,
  within,
} from './simd';

/** How much of a feature `size` metres across a grid can show, from 0 to 1. */
export function shownOf(size: f32, spacing: f32): f32 {
  if (size >= 2.5 * spacing) return 1;
  return size > 1.25 * spacing ? (0.8 * size) / spacing - 1 : 0;
}

/** Noise with knots `cell` metres apart, turned off the axes. It is 0 on a grid too coarse for it. */
export function turnedNoise(x: v128, y: v128, cell: f32, spacing: f32, seed: i32): v128 {
  const shown = shownOf(cell, spacing);
  if (shown === 0) return all(0);
  const cos: f32 = (seed & 1 ? f32(0.8) : f32(0.28)) / cell;
  const sin: f32 = (seed & 1 ? f32(0.6) : f32(0.96)) / cell;
  const u = add(times(x, cos), times(y, sin));
  return times(noiseAt(u, sub(times(y, cos), times(x, sin)), seed * 0x3779b9b1), shown);
}

/** The larger of two, rounded where they are within `width` of each other. */
export function softMost(a: v128, b: v128, width: v128): v128 {
  return add(most(a, b), rounding(a, b, width));
}

export function softLeast(a: v128, b: v128, width: v128): v128 {
  return sub(least(a, b), rounding(a, b, width));
}

function rounding(a: v128, b: v128, width: v128): v128 {
  return div(square(positive(sub(width, magnitude(sub(a, b))))), linear(width, 4, 1e-9));
}

export function fraction(values: v128): v128 {
  return sub(values, f32x4.floor(values));
}

/** The angle of (`x`, `y`) in turns, from −½ to ½. */
export function turnsOf(x: v128, y: v128): v128 {
  const a = magnitude(x);
  const b = magnitude(y);
  const t = div(sub(b, a), plus(add(a, b), 1e-20));
  const s = square(t);
  const inQuadrant = plus(mul(t, plus(mul(s, plus(mul(s, linear(s, -0.0062, 0.02328)), -0.05111)), 0.15903)), 0.125);
  const inHalf = choose(above(all(0), x), linear(inQuadrant, -1, 0.5), inQuadrant);
  return choose(above(all(0), y), f32x4.neg(inHalf), inHalf);
}

/** Rises from 0 to 1 over the share `rise` of each turn, and falls back over the rest. */
export function sawtooth(turns: v128, rise: f32): v128 {
  const f = fraction(turns);
  return least(times(f, 1 / rise), times(linear(f, -1, 1), 1 / (1 - rise)));
}

/**
 * Waves of sand from 0 to 1, whose steep sides face down `along`. Their phase is the angle of a pair of noises, so a
 * crest forks or ends wherever both are 0.
 */
export function sandWaves(along: v128, across: v128, wavelength: f32, spacing: f32, seed: i32): v128 {
  const shown = shownOf(0.4 * wavelength, spacing);
  if (shown === 0) return all(0.3);
  const re = turnedNoise(along, across, 1.9 * wavelength, 0, seed);
  const im = turnedNoise(along, across, 1.9 * wavelength, 0, seed + 1);
  const lobes = turnedNoise(along, across, 0.8 * wavelength, 0, seed + 2);
  const turns = add(add(times(along, 1 / wavelength), turnsOf(re, im)), times(lobes, 0.22));
  const tooth = sawtooth(turns, 0.8 - spacing / wavelength);
  const height = mul(ease(within(times(length(re, im), 1.7), 0, 1)), linear(lobes, 0.3, 0.75));
  return linear(mul(plus(mul(tooth, linear(tooth, 0.4, 0.6)), -0.4), height), shown, 0.3);
}
