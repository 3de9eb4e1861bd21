// The floor that a river has planed in its wandering: a plain, a terrace above it, and the traces of former channels.
import { smoothstep } from '../../terrain/exact-math.ts';
import { hash, hashUnit } from '../../terrain/random.ts';
import type { River } from './course.ts';
import {
  between,
  columns,
  curvatureOf,
  type Line,
  refine,
  smoothed,
  smoothedLine,
  tightnessOf,
  wobble,
} from './line.ts';
import { meandersOf } from './meanders.ts';
import { FREEBOARD } from './profile.ts';
import { bankShape, type Site } from './site.ts';
import { matchEnds, sweep } from './sweep.ts';

const SCROLLS = 6;
/** With no more freedom than this, a river has no plain. */
const CONFINED = 0.08;
/** Half the width of each channel that the river has left, in widths of the river. */
const FORMER_CHANNELS = [0.42, 0.28, 0.15, 0.1];

/** `breadth` is the plain's width in widths of the river, where the valley has room. */
export function cutFloodPlain({ land, ground, sediment, roughness, grit }: Site, river: River, breadth: number): void {
  const { heights, spacing } = land;
  if (breadth === 0 || !river.freedom.some((free) => free > CONFINED)) return;
  const plain = plainOf(river, breadth);
  refine(plain, spacing);
  sweep(land, plain, plain.leftReach, plain.rightReach, (sample, i, { t, offset, x, y }) => {
    const floor = between(plain.floor, i, t);
    const depth = between(plain.depth, i, t);
    const size = between(plain.half, i, t);
    const rise = ground[sample] - floor;
    if (rise < (sediment ? -depth : 0) || size <= 0) return;
    const inner = between(offset < 0 ? plain.left : plain.right, i, t);
    const outer = between(offset < 0 ? plain.outerLeft : plain.outerRight, i, t);
    // High ground holds the river off, so the edge follows the hills.
    const smooth = Math.abs(offset) + 1.5 * Math.max(rise - 2 * depth, 0);
    if (smooth > outer + 0.5 * size) return;
    const rough = roughness(x, y) + 0.3 * grit(x, y);
    const distance = smooth + Math.min(0.06 * size, 2.6 * depth) * rough;
    const slant = between(plain.slant, i, t);
    const least = Math.max(1.5 * spacing, 0.009 * slant * size);
    const run = Math.min(Math.max(slant * rise, least), 0.42 * size);
    const tread = Math.min(rise, 0.75 * depth + 0.12 * rise);
    const low = bankShape((distance - inner) / Math.min(Math.max((11 - slant) * tread, least), 0.42 * size));
    const high = bankShape((distance - outer) / run);
    const inward = Math.abs(offset) * between(offset < 0 ? plain.leftTurn : plain.rightTurn, i, t);
    const planed = smoothstep(0, 6 * depth, size) * smoothstep(0.8, 0.3, inward);
    if (sediment) sediment[sample] = Math.max(sediment[sample], planed * (0.7 - 0.35 * low - 0.35 * high));
    if (rise <= 0) return;
    const cut =
      tread * (1 - low) * (0.82 + 0.13 * rough) +
      (1 - high) * (0.78 * (rise - tread) + 0.08 * low * Math.min(rise - tread, depth) * rough);
    heights[sample] = Math.min(heights[sample], ground[sample] - planed * cut);
  });
}

