// A river's bed and banks, and the water between them.
import { clamp, lerp, smoothstep } from '../../terrain/exact-math.ts';
import { valueAt } from '../../terrain/heightfield.ts';
import { hash } from '../../terrain/random.ts';
import type { River } from './course.ts';
import { between, columns, curvatureOf, type Line, refine, smoothed, tangentsOf, tightnessOf, wobble } from './line.ts';
import { bankShape, type Site } from './site.ts';
import { matchEnds, sweep } from './sweep.ts';

/** Half the least width of water, in samples, so that it has no gaps. */
const LEAST_HALF = 0.75;

/** Gives pools and riffles their own widths and depths. */
export function varyBed(river: River): void {
  const [slow, quick] = [hash(river.seed, 10), hash(river.seed, 11)];
  const [width, depth] = columns(2, river.width.length);
  for (let i = 0; i < width.length; i++) {
    const swell = 0.3 * wobble(slow, i / 9) + 0.2 * wobble(quick, i / 3.1);
    width[i] = river.width[i] * (1 + swell);
    depth[i] = river.depth[i] * (1 - 0.8 * swell);
  }
  Object.assign(river, { width, depth });
}

export function cutChannel(site: Site, river: River): void {
  const { land, ground, running, sediment, roughness, grit } = site;
  const { heights, spacing, seaLevel = -Infinity } = land;
  const channel = sectionsOf(site, river);
  refine(channel, spacing);
  sweep(land, channel, channel.leftReach, channel.rightReach, (sample, i, { t, offset, x, y }) => {
    const half = between(channel.half, i, t);
    const bar = between(offset < 0 ? channel.leftBar : channel.rightBar, i, t);
    const run = between(offset < 0 ? channel.leftRun : channel.rightRun, i, t);

    const level = between(channel.level, i, t);
    const depth = between(channel.depth, i, t);
    const rough = roughness(x, y);
    const fine = grit(x, y) * between(channel.rugged, i, t);
    const shore = Math.max(half * (1 + 0.2 * rough) + Math.min(0.2 * half, 0.8) * fine, LEAST_HALF * spacing);
    const inland = Math.abs(offset) - shore;
    const rise = ground[sample] - level;
    let height: number;
    if (inland < 0) {
      const across = offset / shore;
      // The deepest water hugs the outer bank.
      const inner = between(channel.bend, i, t) * across;
      const bowl = 1 - across * across;
      const trough = lerp(1 - (1 - bowl) * (1 - bowl) * (1 - bowl), bowl, clamp(0.3 + 2 * inner, 0, 1));
      const shoal = smoothstep(0.1, 0.45, inner + 0.55 * rough);
      const hollow = trough * Math.max(0.85 - 0.3 * inner - 0.25 * shoal + 0.1 * rough + 0.1 * fine, 0.1);
      height = level - depth * hollow;
      const wet = between(channel.wet, i, t);
      if (wet > 0) {
        const bed = Math.min(height, ground[sample]);
        running[sample] = Math.max(running[sample], wet * Math.min(level - bed, depth * hollow + depth));
      }
      if (sediment) sediment[sample] = Math.max(sediment[sample], wet);
    } else {
      if (rise <= 0) {
        // Silt fills a dip beside the water, unless that is a lake, the sea or another bed.
        const isOpen =
          heights[sample] < Math.max(ground[sample], seaLevel) || land.standing?.[sample] || land.running?.[sample];
        const silted = smoothstep(1.2 * run, 0.7 * run, inland) * between(channel.shown, i, t);
        if (!isOpen) heights[sample] = Math.max(heights[sample], ground[sample] + silted * Math.min(-rise, 1 + depth));
        return;
      }
      const barTop = Math.min(rise, 0.3 * depth) * Math.min(bar / half, 1);
      const onBar = inland < bar ? inland / bar : 1;
      const bank = bankShape(
        (inland - bar) / (run + Math.min(0.2 * run, 3) * rough + Math.min(0.12 * run, 0.7) * fine),
      );
      height = level + lerp(barTop * onBar * (1 + 0.4 * rough + 0.2 * fine), rise, bank);
      if (sediment) sediment[sample] = Math.max(sediment[sample], (1 - bank) * Math.min((3 * bar) / half, 1));
    }
    const shown = between(channel.shown, i, t);
    heights[sample] = Math.min(heights[sample], lerp(ground[sample], height, shown));
  });
}

