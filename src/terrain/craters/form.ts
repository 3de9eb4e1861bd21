// The shape of a natural crater on level ground. Distances are in crater radii, and heights in metres.
import { lerp, smoothstep } from '../exact-math.ts';
import { hashUnit } from '../random.ts';
import { PERIOD, roughness } from './roughness.ts';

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
export const REACH = 2.4;

// Diameters in metres. The Moon's craters change form at some 15 km; these do so at a size that fits on a map.
const LARGEST_SIMPLE = 400;
const SMALLEST_COMPLEX = 1000;

export class CraterForm {
  /** From the rim down to the floor. */
  readonly depth: number;
  /** Of the rim above the ground around it. */
  readonly rim: number;
  /** 0 for a plain bowl; 1 for a flat floor, terraces and a central peak. */
  private readonly complexity: number;
  private readonly floorRadius: number;
  private readonly softness: number;
  private readonly ruggedness: number;
  private readonly u: number;
  private readonly v: number;

  constructor({ diameter, wear, seed }: NaturalCrater) {
    const freshDepth = 0.2 * Math.min(diameter, Math.sqrt(diameter * LARGEST_SIMPLE));
    this.complexity = smoothstep(LARGEST_SIMPLE, SMALLEST_COMPLEX, diameter);
    this.depth = freshDepth * lerp(1, lerp(0.12, 0.4, this.complexity), wear);
    this.rim = this.depth * lerp(0.18, 0.26, this.complexity);
    this.floorRadius = 0.55 * this.complexity;
    this.softness = lerp(0.12, 0.85, wear);
    this.ruggedness = (1 - 0.75 * wear) * lerp(0.4, 1, smoothstep(0, SMALLEST_COMPLEX, diameter));
    this.u = PERIOD * (1 + hashUnit(seed, 0));
    this.v = PERIOD * (1 + hashUnit(seed, 1));
  }

  /** How far away the rim is in the direction of a unit vector: within an eighth of 1. */
  outline(east: number, south: number): number {
    const lobes = roughness(this.u + 1.4 * east, this.v + 1.4 * south);
    const scallops = roughness(this.v + 4.5 * east, this.u + 4.5 * south);
    return 1 + 0.07 * lobes + 0.035 * this.ruggedness * scallops;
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

  /** Hummocks, gullies, terraces and the central peak at (x, y), which is `r` outlines from the centre. */
  detail(x: number, y: number, r: number, cavity: number, blanket: number): number {
    const { u, v, complexity } = this;
    // Read near a circle, the noise is drawn out into rays.
    const spread = 9 / (r + 0.35);
    const rays = roughness(u + spread * x, v + spread * y);
    const hummocks = roughness(v + 7 * x + 3 * y, u + 7 * y - 3 * x);
    const wall = 4 * cavity * (1 - cavity);
    const grit = complexity > 0 ? complexity * roughness(u + 17 * x - 9 * y, v + 17 * y + 9 * x) : 0;
    const ejecta = (1 - cavity) * blanket * Math.min(0.13 * r * r * r, 0.5) * (rays + 0.7 * hummocks + 0.4 * grit);
    const rough = ejecta + this.depth * wall * (0.018 * rays + 0.012 * hummocks + 0.014 * grit);
    if (complexity === 0 || cavity === 0) return this.ruggedness * rough;
    const terraces = 0.075 * wall * roughness(u + 19 * r + 0.5 * hummocks + x, v + 1.5 * x + 2 * y);
    const massif = Math.max(0, 1 - r / (0.3 + 0.08 * roughness(v + 5 * x, u + 5 * y)));
    const peak = 0.5 * massif * Math.sqrt(massif) * (1 + 0.25 * hummocks + 0.12 * grit);
    return this.ruggedness * rough + complexity * this.depth * (peak + this.ruggedness * terraces);
  }
}

/** max(0, value), with the corner rounded from −`width` to `width`. */
function softRamp(value: number, width: number): number {
  if (value >= width) return value;
  return value <= -width ? 0 : ((value + width) * (value + width)) / (4 * width);
}
