// The floor that a river has planed in its wandering: a plain, a terrace above it, and the traces of former channels.
import { smoothstep } from '../../terrain/exact-math.ts';
import { hash, hashUnit } from '../../terrain/random.ts';
import type { River } from './course.ts';
import { between, type Line, refined, smoothed, smoothedLine, wobble } from './line.ts';
import { meandersOf } from './meanders.ts';
import { FREEBOARD } from './profile.ts';
import { bankShape, type Site } from './site.ts';
import { sweep } from './sweep.ts';

const SCROLLS = 6;

/** `breadth` is the plain's width in widths of the river, where the valley has room. */
export function cutFloodPlain({ land, ground, sediment, roughness }: Site, river: River, breadth: number): void {
  const { heights, spacing } = land;
  const { step, freedom, seed } = river;
  const half = step.map((metres, i) => breadth * metres * smoothstep(0.05, 0.9, freedom[i]));
  if (!half.some((metres) => metres > 0)) return;
  const edge = (k: number, size: number, bite: number): number[] =>
    half.map((metres, i) => metres * size * scallops(hash(seed, 20 + k), i / bite));
  const plain = refined(
    {
      ...smoothedLine(river.axis, 3),
      floor: smoothed(river.level, 3).map((level, i) => level + FREEBOARD * river.depth[i]),
      depth: river.depth,
      half,
      slant: half.map((_, i) => 5 + 3.3 * wobble(seed, i / 6)),
      left: edge(0, 1, 11),
      right: edge(1, 1, 11),
      outerLeft: edge(2, 1.45, 17),
      outerRight: edge(3, 1.45, 17),
    },
    spacing,
  );
  const reaches = plain.half.map(
    (metres, i) => 0.5 * metres + Math.max(plain.left[i], plain.right[i], plain.outerLeft[i], plain.outerRight[i]),
  );
  sweep(land, plain, reaches, (sample, i, t, offset, x, y) => {
    const floor = between(plain.floor, i, t);
    const depth = between(plain.depth, i, t);
    const size = between(plain.half, i, t);
    const rise = ground[sample] - floor;
    if (rise < -depth || size <= 0) return;
    const inner = between(offset < 0 ? plain.left : plain.right, i, t);
    const outer = Math.max(inner, between(offset < 0 ? plain.outerLeft : plain.outerRight, i, t));
    // High ground holds the river off, so the edge follows the hills.
    const smooth = Math.abs(offset) + 1.5 * Math.max(rise - 2 * depth, 0);
    if (smooth > outer + 0.5 * size) return;
    const rough = roughness(x, y);
    const distance = smooth + 0.06 * size * rough;
    const slant = between(plain.slant, i, t);
    const run = Math.min(Math.max(slant * rise, 1.5 * spacing), 0.42 * size);
    const tread = Math.min(rise, 0.75 * depth + 0.12 * rise);
    const low = bankShape((distance - inner) / Math.min(Math.max((11 - slant) * tread, 1.5 * spacing), 0.42 * size));
    const high = bankShape((distance - outer) / run);
    const planed = smoothstep(0, 6 * depth, size);
    if (sediment) sediment[sample] = Math.max(sediment[sample], planed * (0.7 - 0.35 * low - 0.35 * high));
    if (rise <= 0) return;
    const cut = tread * (1 - low) * (0.85 + 0.11 * rough) + (rise - tread) * (1 - high) * 0.85;
    heights[sample] = Math.min(heights[sample], ground[sample] - planed * cut);
  });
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
  if (!river.freedom.some((free) => free > 0.3)) return;
  for (let k = 0; k < 2; k++) {
    const seed = hash(river.seed, 30 + k);
    const depths = river.depth.map((depth, i) => 0.36 * depth * smoothstep(-0.5, 0.4, wobble(seed, i / 19)));
    cutSwale(site, river, meandersOf(river, meander, seed, 1.25), 0.42 - 0.14 * k, depths);
  }
  if (0.3 * river.width[river.count - 1] < site.land.spacing) return;
  for (let k = 0; k < SCROLLS; k++) {
    const seed = hash(river.seed, 40 + k);
    const depths = river.depth.map((depth, i) => depth * Math.max(0.05 + 0.11 * wobble(seed, i / 5), 0));
    const grown = 0.84 - (0.66 * (k + 0.6 * hashUnit(seed, -1))) / SCROLLS;
    cutSwale(site, river, meandersOf(river, meander, river.seed, grown), 0.16 + 0.12 * hashUnit(seed, -2), depths);
  }
}

function cutSwale({ land, ground, roughness }: Site, river: River, line: Line, widths: number, depths: number[]): void {
  const { heights, spacing } = land;
  const half = river.width.map((width) => widths * width);
  const sunk = depths.map(
    (depth, i) => depth * smoothstep(0.3, 0.6, river.freedom[i]) * smoothstep(0.4 * spacing, spacing, half[i]),
  );
  const swale = refined({ ...line, half, sunk, level: river.level, depth: river.depth }, spacing);
  const reaches = swale.half.map((metres, i) => (swale.sunk[i] > 0 ? 1.35 * metres : 0));
  sweep(land, swale, reaches, (sample, i, t, offset, x, y) => {
    const above = ground[sample] - between(swale.level, i, t);
    const depth = between(swale.depth, i, t);
    if (above <= 0 || above > 2.2 * depth) return;
    const across = offset / between(swale.half, i, t) + 0.28 * roughness(x, y);
    const cut = between(swale.sunk, i, t) * smoothstep(1, 0.3, Math.abs(across)) * smoothstep(2.2, 1.2, above / depth);
    heights[sample] = Math.min(heights[sample], ground[sample] - (cut * above) / (above + 0.4 * cut));
  });
}