/** The plain's floor and, on each side, the metres to its edge and to that of its terrace, at every other point of the river. */
function plainOf(river: River, breadth: number) {
  const count = (river.step.length >> 1) + 1;
  const axis = smoothedLine(river.axis, 5);
  const level = smoothed(river.level, 3);
  const [x, y, floor, depth, half, slant, left, right, outerLeft, outerRight, leftReach, rightReach] = columns(
    12,
    count,
  );
  const seed = hash(river.seed, 20) >> 1;
  for (let k = 0; k < count; k++) {
    const i = Math.round((k * (level.length - 1)) / (count - 1));
    x[k] = axis.x[i];
    y[k] = axis.y[i];
    depth[k] = river.depth[i];
    floor[k] = level[i] + FREEBOARD * depth[k];
    half[k] = breadth * Math.min(river.step[i], 0.75 * river.width[i]) * smoothstep(CONFINED, 0.9, river.freedom[i]);
    slant[k] = 5 + 3.3 * wobble(seed, i / 6);
    if (half[k] === 0) continue;
    left[k] = half[k] * scallops(seed + 3, i / 11);
    right[k] = half[k] * scallops(seed + 6, i / 11);
    outerLeft[k] = Math.max(left[k], 1.4 * half[k] * scallops(seed + 9, i / 17));
    outerRight[k] = Math.max(right[k], 1.4 * half[k] * scallops(seed + 12, i / 17));
    leftReach[k] = outerLeft[k] + 0.5 * half[k];
    rightReach[k] = outerRight[k] + 0.5 * half[k];
  }
  const curvature = curvatureOf({ x, y });
  const [leftTurn, rightTurn] = [tightnessOf(curvature, -1), tightnessOf(curvature, 1)];
  matchEnds(left, right);
  matchEnds(outerLeft, outerRight);
  matchEnds(leftReach, rightReach);
  matchEnds(leftTurn, rightTurn);
  return {
    x,
    y,
    leftTurn,
    rightTurn,
    floor,
    depth,
    half,
    slant,
    left,
    right,
    outerLeft,
    outerRight,
    leftReach,
    rightReach,
  };
}

/** Arcs that meet in cusps, as bends leave them in a bluff. From about 0.4 to 1.3. */
function scallops(seed: number, at: number): number {
  const uneven = at + 0.4 * wobble(seed, at);
  const whole = Math.floor(uneven);
  const t = uneven - whole;
  return 0.72 + 0.3 * wobble(seed + 1, at / 2.3) + 4 * t * (1 - t) * (0.08 + 0.3 * hashUnit(seed + 2, whole));
}

/** Swales where each bend lay as it grew, and stretches of channels that the river has left. */
export function cutFormerChannels(site: Site, river: River, meander: number): void {
  let widest = 0;
  for (let i = 0; i < river.count; i++) if (river.freedom[i] > 0.3) widest = Math.max(widest, river.width[i]);
  const shows = (half: number): boolean => half * widest > 0.6 * site.land.spacing;
  for (const [k, half] of FORMER_CHANNELS.entries()) {
    const seed = hash(river.seed, 30 + k);
    const swale = { half, depth: 0.03 + 0.8 * half, stretch: 19, seed };
    if (shows(half)) cutSwale(site, river, meandersOf(river, meander, seed, 1.25), swale);
  }
  for (let k = 0; k < SCROLLS; k++) {
    const seed = hash(river.seed, 40 + k);
    const grown = 0.84 - (0.66 * (k + 0.6 * hashUnit(seed, -1))) / SCROLLS;
    const swale = { half: 0.12 + 0.12 * hashUnit(seed, -2), depth: 0.13, stretch: 5, seed };
    if (shows(swale.half)) cutSwale(site, river, meandersOf(river, meander, river.seed, grown), swale);
  }
}

/** Sizes are shares of the river's. It fades in and out over `stretch` points. */
interface Swale {
  half: number;
  depth: number;
  stretch: number;
  seed: number;
}

function cutSwale({ land, ground, roughness, grit }: Site, river: River, { x, y }: Line, shape: Swale): void {
  const { heights, spacing } = land;
  const [half, sunk, reach] = columns(3, x.length);
  for (let i = 0; i < x.length; i++) {
    half[i] = shape.half * river.width[i];
    const shown = smoothstep(0.3, 0.6, river.freedom[i]) * smoothstep(0.6 * spacing, 1.2 * spacing, half[i]);
    sunk[i] = shown * shape.depth * river.depth[i] * smoothstep(-0.5, 0.5, wobble(shape.seed, i / shape.stretch));
    if (sunk[i] > 0) reach[i] = 1.5 * half[i];
  }
  const swale = { x, y, half, sunk, reach, level: river.level, depth: river.depth };
  refine(swale, spacing);
  sweep(land, swale, swale.reach, swale.reach, (sample, i, { t, offset, x, y }) => {
    const above = ground[sample] - between(swale.level, i, t);
    const depth = between(swale.depth, i, t);
    if (above <= 0 || above > 2.2 * depth) return;
    const across = offset / between(swale.half, i, t) + 0.28 * (roughness(x, y) + grit(x, y));
    const cut = between(swale.sunk, i, t) * smoothstep(1, 0.3, Math.abs(across)) * smoothstep(2.2, 1.2, above / depth);
    heights[sample] = Math.min(heights[sample], ground[sample] - (cut * above) / (above + 0.4 * cut));
  });
}
