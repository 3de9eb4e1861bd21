import { InputError } from '../params/input-error.ts';
import { clamp } from './exact-math.ts';

/** The most samples along a side. */
export const MAX_SIZE = 8193;

export interface Size {
  width: number;
  height: number;
}

/** `width` × `height` samples, `spacing` metres apart. x runs east, y runs south, and row 0 is north. */
export interface Grid extends Size {
  spacing: number;
}

export interface Heightfield extends Grid {
  /** Metres, row by row from the north-west corner. */
  heights: Float32Array;
}

/** Imported heightmaps, by the names that `import` layers use. */
export type Sources = Record<string, Heightfield>;

export interface Range {
  min: number;
  max: number;
}

/** Flat ground at 0. */
export function createHeightfield(width: number, height: number, spacing: number): Heightfield {
  checkGrid({ width, height, spacing });
  return { width, height, spacing, heights: new Float32Array(width * height) };
}

export function checkSources(sources: Sources): void {
  for (const [name, source] of Object.entries(sources)) checkHeightfield(source, `sources.${name}`);
}

/** Refuses a caller's heightfield that the layers could not work on. `name` says what it is, for messages. */
export function checkHeightfield(field: Heightfield, name: string): void {
  checkGrid(field);
  const { width, height, heights } = field;
  if (heights?.length !== width * height) {
    throw new InputError(`${name}.heights must hold ${width} × ${height} samples, not ${heights?.length}`);
  }
  for (let i = 0; i < heights.length; i++) {
    if (!Number.isFinite(heights[i]))
      throw new InputError(`${name}.heights[${i}] must be a finite number, not ${heights[i]}`);
  }
}

function checkGrid({ width, height, spacing }: Grid): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 2 && side <= MAX_SIZE)) {
    throw new InputError(`width and height must be whole numbers from 2 to ${MAX_SIZE}, not ${width} and ${height}`);
  }
  if (!(spacing > 0 && spacing < Infinity)) throw new InputError(`spacing must be a number above 0, not ${spacing}`);
}

export function gridOf({ width, height, spacing }: Grid): Grid {
  return { width, height, spacing };
}

/** Metres from the first column to the last, and from the first row to the last. */
export function extentOf({ width, height, spacing }: Grid): { x: number; y: number } {
  // Single precision drops the rounding that spacing = extent / (width − 1) picked up, which varies with the size.
  return { x: Math.fround((width - 1) * spacing), y: Math.fround((height - 1) * spacing) };
}

/** Metres along the map's longer side. */
export function longerExtent(grid: Grid): number {
  const { x, y } = extentOf(grid);
  return Math.max(x, y);
}

/** A grid over the same ground with `cells` cells along its longer side. */
export function regrid(grid: Grid, cells: number): Grid {
  const extent = extentOf(grid);
  const longer = longerExtent(grid);
  const samples = (side: number): number => Math.max(1, Math.round((side / longer) * cells)) + 1;
  const width = samples(extent.x);
  return { width, height: samples(extent.y), spacing: extent.x / (width - 1) };
}

/** The same ground with twice the cells each way. */
export function doubled({ width, height, spacing }: Grid): Grid {
  return { width: 2 * width - 1, height: 2 * height - 1, spacing: spacing / 2 };
}

/** A grid over the same ground whose cells are about `cellSize` metres, unless that takes more than `maxCells` a side. */
export function gridWithCells(grid: Grid, cellSize: number, maxCells: number): Grid {
  return regrid(grid, clamp(Math.round(longerExtent(grid) / cellSize), 4, maxCells));
}

export function rangeOf(values: Float32Array): Range {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}

/** The index of the sample nearest to a position in metres. */
export function indexAt({ width, height, spacing }: Grid, x: number, y: number): number {
  return clamp(Math.round(y / spacing), 0, height - 1) * width + clamp(Math.round(x / spacing), 0, width - 1);
}

/** The value at a position in metres, interpolated between four samples. Off the map, the edge continues. */
export function valueAt({ width, height, spacing }: Grid, values: Float32Array, x: number, y: number): number {
  const u = clamp(x / spacing, 0, width - 1);
  const v = clamp(y / spacing, 0, height - 1);
  const column = Math.min(Math.floor(u), width - 2);
  const row = Math.min(Math.floor(v), height - 2);
  const i = row * width + column;
  const north = values[i] + (values[i + 1] - values[i]) * (u - column);
  const south = values[i + width] + (values[i + width + 1] - values[i + width]) * (u - column);
  return north + (south - north) * (v - row);
}

export function addInto(target: Float32Array, values: Float32Array): void {
  for (let i = 0; i < target.length; i++) target[i] += values[i];
}

export function isSame(one: Float32Array, other: Float32Array): boolean {
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return true;
}