/** The cross-section at each point: the water's half width, and the bank on each side. */
function sectionsOf(site: Site, river: River) {
  const { count, spring, step, width, reachesSea, arms } = river;
  const [x, y, level, depth] = [river.x, river.y, river.level, river.depth].map((values) => values.slice(0, count));
  const curvature = curvatureOf({ x, y });
  const sweeping = smoothed(curvature, 1);
  const [half, bend, rugged, wet, shown] = columns(5, count);
  for (let i = 0; i < count; i++) {
    half[i] = Math.max(width[i] / 2, LEAST_HALF * site.land.spacing);
    if (i > 0 && i < count - 1) bend[i] = clamp(6 * sweeping[i] * step[i], -1, 1);
    // A torrent runs among boulders.
    rugged[i] = lerp(2.4, 0.8, smoothstep(0, 0.5, river.freedom[i]));
    wet[i] = spring > 0 ? smoothstep(spring - 2, spring + 8, i) : 1;
    shown[i] = spring > 0 ? smoothstep(0, Math.min(spring, 10), i) : 1;
    if (reachesSea && !arms && level[i] === level[count - 1]) shown[i] *= smoothstep(count - 1, count - 4, i);
  }
  const water = { tangents: tangentsOf({ x, y }), half, bend, curvature };
  const [leftBar, leftRun, leftReach] = bankOf(site, river, water, -1);
  const [rightBar, rightRun, rightReach] = bankOf(site, river, water, 1);
  matchEnds(leftBar, rightBar);
  matchEnds(leftRun, rightRun);
  matchEnds(leftReach, rightReach);
  return {
    x,
    y,
    level,
    depth,
    half,
    bend,
    rugged,
    wet,
    shown,
    leftBar,
    leftRun,
    leftReach,
    rightBar,
    rightRun,
    rightReach,
  };
}

interface Water {
  tangents: Line;
  half: number[];
  bend: number[];
  curvature: number[];
}

/** In metres: the width of the bar, the run of the bank behind it, and how far from the line the two can reach. */
function bankOf(
  { land, ground }: Site,
  river: River,
  { tangents, half, bend, curvature }: Water,
  side: number,
): number[][] {
  const { x, y, count, spring, freedom, width, depth, level } = river;
  const seed = hash(river.seed, 13 + side) >> 1;
  const [bars, runs, reach] = columns(3, count);
  const tightness = tightnessOf(curvature, side);
  for (let i = 0; i < count; i++) {
    const turn = side * bend[i];
    const bar = smoothstep(0, 1.2, turn + 0.45 * wobble(seed, i / 5)) * width[i] * (0.35 + 0.7 * freedom[i]);
    const offset = side * (half[i] + bar + depth[i]);
    const top = valueAt(land, ground, x[i] - tangents.y[i] * offset, y[i] + tangents.x[i] * offset);
    const gully = smoothstep(spring + 25, spring - 5, i);
    const slant = (2.1 + 1.1 * turn) * (1 + 0.45 * wobble(seed + 1, i / 2.3)) + 2.5 * gully;
    const height = Math.max(top - level[i], (0.3 + gully) * depth[i]);
    // Tall banks stand in rock, and are steeper.
    const run = lerp(slant, 1.5, smoothstep(2, 8, height / (depth[i] + 0.1))) * height;
    const room = 0.9 / (tightness[i] + 1e-9) - half[i];
    runs[i] = Math.max(clamp(room, 0.5 * run, run), land.spacing);
    bars[i] = clamp(room - runs[i], 0, bar) * smoothstep(count - 1, count - 4, i);
  }
  const [bar, run] = [smoothed(bars, 1), smoothed(runs, 1)];
  for (let i = 0; i < count; i++) reach[i] = 1.2 * half[i] + Math.min(half[i] / 3, 2) + bar[i] + 1.35 * run[i];
  return [bar, run, reach];
}
