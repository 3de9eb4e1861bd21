// Arithmetic on four floats at a time. A comparison gives a mask, with all of a lane's bits set where it holds.

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function read(at: usize): v128 {
  return v128.load(at);
}

export function write(at: usize, values: v128): void {
  v128.store(at, values);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

export function times(values: v128, factor: f32): v128 {
  return mul(values, all(factor));
}

export function plus(values: v128, term: f32): v128 {
  return add(values, all(term));
}

/** `values` × `factor` + `term`. */
export function linear(values: v128, factor: f32, term: f32): v128 {
  return plus(times(values, factor), term);
}

export function square(values: v128): v128 {
  return mul(values, values);
}

export function root(values: v128): v128 {
  return f32x4.sqrt(values);
}

export function magnitude(values: v128): v128 {
  return f32x4.abs(values);
}

// `pmin` and `pmax` are single instructions, where `min` and `max` are not.
export function least(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function most(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

export function positive(values: v128): v128 {
  return most(all(0), values);
}

export function within(values: v128, low: f32, high: f32): v128 {
  return least(all(high), most(all(low), values));
}

export function mix(from: v128, to: v128, share: v128): v128 {
  return add(from, mul(sub(to, from), share));
}

/** An S-curve on 0…1. */
export function ease(t: v128): v128 {
  return mul(square(t), linear(t, -2, 3));
}

/** 0 at `from`, 1 at `to`, and an S-curve between. `from` may be the larger. */
export function smoothstep(from: f32, to: f32, values: v128): v128 {
  return ease(within(times(plus(values, -from), 1 / (to - from)), 0, 1));
}

export function length(x: v128, y: v128): v128 {
  return root(add(square(x), square(y)));
}

export function above(a: v128, b: v128): v128 {
  return f32x4.gt(a, b);
}

export function choose(mask: v128, chosen: v128, otherwise: v128): v128 {
  return v128.bitselect(chosen, otherwise, mask);
}

/** The columns of the four samples from `x` on. */
export function columnsFrom(x: i32): v128 {
  return add(all(f32(x)), f32x4(0, 1, 2, 3));
}

/** Whole numbers for values within ±2²²: the sum leaves them in a float's last bits, which is quicker than `trunc`. */
export function nearestIntegers(values: v128): v128 {
  return i32x4.sub(plus(values, 12582912), all(12582912));
}

export function floatsOf(integers: v128): v128 {
  return f32x4.convert_i32x4_s(integers);
}
