// The shape of a natural crater on level ground. Distances are in crater radii, and heights in metres.
import { lerp, smoothstep } from '../terrain/exact-math.ts';
import { hashUnit } from '../terrain/random.ts';
import { HUMMOCKS_SIDE, PERIOD, roughness } from './roughness.ts';

export interface NaturalCrater {
  x: number;
  y: number;
  /** From rim to rim, in metres. */
  diameter: number;
  /** From 0, fresh, to 1, worn almost away. */
  wear: number;
  seed: number;
}

/** Where the ejecta ends. */
export const REACH = 2.3;
/** The rim strays from a circle by no more than this share. */
export const WOBBLE = 0.1;
const PEAK_RADIUS = 0.32;

// Diameters in metres. The Moon's craters change form at some 15 km; these do so at a size that fits on a map.
const LARGEST_SIMPLE = 400;
const SMALLEST_COMPLEX = 1000;

export class CraterForm {
  /** From the rim down to the floor. */
  readonly depth: number;
  /** Of the rim above the ground around it. */
  readonly rim: number;
  /** 0 for a plain bowl; 1 for a flat floor, terraces and a central peak. */
  readonly complexity: number;
  private readonly floorRadius: number;
  private readonly softness: number;
  private readonly ruggedness: number;
  /** Where the centre lies in the noise and in the hummocks, with room around it for all the ejecta. */
  readonly u: number;
  readonly v: number;

  constructor({ diameter, wear, seed }: NaturalCrater) {
    const freshDepth = 0.2 * Math.min(diameter, Math.sqrt(diameter * LARGEST_SIMPLE));
    const size = smoothstep(0, SMALLEST_COMPLEX, diameter);
    this.complexity = smoothstep(LARGEST_SIMPLE, SMALLEST_COMPLEX, diameter);
    this.depth = freshDepth * lerp(1, lerp(0.06, 0.6, size), wear);
    this.rim = this.depth * lerp(0.18, 0.28, this.complexity);
    this.floorRadius = 0.55 * this.complexity;
    this.softness = lerp(0.12, lerp(0.85, 0.5, size), wear);
    this.ruggedness = (1 - 0.65 * wear) * lerp(0.45, 1, size);
    this.u = HUMMOCKS_SIDE / 2 + PERIOD * (hashUnit(seed, 0) - 0.5);
    this.v = HUMMOCKS_SIDE / 2 + PERIOD * (hashUnit(seed, 1) - 0.5);
  }

  /** How far away the rim is in the direction of a unit vector. */
  outline(east: number, south: number): number {
    const lobes = roughness(this.u + 1.4 * east, this.v + 1.4 * south);
    const scallops = roughness(this.v + 4.5 * east, this.u + 4.5 * south);
    return 1 + WOBBLE * (0.65 * lobes + 0.35 * this.ruggedness * scallops);
  }

  /** From −1 to 1: the ridges and grooves that run outward, in the direction of a unit vector. */
  rays(east: number, south: number): number {
    return roughness(this.u + 9 * east, this.v + 9 * south);
  }

  /** From 0 to 1: which of the two sets of terraces shows in the direction of a unit vector. */
  slump(east: number, south: number): number {
    return 0.5 + 0.5 * roughness(this.v + 3.5 * east, this.u + 3.5 * south);
  }

  /** How much of the depth is dug at `r` outlines from the centre: 1 on the floor, 0 outside the rim. */
  cavity(r: number): number {
    if (r <= this.floorRadius) return 1;
    const wall = (r - this.floorRadius) / (1 - this.floorRadius);
    return softRamp(1 - wall * wall, this.softness);
  }

  /** The rim and its ejecta, which thins as the cube of the distance. */
  blanket(r: number): number {
    const out = 1 + softRamp(r - 1, this.softness / 3);
    return (this.rim * smoothstep(REACH, 1.3, r)) / (out * out * out);
  }

  /** The height of the rays, on the wall and the ejecta. */
  relief(r: number): number {
    const cavity = this.cavity(r);
    const ejecta = (1 - cavity) * this.blanket(r) * Math.min(0.1 * r * r * r, 0.4);
    return this.ruggedness * (ejecta + 0.085 * this.depth * cavity * (1 - cavity) * (1 - cavity));
  }

  /** The height of the hummocks. They also break the peak into crags and keep the floor from looking polished. */
  hummocks(r: number): number {
    const peak = Math.sqrt(this.peak(r) * this.depth * this.complexity);
    return this.relief(r) + this.ruggedness * (0.11 * peak + 0.002 * this.depth * this.complexity * this.cavity(r));
  }

  /** The steps into which a complex crater's wall has slumped. `set` is 0 or 1. */
  terraces(r: number, set: number): number {
    const cavity = this.cavity(r);
    const height = 0.36 * this.depth * this.ruggedness * this.complexity * this.complexity * cavity * (1 - cavity);
    return height > 0 ? height * roughness(this.u + 16 * r + set / 2, this.v + 7 * set) : 0;
  }

  peak(r: number): number {
    const massif = Math.max(0, 1 - r / PEAK_RADIUS);
    return 0.46 * this.complexity * this.depth * massif * massif * (2 - massif);
  }
}

/** max(0, value), with the corner rounded from −`width` to `width`. */
function softRamp(value: number, width: number): number {
  if (value >= width) return value;
  return value <= -width ? 0 : ((value + width) * (value + width)) / (4 * width);
}
