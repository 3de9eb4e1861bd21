// The ground between samples, as a mesh of the whole grid has it. Each cell is two flat triangles, which meet on the
// diagonal from its north-east corner to its south-west, as in three.js's PlaneGeometry.
import { InputError, quote } from '../params/input-error.ts';
import { clamp, modulo } from './exact-math.ts';
import type { Heightfield } from './heightfield.ts';

/** A terrain, or a plain heightfield. */
type Ground = Heightfield & { wrap?: boolean };

/** A unit vector in three.js's axes: `x` is east, `y` is up and `z` is south. */
export interface Normal {
  x: number;
  y: number;
  z: number;
}

/**
 * The height of the ground in metres, `x` metres east and `y` metres south of the north-west corner. Off the map it is
 * that of the nearest edge, unless the map wraps, and so repeats.
 */
export function heightAt(terrain: Ground, x: number, y: number): number {
  return interpolate(terrain, x, y, sampleHeight);
}

/** The ground's normal where `heightAt` gives its height. It turns smoothly from sample to sample, as shading does. */
export function normalAt(terrain: Ground, x: number, y: number): Normal {
  const east = interpolate(terrain, x, y, fallToEast);
  const south = interpolate(terrain, x, y, fallToSouth);
  const up = 1 / Math.sqrt(1 + east * east + south * south);
  return { x: east * up, y: up, z: south * up };
}

type Sample = (ground: Ground, column: number, row: number) => number;

const sampleHeight: Sample = ({ width, heights }, column, row) => heights[row * width + column];

const fallToEast: Sample = (ground, column, row) => fall(ground, row * ground.width, 1, column, ground.width - 1);

const fallToSouth: Sample = (ground, column, row) => fall(ground, column, ground.width, row, ground.height - 1);

/** Metres lost in a metre, at sample `at` of a row or column. An edge that does not wrap has only one neighbour. */
function fall({ heights, spacing, wrap }: Ground, first: number, stride: number, at: number, last: number): number {
  const before = at > 0 ? at - 1 : wrap ? last - 1 : at;
  const after = at < last ? at + 1 : wrap ? 1 : at;
  return (heights[first + before * stride] - heights[first + after * stride]) / ((wrap ? 2 : after - before) * spacing);
}

function interpolate(ground: Ground, x: number, y: number, sample: Sample): number {
  if (!ground?.heights) throw new InputError('terrain must be a heightfield, with width, height, spacing and heights');
  if (!Number.isFinite(x) || !Number.isFinite(y))
    throw new InputError(`x and y must be finite numbers of metres, not ${quote(x)} and ${quote(y)}`);
  const { width, height, spacing, wrap } = ground;
  const u = wrap ? modulo(x / spacing, width - 1) : clamp(x / spacing, 0, width - 1);
  const v = wrap ? modulo(y / spacing, height - 1) : clamp(y / spacing, 0, height - 1);
  const column = Math.min(Math.floor(u), width - 2);
  const row = Math.min(Math.floor(v), height - 2);
  const east = u - column;
  const south = v - row;
  const northEast = sample(ground, column + 1, row);
  const southWest = sample(ground, column, row + 1);
  return east + south <= 1
    ? (1 - east - south) * sample(ground, column, row) + east * northEast + south * southWest
    : (east + south - 1) * sample(ground, column + 1, row + 1) + (1 - south) * northEast + (1 - east) * southWest;
}
