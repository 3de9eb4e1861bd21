// A river's bed and banks, and the water between them.
import { clamp, lerp, smoothstep } from '../../terrain/exact-math.ts';
import { valueAt } from '../../terrain/heightfield.ts';
import { hash } from '../../terrain/random.ts';
import type { River } from './course.ts';
import { between, curvatureOf, refined, smoothed, tangentsOf, wobble } from './line.ts';
import { bankShape, type Site } from './site.ts';
import { sweep } from './sweep.ts';

/** Half the least width of water, in samples, so that it has no gaps. */
const LEAST_HALF = 0.75;

/** Gives pools and riffles their own widths and depths. */
export function varyBed(river: River): void {
  const [slow, quick] = [hash(river.seed, 10), hash(river.seed, 11)];
  const swell = river.width.map((_, i) => 0.3 * wobble(slow, i / 9) + 0.2 * wobble(quick, i / 3.1));
  river.width = river.width.map((width, i) => width * (1 + swell[i]));
  river.depth = river.depth.map((depth, i) => depth * (1 - 0.8 * swell[i]));
}

export function cutChannel(site: Site, river: River, isDry: boolean): void {
  const { land, ground, running, sediment, roughness } = site;
  const { heights, spacing } = land;
  const channel = refined(sectionsOf(site, river), spacing);
  const reaches = channel.half.map(
    (half, i) =>
      1.3 * (half + Math.max(channel.leftBar[i] + channel.leftRun[i], channel.rightBar[i] + channel.rightRun[i])),
  );
  sweep(land, channel, reaches, (sample, i, t, offset, x, y, spread) => {
    const half = between(channel.half, i, t);
    const bar = between(offset < 0 ? channel.leftBar : channel.rightBar, i, t);
    const run = between(offset < 0 ? channel.leftRun : channel.rightRun, i, t);
    if (Math.abs(offset) > 1.3 * (half + bar + run)) return;
    const level = between(channel.level, i, t);
    const depth = between(channel.depth, i, t);
    const rough = roughness(x, y);
    const shore = Math.max(half * (1 + 0.22 * rough), Math.min(half, LEAST_HALF * spacing));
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
      const hollow = trough * (0.85 - 0.3 * inner - 0.25 * shoal + 0.08 * rough);
      height = level - depth * hollow;
      const wet = between(channel.wet, i, t);
      if (wet > 0 && !isDry) {
        const bed = Math.min(height, ground[sample]);
        running[sample] = Math.max(running[sample], wet * Math.min(level - bed, depth * hollow + depth));
      }
      if (sediment) sediment[sample] = Math.max(sediment[sample], wet);
    } else {
      if (rise <= 0) return;
      const barTop = Math.min(rise, 0.3 * depth) * Math.min(bar / half, 1);
      const onBar = inland < bar ? inland / bar : 1;
      const bank = bankShape((inland - bar) / (run * (1 + 0.25 * rough)));
      // Banks fade towards the centre of a bend, where those of many stretches cross.
      height = level + lerp(rise, lerp(barTop * onBar * (1 + 0.5 * rough), rise, bank), smoothstep(0, 0.4, spread));
      if (sediment) sediment[sample] = Math.max(sediment[sample], (1 - bank) * Math.min((3 * bar) / half, 1));
    }
    const shown = between(channel.shown, i, t);
    heights[sample] = Math.min(heights[sample], lerp(ground[sample], height, shown));
  });
}

/** The cross-section at each point: the water's half width, then on each side a bar and the run of the bank, in metres. */
function sectionsOf({ land, ground }: Site, river: River) {
  const { count, spring, freedom, step } = river;
  const [x, y, level, depth, width] = [river.x, river.y, river.level, river.depth, river.width].map((values) =>
    values.slice(0, count),
  );
  const tangents = tangentsOf({ x, y });
  const half = width.map((metres) => Math.max(metres / 2, LEAST_HALF * land.spacing));
  const bend = smoothed(curvatureOf({ x, y }), 1).map((curvature, i) => clamp(6 * curvature * step[i], -1, 1));
  const [[leftBar, leftRun], [rightBar, rightRun]] = [-1, 1].map((side) => {
    const seed = hash(river.seed, 13 + side);
    const bar = bend.map((turn, i) => {
      const inside = smoothstep(0, 1.2, side * turn + 0.45 * wobble(seed, i / 5));
      return inside * width[i] * (0.35 + 0.7 * freedom[i]);
    });
    const run = bend.map((turn, i) => {
      const offset = side * (half[i] + bar[i] + depth[i]);
      const top = valueAt(land, ground, x[i] - tangents.y[i] * offset, y[i] + tangents.x[i] * offset);
      const gully = smoothstep(spring + 25, spring - 5, i);
      const slant = (2.3 + 1.1 * side * turn) * (1 + 0.45 * wobble(seed + 1, i / 2.3)) + 2.5 * gully;
      const height = Math.max(top - level[i], (0.3 + gully) * depth[i]);
      // Tall banks stand in rock, and are steeper.
      return Math.max(lerp(slant, 1.5, smoothstep(2, 8, height / (depth[i] + 0.1))) * height, 1.2 * land.spacing);
    });
    return [smoothed(bar, 1), smoothed(run, 1)];
  });
  const wet = x.map((_, i) => (spring > 0 ? smoothstep(spring - 1, spring + 8, i) : 1));
  const shown = x.map((_, i) => (spring > 0 ? smoothstep(0, Math.min(spring, 10), i) : 1));
  return { x, y, level, depth, half, bend, leftBar, leftRun, rightBar, rightRun, wet, shown };
}
