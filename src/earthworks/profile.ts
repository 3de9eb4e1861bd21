// A road's heights along its line: as near to the ground as its grade allows.
import { clamp } from '../terrain/exact-math.ts';
import { valueAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { around, type Spot } from '../terrain/stretch.ts';
import type { Built } from './built.ts';
import { landingAt, type Pin, steepestOf } from './climb.ts';
import { bedRadius, type Design, roomFor } from './corridor.ts';
import { nearestWithin, risesAt, spread, tied } from './grading.ts';
import { junctionsOf } from './junctions.ts';
import { between, chainageOf, distanceBetween, type Point } from './polyline.ts';
import { FREEBOARD, waterLevelOf } from './waterside.ts';

/** The share of the greatest grade that a profile uses if it can. Between samples the ground is a little steeper. */
const USUAL_SHARE = 0.96;
/** Rounds of smoothing, which turn changes of grade into vertical curves a few stations long. */
const EASING = 12;

/**
 * Heights that never exceed `maxGrade`, and agree where the road meets itself. Within that they meet pads, then roads,
 * then the ground at the ends, then the pads and roads that it only grazes, and then they clear the water.
 */
export function profileOf(land: Land, built: Built, line: readonly Point[], design: Design): number[] {
  const { width, maxGrade, images } = design;
  const chainage = chainageOf(line);
  const last = line.length - 1;
  // A coarse grid's bed is so wide that all of it cannot have a say.
  const verge = Math.min(bedRadius(width, land.spacing), roomFor(width, land));
  const pinsBy = (heightAt: (point: Point) => number | undefined): Pin[] =>
    line.flatMap((point, station) => {
      const height = heightAt(point);
      return height === undefined ? [] : [{ station, height }];
    });
  const pads = pinsBy(({ x, y }) => built.padAt(x, y, width / 2));
  const roads = pinsBy(({ x, y }) => built.roadAt(x, y)?.height);
  const ends = [0, last].map((station) => ({ station, height: landingAt(land, built, line[station], width) }));
  // On a coarse grid an earlier road's bed takes up the room between the two by itself.
  const toRoad = Math.min(verge - width / 2, 2 * roomFor(0, land) - bedRadius(0, land.spacing));
  const grazed = pinsBy(({ x, y }) => built.padAt(x, y, verge) ?? built.roadAt(x, y, Math.max(toRoad, 0))?.height);
  const water = waterAlong(land, line, verge, design);
  const ties = junctionsOf(line, images, width);
  const pins = [ends[0], ...pads, ...roads, ends[1]].sort((a, b) => a.station - b.station);
  const inner = innerChainageOf(line, (verge - width / 2) / Math.SQRT2);
  const along = steepestOf(pins, inner, ties, width).grade < maxGrade ? inner : chainage;
  // Just short of the limit, so that no rounding passes it.
  const grade = clamp(steepestOf(pins, along, ties, width).grade, USUAL_SHARE * maxGrade, (1 - 1e-9) * maxGrade);
  const rises = risesAt(grade, along);

  const floor = line.map(() => -Infinity);
  const ceiling = line.map(() => Infinity);
  for (const pins of [pads, roads, ends, grazed, water]) {
    for (const { station, height } of pins) floor[station] = clamp(height, floor[station], ceiling[station]);
    spread(floor, rises, 1, ties);
    if (pins === water) break;
    for (const { station, height } of pins) ceiling[station] = clamp(height, floor[station], ceiling[station]);
    spread(ceiling, rises, -1, ties);
  }
  const confined = (heights: number[]): number[] => heights.map((height, k) => clamp(height, floor[k], ceiling[k]));

  const approaches = ties.length > 0 ? junctionsOf(line, images, width, 2 * verge) : [];
  const joined = (heights: number[]): number[] =>
    ties.length > 0 ? tied(heights, rises, [...ties, ...approaches]) : heights;
  const ground = line.map(({ x, y }) => valueAt(land, land.heights, x, y));
  let heights = confined(joined(nearestWithin(confined(ground), rises)));
  for (let round = 0; round < EASING; round++) {
    for (let k = 1, before = heights[0]; k < last; k++) {
      const eased = clamp((before + 2 * heights[k] + heights[k + 1]) / 4, floor[k], ceiling[k]);
      before = heights[k];
      heights[k] = eased;
    }
  }
  heights = confined(joined(heights));
  for (let k = 1; k <= last; k++) heights[k] = clamp(heights[k], heights[k - 1] - rises[k], heights[k - 1] + rises[k]);
  return heights;
}

/** About how far a road along `line` would lie off the ground for half of its length. Pads and water are left out. */
export function medianDepthOf(land: Land, line: readonly Point[], { width, maxGrade, images }: Design): number {
  const ground = line.map(({ x, y }) => valueAt(land, land.heights, x, y));
  const inner = innerChainageOf(line, (roomFor(width, land) - width / 2) / Math.SQRT2);
  const rises = risesAt(USUAL_SHARE * maxGrade, inner);
  const heights = tied(nearestWithin(ground, rises), rises, junctionsOf(line, images, width, 2 * roomFor(width, land)));
  return Float64Array.from(heights, (height, k) => Math.abs(height - ground[k])).sort()[line.length >> 1];
}

/** Metres along a line that keeps `offset` to the inside of every bend. The samples there must hold the grade too. */
function innerChainageOf(line: readonly Point[], offset: number): number[] {
  const bends = line.map((point, k) => {
    if (k % (line.length - 1) === 0) return 0;
    const middle = between(line[k - 1], line[k + 1], 0.5);
    return (2 * distanceBetween(point, middle)) / (distanceBetween(point, line[k + 1]) || Infinity);
  });
  let total = 0;
  return line.map((point, k) => {
    const run = k > 0 ? distanceBetween(line[k - 1], point) : 0;
    total += Math.max(run - offset * Math.max(bends[k], bends[k - 1] ?? 0), run / 4);
    return total;
  });
}

/** The least heights at which the road lies over the water under its bed, and its banks cut into none near by. */
function waterAlong(land: Land, line: readonly Point[], verge: number, { width, bank }: Design): Pin[] {
  const least = line.map(() => -Infinity);
  const reach = Math.max(verge + roomFor(width, land), Math.SQRT1_2 * land.spacing);
  const stops = line.map(({ x, y }, height) => ({ x, y, height }));
  const stride = Math.ceil(reach / distanceBetween(line[0], line[1]));
  const visit = ({ sample, square, level: abreast }: Spot): void => {
    const level = waterLevelOf(land, sample);
    if (level === -Infinity) return;
    const station = Math.round(abreast);
    const distance = Math.sqrt(square);
    const out = distance < land.spacing ? 0 : Math.max(distance - verge, 0);
    least[station] = Math.max(least[station], level + FREEBOARD - bank * out);
  };
  for (let k = 0; k < line.length - 1; k += stride) {
    around(land, stops[k], stops[Math.min(k + stride, line.length - 1)], reach, visit);
  }
  return least.flatMap((height, station) => (height > -Infinity ? [{ station, height }] : []));
}
