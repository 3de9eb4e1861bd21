// Soil creep, which rounds gentle ground and soft rock while the mountains stay sharp.

import { smoothstep } from '../../terrain/exact-math.ts';
import { blur } from '../blur.ts';
import type { Plan } from './plan.ts';
import { type Rung, SINK, slopesOf } from './rung.ts';

/** The slopes, as shares of the land's mean, under which ground is wholly rounded and over which it is not at all. */
const GENTLE = 0.2;
const RUGGED = 0.75;
const MOST_CREEP = 0.8;

/** How much each sample of the sketch's rung creeps, from 0 to 1. */
export function creepOf({ softness }: Plan, rung: Rung): Float32Array {
  const slopes = slopesOf(rung, rung.heights);
  let total = 0;
  let count = 0;
  for (let i = 0; i < slopes.length; i++) {
    if (rung.outlets[i]) continue;
    total += slopes[i];
    count++;
  }
  blur(rung, slopes, 2.5 * rung.spacing, 1);
  const scale = total > 0 ? count / total : 0;
  return slopes.map((slope, i) => MOST_CREEP * smoothstep(RUGGED, GENTLE, slope * scale * (1.75 - 0.75 * softness[i])));
}

export function creep({ base }: Plan, rung: Rung, shares: Float32Array): void {
  const { heights, outlets, area: rounded } = rung;
  rounded.set(heights);
  blur(rung, rounded, 1.5 * rung.spacing, 1);
  for (let i = 0; i < heights.length; i++) {
    if (outlets[i] !== SINK && rounded[i] > base) heights[i] += (rounded[i] - heights[i]) * shares[i];
  }
}
