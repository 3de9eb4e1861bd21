// Fallen rock: cones at the angle of rest, and the blocks that lie on them.
import { blockKeys, facetsAt, rowKeys, scramble, signedOf } from './joints';
import { bytesOf, pitchOf } from './plane';
import { exposureAt } from './rock';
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

/** The cells that hold the largest boulders, in grains, and the fewest samples across a cell that show one. */
const LARGEST_CELL: f32 = 1.2;
const LEAST_SAMPLES: f32 = 2.5;

/** Sets `shed` to how much rock falls from each place, and `holds` to how deep scree can lie there: less on a cliff. */
export function findCliffs(
  shed: usize,
  holds: usize,
  slopes: usize,
  bareness: usize,
  width: i32,
  height: i32,
  deepest: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const slope = read(slopes + i);
    write(shed + i, mul(smoothstep(0.6, 1.2, slope), smoothstep(-0.2, 0.4, exposureAt(bareness + i, slopes + i))));
    write(holds + i, times(smoothstep(1.3, 0.7, slope), deepest));
  }
}

/** Turns the noise in `tops` into the ground with a heap at the head of each cone, and `holds` into the highest that scree can lie. */
export function heapScree(
  tops: usize,
  holds: usize,
  shed: usize,
  ground: usize,
  broad: usize,
  width: i32,
  height: i32,
  depth: f32,
): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    const here = read(ground + i);
    const hollow = within(times(sub(read(broad + i), here), 2 / depth), -1, 1);
    const chute = mul(square(positive(plus(read(tops + i), 0.75))), positive(plus(hollow, 0.3)));
    const heap = mul(smoothstep(0.05, 0.45, read(shed + i)), chute);
    write(tops + i, add(here, least(times(heap, depth), read(holds + i))));
    write(holds + i, add(here, read(holds + i)));
  }
}

/**
 * The height at which a cone that falls by `fall` for each step arrives from the neighbours at ±`a` and ±`b`. With a
 * `sign` of −1 the heights are upside down. This is an upwind step of the eikonal equation.
 */
function coneFrom(at: usize, a: usize, b: usize, fall: f32, sign: f32): v128 {
  const first = most(times(read(at - a), sign), times(read(at + a), sign));
  const second = most(times(read(at - b), sign), times(read(at + b), sign));
  const gap = least(magnitude(sub(first, second)), all(fall));
  return sub(most(first, second), times(add(gap, root(sub(all(2 * fall * fall), square(gap)))), 0.5));
}

/** Sides or corners alone would draw ribs along their own axes. */
function coneAt(at: usize, pitch: usize, fall: f32, sign: f32): v128 {
  return times(
    add(coneFrom(at, 4, pitch, fall, sign), coneFrom(at, pitch - 4, pitch + 4, fall * Mathf.SQRT2, sign)),
    0.5 * sign,
  );
}

/** Lets the heaps run out by one cell, at `fall` metres for each, but no higher than `limits`. */
export function spreadScree(target: usize, tops: usize, limits: usize, width: i32, height: i32, fall: f32): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(target + i, most(read(tops + i), least(coneAt(tops + i, pitch, fall, 1), read(limits + i))));
  }
}

/** Lets what is steeper than `fall` slide away, by one cell. So an apron runs on beneath the cliff that it leans against. */
export function trimScree(target: usize, tops: usize, width: i32, height: i32, fall: f32): void {
  const pitch = pitchOf(width);
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(target + i, least(read(tops + i), coneAt(tops + i, pitch, fall, -1)));
  }
}

/** One boulder in the share `density` of cells, as high as about its radius, in cells. `blur` is a sample's width. */
function bouldersAt(u: v128, v: v128, density: v128, blur: f32, seed: i32): v128 {
  const row = f32x4.nearest(u);
  const block = f32x4.nearest(v);
  const bits = scramble(scramble(blockKeys(rowKeys(row, seed), block)));
  const a = add(sub(u, row), times(signedOf(bits, 6), 0.25));
  const b = add(sub(v, block), times(signedOf(bits, 12), 0.25));
  const radius = times(within(times(sub(density, magnitude(signedOf(bits))), 4), 0, 1), 0.2);
  const skew = times(signedOf(bits, 18), 0.6);
  const reach = most(magnitude(add(a, mul(b, skew))), magnitude(sub(b, mul(a, skew))));
  const size = mul(radius, linear(square(signedOf(bits, 24)), 0.6, 0.4));
  const shown = within(linear(size, 2 / blur, -0.5), 0, 1);
  return mul(mul(size, shown), within(times(sub(size, reach), 1 / max<f32>(blur, 0.04)), 0, 1));
}

/** Streaks along (`cos`, `sin`) where `turned` is above 0, and across that elsewhere. */
function streaksAt(u: v128, v: v128, turned: v128, cos: f32, sin: f32, seed: i32): v128 {
  const a = add(times(u, cos), times(v, sin));
  const b = sub(times(u, sin), times(v, cos));
  const isAlong = above(turned, all(0));
  const streaks = facetsAt(times(choose(isAlong, a, b), 0.12), choose(isAlong, b, a), seed);
  return mul(streaks, positive(linear(magnitude(turned), 1.6, -0.6)));
}

