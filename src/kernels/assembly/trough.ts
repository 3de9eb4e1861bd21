// The troughs that ice cuts, and their floors. Lengths along the ground are in cells.
import { facetsAt } from './joints';
import { bytesOf, pitchOf } from './plane';
import {
  above,
  add,
  all,
  columnsFrom,
  div,
  least,
  linear,
  magnitude,
  mix,
  most,
  mul,
  plus,
  positive,
  read,
  smoothstep,
  square,
  sub,
  times,
  within,
  write,
} from './simd';

/**
 * Lowers `cut` to a U between the `ground` on either hand and a floor along the line from (`x`, `y`) by (`east`, `south`).
 * `across` falls to the squared share of the way from that line to the trough's rim. `walls` multiplies that.
 */
export function cutTrough(
  cut: usize,
  across: usize,
  ground: usize,
  walls: usize,
  width: i32,
  height: i32,
  x: f32,
  y: f32,
  east: f32,
  south: f32,
  floor: f32,
  fall: f32,
  radius: f32,
  widening: f32,
): void {
  const reach = max(radius, radius + widening);
  const perLength: f32 = 1 / (east * east + south * south + 1e-12);
  const top = i32(max<f32>(0, ceil(y + min<f32>(south, 0) - reach)));
  const bottom = i32(min<f32>(f32(height - 1), y + max<f32>(south, 0) + reach));
  for (let row = top; row <= bottom; row++) {
    const dy = f32(row) - y;
    const beyond = max<f32>(0, max(dy - max<f32>(south, 0), min<f32>(south, 0) - dy));
    const half = sqrt(max<f32>(0, reach * reach - beyond * beyond));
    const left = i32(max<f32>(0, x + min<f32>(east, 0) - half)) & ~3;
    const right = i32(min<f32>(f32(width - 1), x + max<f32>(east, 0) + half));
    for (
      let column = left, i = usize(row) * pitchOf(width) + (usize(left) << 2);
      column <= right;
      column += 4, i += 16
    ) {
      const dx = plus(columnsFrom(column), -x);
      const along = linear(dx, east * perLength, dy * south * perLength);
      const nearest = within(along, 0, 1);
      const squared = add(square(sub(dx, times(nearest, east))), square(linear(nearest, -south, dy)));
      const out = least(all(1), div(mul(squared, read(walls + i)), square(linear(nearest, widening, radius))));
      // Upstream the floor rises on, or each length of it would bite a step out of the one before.
      const bed = linear(least(along, all(1)), -fall, floor);
      const share = mul(sub(all(1), out), plus(mul(out, linear(out, -0.6, 0.2)), 1));
      write(cut + i, least(read(cut + i), mix(read(ground + i), bed, share)));
      write(across + i, least(read(across + i), out));
    }
  }
}

/** Turns noise into the factor on squared distances that pinches a trough's walls: 1 or more. */
export function pinchWalls(walls: usize, width: i32, height: i32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(walls + i, square(most(all(1), linear(read(walls + i), 0.2, 1.2))));
  }
}

/** Moves `cut` to `blurred` on the floors, where troughs would meet in a crease. On the walls a crease is an arête. */
export function joinFloors(cut: usize, blurred: usize, across: usize, width: i32, height: i32): void {
  for (let i: usize = 0, end = bytesOf(width, height); i < end; i += 16) {
    write(cut + i, mix(read(cut + i), read(blurred + i), smoothstep(0.8, 0.3, read(across + i))));
  }
}

/** Ever finer facets, bent by the broad `knob` and `patch`, as far as the grid shows them. */
function grainAt(x: i32, y: i32, knob: v128, patch: v128, perCell: f32, seed: i32): v128 {
  let u = linear(columnsFrom(x), 0.9 * perCell, 0.44 * perCell * f32(y));
  let v = linear(columnsFrom(x), -0.44 * perCell, 0.9 * perCell * f32(y));
  let grain = all(0);
  for (let step = perCell, share: f32 = 0.38, order = 0; step < 0.7 && order < 7; step *= 2.2, share *= 0.56, order++) {
    const facets = facetsAt(add(u, times(knob, 1.2)), add(v, times(patch, 2)), seed + 7919 * order);
    grain = add(grain, times(facets, share * min<f32>(1, 3.5 - 5 * step)));
    const turned = add(times(u, 1.76), times(v, 1.32));
    v = sub(times(v, 1.76), times(u, 1.32));
    u = turned;
  }
  return grain;
}

/** Ridges where `stage` is whole. They keep off the walls and off the patches of rock, and are broken by the knobs. */
function moraineAt(stage: v128, out: v128, knob: v128, patch: v128): v128 {
  const phase = add(add(stage, times(patch, 0.3)), times(knob, 0.12));
  const ridge = square(positive(linear(magnitude(sub(phase, f32x4.nearest(phase))), -3.3, 1)));
  return mul(
    mul(ridge, smoothstep(0.5, 0.2, out)),
    mul(smoothstep(0.1, -0.4, patch), within(linear(knob, 0.8, 0.7), 0, 1)),
  );
}

/**
 * Adds to `cut` what the ice left: knobs of scoured rock where `patches` is high, and elsewhere till, with a moraine
 * for each `stageHeight` that the floor falls. `detail` is the fine relief that the ground had before.
 */
export function dressFloors(
  cut: usize,
  ground: usize,
  across: usize,
  patches: usize,
  knobs: usize,
  detail: usize,
  width: i32,
  height: i32,
  knobHeight: f32,
  stageHeight: f32,
  perCell: f32,
  seed: i32,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = usize(y) * pitchOf(width); x < width; x += 4, i += 16) {
      const level = read(cut + i);
      const depth = sub(read(ground + i), level);
      if (!v128.any_true(above(depth, all(0)))) continue;
      const out = read(across + i);
      const patch = read(patches + i);
      const knob = add(read(knobs + i), grainAt(x, y, read(knobs + i), patch, perCell, seed));
      const rock = positive(add(knob, times(add(patch, out), 0.8)));
      const stands = mul(rock, linear(least(rock, all(1)), -0.35, 1));
      // A tongue of ice reaches furthest in the middle, so its moraine is a loop.
      const moraine = moraineAt(sub(times(out, 4), times(level, 1 / stageHeight)), out, knob, patch);
      const relief = times(add(add(stands, times(knob, 0.25)), times(moraine, 0.9)), knobHeight);
      // Streams have etched their beds again, and the walls keep some of their ribs.
      const etched = times(least(read(detail + i), all(0)), 0.25);
      const gullies = mul(mix(etched, read(detail + i), smoothstep(0.05, 0.4, out)), linear(out, -0.75, 0.75));
      const worn = smoothstep(0, 3 * knobHeight + 0.05 * stageHeight, depth);
      write(cut + i, add(level, mul(worn, add(relief, gullies))));
    }
  }
}
