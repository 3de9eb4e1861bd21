// Landforms that are a profile round a centre, bent by noise. Lengths are in radii, and rises in heights.
import { noiseAt } from './noise';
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

const HILL = 0;
const VOLCANO = 1;
const MESA = 2;
/** The outline lies within this share of the radius, to either side. */
const WOBBLE: f32 = 0.24;

let seed = 0;
/** The distance between samples. */
let step: f32 = 0;

/** Noise with `cells` cells to the radius, which fades out where the grid cannot hold it. */
function noise(x: v128, y: v128, cells: f32): v128 {
  const held: f32 = max<f32>(0, min<f32>(1, 2 - 3 * cells * step));
  return times(noiseAt(times(x, cells), times(y, cells), seed + i32(cells * 16) * 0x3c6ef372), held);
}

/** From 0 in the gullies that run straight down from the centre, to about 1 on the ribs between them. */
function ribs(x: v128, y: v128, distance: v128, cells: f32): v128 {
  const stretch = div(linear(distance, 0.22, 0.8), plus(distance, 0.02));
  const bend = times(noise(x, y, 5), 0.035);
  return least(all(1), times(magnitude(noise(add(mul(x, stretch), bend), sub(mul(y, stretch), bend), cells)), 1.7));
}

/** 1 at 0, 0 from 1 on, and level at both. */
function dome(out: v128): v128 {
  return square(positive(sub(all(1), square(out))));
}

function hill(x: v128, y: v128, distance: v128, out: v128): v128 {
  const body = mix(dome(out), smoothstep(1, 0, out), all(0.6));
  const folds = add(times(noise(x, y, 2.6), 0.4), times(noise(x, y, 6.1), 0.11));
  const hollows = times(square(sub(all(1), ribs(x, y, distance, 1.6))), -0.2);
  return mul(body, plus(mul(sub(all(1), body), add(folds, hollows)), 1));
}

function volcano(x: v128, y: v128, distance: v128, round: v128, crater: f32): v128 {
  const cells: f32 = 1.1 / max<f32>(crater, 0.1);
  const bites = add(times(noise(x, y, 0.9 * cells), 0.15), times(noise(x, y, 3.4 * cells), 0.04));
  const out = add(round, times(mul(bites, smoothstep(1, crater, round)), crater));
  const down = within(times(plus(out, -crater), 1 / (1 - crater)), 0, 1);
  const up = sub(all(1), down);
  const flank = div(mul(square(up), linear(up, 0.65, 0.65)), plus(up, 0.3));
  const gullies = add(times(ribs(x, y, distance, 3.1), 0.17), linear(ribs(x, y, distance, 7.3), 0.07, -0.16));
  const cone = mul(flank, plus(mul(gullies, mul(smoothstep(0, 0.3, down), linear(down, 1.3, 0.3))), 1));
  const rim = add(times(noise(x, y, cells), 0.05), times(noise(x, y, 2.7 * cells), 0.02));
  const outside = mul(cone, plus(mul(rim, square(flank)), 1));
  if (crater === 0) return outside;
  const climb = within(linear(out, 1 / (0.45 * crater), -0.55 / 0.45), 0, 1);
  const buttresses = linear(ribs(x, y, distance, 4.4), 0.7, -0.35);
  const wall = add(climb, mul(mul(climb, sub(all(1), climb)), buttresses));
  return mix(all(1 - min<f32>(0.6, 1.15 * crater)), outside, mul(wall, linear(wall, 0.6, 0.4)));
}

function mesa(x: v128, y: v128, distance: v128, out: v128): v128 {
  const notches = add(times(magnitude(noise(x, y, 3.7)), -0.13), times(noise(x, y, 11), 0.018));
  const edge = add(out, plus(notches, 0.05));
  const apron = within(div(sub(all(1), out), most(all(0.1), plus(sub(edge, out), 0.36))), 0, 1);
  const scree = mul(div(times(square(apron), 1.3), plus(apron, 0.3)), linear(ribs(x, y, distance, 6), 0.07, 0.47));
  const cliffs = add(times(smoothstep(0.69, 0.65, edge), 0.45), times(smoothstep(0.63, 0.59, edge), 0.55));
  return mix(scree, linear(noise(x, y, 4.4), 0.008, 1), cliffs);
}

function basin(x: v128, y: v128, distance: v128, out: v128): v128 {
  const body = ease(within(linear(out, -1.35, 1.35), 0, 1));
  const sides = add(linear(ribs(x, y, distance, 2.4), -0.4, 0.2), times(noise(x, y, 5.5), 0.16));
  return times(mul(body, plus(mul(sub(all(1), body), sides), 1)), -1);
}

/**
 * Adds a landform to a strip of `columns` samples a row, a multiple of 4, from column `left` and row `top`. A crater's
 * floor and a mesa's top stand on ground that is levelled to `base`. `cover` gets how far in each sample lies.
 */
export function raiseRoundForm(
  ground: usize,
  cover: usize,
  columns: i32,
  rows: i32,
  left: i32,
  top: i32,
  spacing: f32,
  kind: i32,
  centreX: f32,
  centreY: f32,
  cos: f32,
  sin: f32,
  height: f32,
  base: f32,
  crater: f32,
  stream: i32,
): void {
  seed = stream;
  step = spacing;
  // A volcano is nearly round, and the others are longer from west to east before they are turned.
  const narrowing: f32 = kind === VOLCANO ? 1.03 : 1.2;
  const wobble: f32 = kind === VOLCANO ? 0.4 : 1;
  for (let row = 0, i: usize = 0; row < rows; row++) {
    const south: f32 = f32(top + row) * step - centreY;
    for (let column = 0; column < columns; column += 4, i += 16) {
      const east = linear(columnsFrom(left + column), step, -centreX);
      const x = linear(east, cos, south * sin);
      const y = linear(east, -sin, south * cos);
      const distance = length(x, times(y, narrowing));
      if (!v128.any_true(above(all(1 + WOBBLE), distance))) continue;
      const lobes = add(times(noise(x, y, 1.4), 0.2 * wobble), times(noise(x, y, 3.3), 0.06));
      const out = div(distance, plus(within(lobes, -WOBBLE, WOBBLE), 1));
      let rise: v128;
      let levelling = all(0);
      if (kind === HILL) rise = hill(x, y, distance, out);
      else if (kind === VOLCANO) {
        rise = volcano(x, y, distance, out, crater);
        levelling = smoothstep(0.95, crater, out);
      } else if (kind === MESA) {
        rise = mesa(x, y, distance, out);
        levelling = smoothstep(0.95, 0.65, out);
      } else rise = basin(x, y, distance, out);
      const under = mix(read(ground + i), all(base), levelling);
      write(ground + i, v128.bitselect(add(under, times(rise, height)), read(ground + i), above(all(1), out)));
      write(cover + i, positive(sub(all(1), out)));
    }
  }
}