/** Streaks down a slope whose unit vector is (`east`, `south`), from the nearest two of four bearings. */
function fallLinesAt(u: v128, v: v128, east: v128, south: v128, seed: i32): v128 {
  // Of twice the slope's bearing, and scaled to turn that by 45°.
  const cos = times(sub(square(east), square(south)), Mathf.SQRT1_2);
  const sin = times(mul(east, south), Mathf.SQRT2);
  return add(streaksAt(u, v, add(cos, sin), 0.924, 0.383, seed), streaksAt(u, v, sub(cos, sin), 0.924, -0.383, seed));
}

/** Stones and three sizes of boulder, as far as samples `perCell` apart can show them. All lengths are in grains. */
function rubbleAt(u: v128, v: v128, supply: v128, cover: v128, slope: v128, perCell: f32, seed: i32): v128 {
  const patch = facetsAt(times(u, 0.2), times(v, 0.2), seed);
  const a = add(times(u, 0.8), times(v, 0.6));
  const b = sub(times(u, 0.6), times(v, 0.8));
  const stones = times(facetsAt(times(a, 3.4), times(b, 3.4), seed), 0.02 * unit(0.4 / perCell - 0.85));
  let rubble = mul(stones, mul(cover, linear(patch, 0.8, 0.7)));
  // Boulders roll to the foot.
  const density = mul(supply, add(linear(slope, -0.5, 0.45), times(patch, 0.5)));
  for (let size: f32 = LARGEST_CELL, order = 1; order <= 3 && size > LEAST_SAMPLES * perCell; size *= 0.5, order++) {
    const boulders = bouldersAt(
      times(a, 1 / size),
      times(b, 1 / size),
      times(density, f32(order)),
      perCell / size,
      seed + 977 * order,
    );
    rubble = add(rubble, times(boulders, 0.8 * size));
  }
  return rubble;
}

function unit(value: f32): f32 {
  return max<f32>(0, min<f32>(1, value));
}

/**
 * Buries `ground` up to `tops` where `depths` is above 0. Afterwards `depths` is the share that scree covers, and
 * `bareness` the share of bare rock. `grain` is the width of the streaks that rockfall leaves.
 */
export function layScree(
  ground: usize,
  tops: usize,
  depths: usize,
  bareness: usize,
  slopes: usize,
  width: i32,
  height: i32,
  spacing: f32,
  grain: f32,
  seed: i32,
): void {
  const pitch = pitchOf(width);
  const perCell = spacing / grain;
  const streakHeight: f32 = 0.09 * grain * unit(1 / perCell - 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = usize(y) * pitch; x < width; x += 4, i += 16) {
      const supply = smoothstep(0.005 * grain, 0.3 * grain, read(depths + i));
      const exposure = exposureAt(bareness + i, slopes + i);
      let cover = all(0);
      if (v128.any_true(above(supply, all(0)))) {
        const u = times(columnsFrom(x), perCell);
        const v = all(f32(y) * perCell);
        const east = times(sub(read(tops + i + 4), read(tops + i - 4)), 0.5 / spacing);
        const south = times(sub(read(tops + i + pitch), read(tops + i - pitch)), 0.5 / spacing);
        const slope = plus(length(east, south), 0.02);
        // Where little falls the scree sinks, rather than fades, so that its edge follows the rock.
        let surface = add(read(tops + i), linear(supply, 0.35 * grain, -0.35 * grain));
        if (streakHeight > 0)
          surface = add(surface, times(fallLinesAt(u, v, div(east, slope), div(south, slope), seed), streakHeight));
        const gap = positive(sub(surface, read(ground + i)));
        // A cone meets rock in a crease, and soil in a curve.
        const toe = linear(within(exposure, -0.5, 0), -1.2 * grain, 0.15 * grain);
        let depth = mul(least(all(1), times(supply, 4)), div(square(gap), add(gap, toe)));
        cover = smoothstep(0, 0.06 * grain, depth);
        if (LARGEST_CELL > LEAST_SAMPLES * perCell)
          depth = add(depth, times(rubbleAt(u, v, supply, cover, slope, perCell, seed), grain));
        // Low knobs break up and join the scree, or it would be dotted with islands.
        const knob = times(positive(sub(read(ground + i), surface)), 1 / grain);
        const broken = mul(
          mul(supply, smoothstep(0.35, -0.1, exposure)),
          div(times(knob, 0.85 * grain), linear(square(knob), 1.5, 1)),
        );
        write(ground + i, add(read(ground + i), sub(depth, broken)));
      }
      write(depths + i, cover);
      write(bareness + i, mul(smoothstep(-0.05, 0.4, exposure), sub(all(1), cover)));
    }
  }
}
