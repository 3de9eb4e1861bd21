// Where a river meets the sea.
import { cosTurns, lerp, sinTurns, smoothstep } from '../../terrain/exact-math.ts';
import { hash, Random } from '../../terrain/random.ts';
import type { River } from './course.ts';
import { between, refined, smoothedLine, tangentsOf, wobble } from './line.ts';
import type { Site } from './site.ts';
import { sweep } from './sweep.ts';

/** Opens the river's last stretch into a funnel, as far up as it runs near sea level. */
export function widenEstuary(river: River, seaLevel: number): void {
  const { level, depth, count } = river;
  river.width = river.width.map((width, i) => {
    const near = smoothstep(count - 30, count + 4, i);
    return width * (1 + 2.4 * near * near * smoothstep(4 * depth[i] + 0.01, 0, level[i] - seaLevel));
  });
}

/** The arms into which a river splits at its end, each of which may split again. */
export function distributariesOf(river: River, seaLevel: number): River[] {
  const random = new Random(hash(river.seed, 50));
  const arms: River[] = [];
  const branch = (from: River, at: number, turn: number, share: number, points: number, splits: number): void => {
    const tangents = tangentsOf(smoothedLine(from, 2));
    const seed = hash(river.seed, 51 + arms.length);
    const [x, y] = [[from.x[at]], [from.y[at]]];
    const step = river.step[river.count - 1];
    for (let i = 1; i < points; i++) {
      const angle = (turn + 0.11 * wobble(seed, i / 2.6)) * smoothstep(-1, 3, i);
      const [cos, sin] = [cosTurns(angle), sinTurns(angle)];
      x.push(x[i - 1] + step * (tangents.x[at] * cos - tangents.y[at] * sin));
      y.push(y[i - 1] + step * (tangents.y[at] * cos + tangents.x[at] * sin));
    }
    const all = (value: number): number[] => x.map(() => value);
    const flare = (i: number): number => 1 + 0.9 * smoothstep(0.55 * points, points, i);
    const arm: River = {
      x,
      y,
      axis: { x, y },
      width: x.map((_, i) => from.width[at] * lerp(0.85, share, smoothstep(0, 4, i)) * flare(i)),
      depth: x.map((_, i) => from.depth[at] * lerp(0.9, share, smoothstep(0, 6, i)) * smoothstep(points - 1, 0.5 * points, i)),
      step: all(step),
      freedom: all(0),
      level: all(seaLevel),
      spring: 0,
      count: points,
      seed,
    };
    arms.push(arm);
    if (splits === 0) return;
    const side = random.next() < 0.5 ? -1 : 1;
    const fork = Math.round(points * random.between(0.2, 0.42));
    branch(arm, fork, side * random.between(0.08, 0.13), 0.6, points - fork + random.integer(-1, 2), splits - 1);
  };
  for (const side of [-1, 0, 1]) {
    const turn = 0.12 * side + random.between(-0.03, 0.03);
    branch(river, river.count - 1, turn, random.between(0.35, 0.6), random.integer(19, 27) - 4 * Math.abs(side), 1);
  }
  return arms;
}

/** Ends a river where it comes to the sea, for its arms to take over. */
export function endAtShore(river: River, floor: number[], seaLevel: number, earliest: number): void {
  while (river.count - 1 > earliest && floor[river.count - 2] < seaLevel) river.count--;
}

/** Builds low land along an arm, with a front that slopes away under the sea. */
export function buildLobe({ land, ground, sediment, roughness }: Site, arm: River, depth: number): void {
  const { heights, seaLevel = 0 } = land;
  const last = arm.count - 1;
  const size = arm.step[0];
  const top = arm.x.map((_, i) => depth * lerp(0.45, -0.25, smoothstep(0.3 * last, 1.1 * last, i)));
  const lobe = refined({ x: arm.x, y: arm.y, top }, land.spacing);
  const reach = 10 * size;
  sweep(
    land,
    lobe,
    lobe.x.map(() => reach),
    (sample, i, t, offset, x, y) => {
      const out = Math.abs(offset) / reach;
      const rough = roughness(x / 2, y / 2);
      const surface = seaLevel + between(lobe.top, i, t) + depth * (0.2 * rough - 1.1 * out * out);
      if (surface <= ground[sample]) return;
      const share = smoothstep(1, 0.25, out * (1.1 + 0.1 * rough));
      heights[sample] = Math.max(heights[sample], lerp(ground[sample], surface, share));
      if (sediment) sediment[sample] = Math.max(sediment[sample], share);
    },
  );
}
