// The rivers' paths as one network of reaches, and the reach that each sample of their water belongs to.
import { length, lerp } from '../../terrain/exact-math.ts';
import { indexAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { Path, PathPoint } from '../../terrain/paths.ts';
import { beside } from '../bodies.ts';

/** A point of a river, with the stretch from it to the next. */
export interface Reach {
  point: PathPoint;
  sample: number;
  /** Absent at a mouth, and where a mask has cut the river off. */
  down?: Reach;
}

export interface Network {
  reaches: Reach[];
  /** The first reach of each path. A river comes before its tributaries. */
  springs: Map<Path, Reach>;
  /** For each sample, its reach's place in `reaches`, or −1. */
  ownerOf: Int32Array;
}

/** The land's `running` water must be its rivers alone. */
export function networkOf(land: Land, paths: readonly Path[]): Network {
  const reaches: Reach[] = [];
  const ownerOf = new Int32Array(land.heights.length).fill(-1);
  const owned: number[] = [];
  const courses = paths.map(({ points }) => points.map((point): Reach => ({ point, sample: sampleOf(land, point) })));
  // The widest first, as each sample goes to the first that claims it.
  const widthOf = (course: Reach[]): number => course[Math.max(course.length - 2, 0)].point.width;
  for (const course of courses.toSorted((a, b) => widthOf(b) - widthOf(a))) {
    course.forEach((reach, k) => {
      reach.down = course[k + 1];
      if (!reach.down) return;
      for (const sample of samplesBetween(land, reach.point, reach.down.point)) {
        if (ownerOf[sample] >= 0) continue;
        ownerOf[sample] = reaches.length;
        owned.push(sample);
      }
      reaches.push(reach);
    });
  }
  claimWater(land, ownerOf, owned);

  const courseOf = new Map(courses.flatMap((course, index) => course.map((reach) => [reach, index] as const)));
  const joins = courses.map((course, index) => {
    const mouth = course[course.length - 1];
    mouth.down = reachAt(mouth.point, index);
    return mouth.down && courseOf.get(mouth.down);
  });
  const springs = new Map<Path, Reach>();
  for (let index = 0; index < paths.length; index++) {
    const chain = new Set<number>();
    for (let at: number | undefined = index; at !== undefined && !springs.has(paths[at]); at = joins[at]) {
      if (chain.has(at)) break;
      chain.add(at);
    }
    for (const at of [...chain].reverse()) springs.set(paths[at], courses[at][0]);
  }
  return { reaches, springs, ownerOf };

  /** The nearest reach of another course, if it runs through `point`. */
  function reachAt(point: PathPoint, own: number): Reach | undefined {
    const middle = sampleOf(land, point);
    let [nearest, least]: [Reach | undefined, number] = [undefined, Infinity];
    for (let k = 0; k < 9; k++) {
      const owner: Reach | undefined = reaches[ownerOf[middle + (k % 3) - 1 + (Math.floor(k / 3) - 1) * land.width]];
      if (!owner?.down || courseOf.get(owner) === own) continue;
      for (const reach of [owner, owner.down]) {
        const distance = distanceBetween(reach.point, point);
        if (distance < least && distance <= distanceBetween(owner.point, owner.down.point) + reach.point.width / 2) {
          [nearest, least] = [reach, distance];
        }
      }
    }
    return nearest;
  }
}

function distanceBetween(one: PathPoint, other: PathPoint): number {
  return length(one.x - other.x, one.y - other.y);
}

function sampleOf(land: Land, { x, y }: PathPoint): number {
  return indexAt(land, x, y);
}

function samplesBetween(land: Land, from: PathPoint, to: PathPoint): number[] {
  const steps = Math.ceil(distanceBetween(from, to) / land.spacing) || 1;
  const samples: number[] = [];
  for (let step = 0; step < steps; step++) {
    samples.push(indexAt(land, lerp(from.x, to.x, step / steps), lerp(from.y, to.y, step / steps)));
  }
  return samples;
}

/** Spreads the owners of the `owned` samples over the water that is joined to them, nearest first. */
function claimWater({ width, running }: Land, ownerOf: Int32Array, owned: number[]): void {
  if (!running) return;
  for (const sample of owned) {
    for (let side = 0; side < 4; side++) {
      const next = beside(sample, side, width);
      const wraps = side >= 2 && Math.floor(next / width) !== Math.floor(sample / width);
      if (wraps || !(running[next] > 0) || ownerOf[next] >= 0) continue;
      ownerOf[next] = ownerOf[sample];
      owned.push(next);
    }
  }
}
