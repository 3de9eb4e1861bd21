// Cuts and fills the ground to a road's heights.
import type { Grid } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { type Motion, moved } from '../terrain/rules.ts';
import { around, type Spot } from '../terrain/stretch.ts';
import { banksOf, stretchesOf } from './banks.ts';
import type { Built } from './built.ts';
import { bedRadius, type Design, type Station } from './corridor.ts';
import { holdGrade } from './hold-grade.ts';
import { channelsNear, FREEBOARD, holdsWater, riverDepthOf } from './waterside.ts';

/** Metres that a river may lie too high for a bridge. */
const DEEPEST_FORD = 1.5;

/** Samples, each with its distance from the road's middle. */
export interface Bed {
  samples: number[];
  distances: number[];
}

interface LevelBed extends Bed {
  levels: number[];
  /** For each sample of the map, 1 more than its place in the lists, or 0. */
  numbers: Int32Array;
}

/** Gives the samples of the bed that carry the road. */
export function buildRoadbed(land: Land, built: Built, road: readonly Station[], design: Design): Bed {
  const { heights } = land;
  const radius = bedRadius(design.width, land.spacing);
  const bed = bedOf(land, road, radius);
  const { samples, distances, levels, numbers } = bed;
  const twinsOf = (sample: number): number[] =>
    imagesOf(land, design.images, sample).filter((twin) => numbers[twin] > 0 || built.holds(twin));
  if (design.images.length > 0) joinImages(land, bed, design.images);
  const banks = banksOf(land, stretchesOf(land, road, radius), radius, design.bank);
  const isChannel = channelsNear(land, road, banks.widest);

  for (let k = 0; k < banks.samples.length; k++) {
    const sample = banks.samples[k];
    const change = banks.changes[k];
    const isKept = numbers[sample] > 0 || (change > 0 ? isChannel(sample) : holdsWater(land, sample));
    if (!isKept && !built.holds(sample)) heights[sample] += change;
  }
  const gaps = new Set<number>();
  for (const [k, sample] of samples.entries()) {
    if (isChannel(sample)) gaps.add(sample);
    if (built.holds(sample)) continue;
    const underpass = levels[k] - FREEBOARD - riverDepthOf(land, sample);
    const isInTheWay =
      distances[k] < Math.max(design.width, land.spacing) / 2 && heights[sample] > underpass + DEEPEST_FORD;
    if (!gaps.has(sample)) heights[sample] = levels[k];
    // A river whose channel changes finds its way anew, perhaps down the road, so only one that blocks it is led under.
    else if (isInTheWay) heights[sample] = underpass;
  }
  const graded = { points: road, maxGrade: design.maxGrade };
  const earlier = (land.paths ?? []).flatMap(({ points, maxGrade }) => (maxGrade ? { points, maxGrade } : []));
  if (!holdGrade(land, [graded], { isGap: (i) => gaps.has(i), isFixed: built.holds, twinsOf }) && earlier.length > 0) {
    // It lies on a steeper road, which has to give a little.
    const isGap = (sample: number): boolean => gaps.has(sample) || riverDepthOf(land, sample) > 0;
    holdGrade(land, [graded, ...earlier], { isGap, isFixed: built.isOnPad, twinsOf });
  }
  const carries = (_: number, k: number): boolean => !gaps.has(samples[k]);
  return { samples: samples.filter(carries), distances: distances.filter(carries) };
}

function bedOf(land: Land, road: readonly Station[], radius: number): LevelBed {
  const bed: LevelBed = { samples: [], distances: [], levels: [], numbers: new Int32Array(land.heights.length) };
  const { samples, distances, levels, numbers } = bed;
  const visit = ({ sample, square, level }: Spot): void => {
    const distance = Math.sqrt(square);
    if (numbers[sample] > 0 && distance >= distances[numbers[sample] - 1]) return;
    numbers[sample] ||= samples.push(sample);
    distances[numbers[sample] - 1] = distance;
    levels[numbers[sample] - 1] = level;
  };
  for (let k = 1; k < road.length; k++) around(land, road[k - 1], road[k], radius, visit);
  return bed;
}

/** The other samples that the map's rules make one with a sample. */
function imagesOf({ width, height, spacing }: Grid, images: readonly Motion[], sample: number): number[] {
  const place = { x: (sample % width) * spacing, y: Math.floor(sample / width) * spacing };
  const twins = images.map((image) => {
    const { x, y } = moved(place, image);
    const [column, row] = [Math.round(x / spacing), Math.round(y / spacing)];
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : sample;
  });
  return twins.filter((twin, k) => twin !== sample && twins.indexOf(twin) === k);
}

/** Where a bed lies on its own image, both take the level of the one whose middle is nearer. */
function joinImages(grid: Grid, { samples, distances, levels, numbers }: LevelBed, images: readonly Motion[]): void {
  for (const [k, sample] of samples.entries()) {
    const twins = imagesOf(grid, images, sample).filter((twin) => numbers[twin] > 0);
    const places = [k, ...twins.map((twin) => numbers[twin] - 1)].sort((a, b) => a - b);
    levels[k] = levels[places.reduce((a, b) => (distances[b] < distances[a] ? b : a))];
  }
}
