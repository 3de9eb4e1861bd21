// The regular grid that a list of points lies on.
import { InputError } from '../../params/input-error.ts';
import { tidy } from '../../terrain/digits.ts';

/** How far rounding may have moved a coordinate, in cells. */
const TOLERANCE = 0.25;
/** More distinct coordinates than this along one axis belong to no grid that fits in a file. */
const MAX_LINES = 200_000;
/** Coordinates closer than this share of the largest gap may be one line, written with noise in the last digits. */
const NOISE = 0.05;

export interface Axis {
  /** The lowest coordinate. */
  first: number;
  step: number;
  count: number;
}

export function axisOf(coordinates: Float64Array, name: string): Axis {
  const distinct = new Set<number>();
  for (let i = 0; i < coordinates.length; i++) {
    if (coordinates[i] !== coordinates[i - 1] && distinct.add(coordinates[i]).size > MAX_LINES) throw scattered();
  }
  const lines = Float64Array.from(distinct).sort();
  if (lines.length < 2) {
    throw new InputError(
      `Every point has the ${name} ${lines[0]}, so they make no grid. The file may be cut short (truncated).`,
    );
  }
  const gaps = lines.subarray(1).map((line, i) => line - lines[i]);
  const sorted = gaps.slice().sort();
  const wide = sorted.filter((gap) => gap > NOISE * sorted[sorted.length - 1]);
  const guesses = [sorted[(sorted.length - 1) >> 1], sorted[0], wide[(wide.length - 1) >> 1]];
  const axes = guesses.flatMap((guess) => fitted(lines, gaps, guess) ?? []);
  // Noise fits a lattice too, but one that is nearly all empty lines.
  const axis = axes.find(({ count }) => count <= 4 * lines.length) ?? axes[0];
  if (!axis)
    throw scattered(` Along ${name} they lie from ${tidy(sorted[0])} to ${tidy(sorted[sorted.length - 1])} apart.`);
  return axis;
}

function fitted(lines: Float64Array, gaps: Float64Array, guess: number): Axis | undefined {
  const cells = gaps.reduce((sum, gap) => sum + Math.round(gap / guess), 0);
  const [first, span] = [lines[0], lines[lines.length - 1] - lines[0]];
  const step = span / cells;
  const isOn = (line: number): boolean =>
    Math.abs((line - first) / step - Math.round((line - first) / step)) <= TOLERANCE;
  // Lines that were taken as one must be far closer than that.
  const isClean = gaps.every((gap) => gap > step / 2 || gap < NOISE * step);
  const isFew = lines.length < 100 * (cells + 1) && Number.isFinite(step);
  return isFew && isClean && lines.every(isOn)
    ? { first, step: Number(step.toPrecision(12)), count: cells + 1 }
    : undefined;
}

export function scattered(detail = ''): InputError {
  return new InputError(
    `The points do not lie on a regular grid.${detail} A point cloud, or a grid that was reprojected or turned, must be gridded first.`,
  );
}
