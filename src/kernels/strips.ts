// Takes one part of the map through the kernels' memory, so that a shape costs only the ground that it covers.

import type { Heightfield } from '../terrain/heightfield.ts';
import type { Rows } from '../terrain/rows.ts';
import { allocate, kernels, withScratch } from './module.ts';

/** A strip is this many rows, and a multiple of this many columns. */
const TILE = 16;

/** In metres. */
export interface Bounds {
  west: number;
  east: number;
  north: number;
  south: number;
}

/** What a shape is drawn on. The land's `heights` hold just the given `rows`. */
export interface Canvas {
  land: Heightfield;
  rows: Rows;
  /** Fields to raise under the shape, each by how far in a sample lies: 0 at the foot, and 1 at the centre or crest. */
  marks?: { values: Float32Array; at(inward: number): number }[];
}

/** The addresses of its heights and of how far in each lies, its size, and where on the grid it starts. */
type Strip = [ground: number, cover: number, columns: number, rows: number, left: number, top: number];

export function inStrips({ land, rows, marks = [] }: Canvas, bounds: Bounds, draw: (strip: Strip) => void): void {
  const { width, spacing, heights } = land;
  const left = Math.max(0, Math.ceil(bounds.west / spacing));
  const count = Math.min(width, Math.floor(bounds.east / spacing) + 1) - left;
  const end = Math.min(rows.end, Math.floor(bounds.south / spacing) + 1);
  if (count <= 0) return;
  const columns = TILE * Math.ceil(count / TILE);
  withScratch(() => {
    const addresses = [allocate(4 * TILE * columns), allocate(4 * TILE * columns)] as const;
    const [ground, cover] = addresses.map((at) => new Float32Array(kernels().memory.buffer, at, TILE * columns));
    for (let top = Math.max(rows.top, Math.ceil(bounds.north / spacing)); top < end; top += TILE) {
      const starts = Array.from({ length: Math.min(TILE, end - top) }, (_, k) => (top + k - rows.top) * width + left);
      for (const [k, start] of starts.entries()) ground.set(heights.subarray(start, start + count), k * columns);
      cover.fill(0);
      draw([...addresses, columns, starts.length, left, top]);
      for (const [k, start] of starts.entries()) {
        heights.set(ground.subarray(k * columns, k * columns + count), start);
        for (const { values, at } of marks) {
          for (let x = 0; x < count; x++) values[start + x] = Math.max(values[start + x], at(cover[k * columns + x]));
        }
      }
    }
  });
}
