// Whole-map passes that gain from SIMD even though the values have to be copied in.
import { CURVE_STEPS, powerTable } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';
import { allocate, kernels, place, withScratch } from './module.ts';

/** Small enough to stay in the cache. */
const CHUNK_SAMPLES = 16_384;

export function areFinite(values: Float32Array): boolean {
  let finite = true;
  inChunks(values, (copy) => {
    finite &&= Boolean(kernels().areFinite(copy.byteOffset, copy.length));
  });
  return finite;
}

/** As `rangeOf`. */
export function extremesOf(values: Float32Array): Range {
  const range = { min: Infinity, max: -Infinity };
  inChunks(values, ({ byteOffset, length }) => {
    range.min = Math.min(range.min, -kernels().greatestIn(byteOffset, length, -1));
    range.max = Math.max(range.max, kernels().greatestIn(byteOffset, length, 1));
  });
  return range;
}

/** Maps one range onto another in place, along a power curve. What lies outside is clamped. */
export function remapValues(values: Float32Array, from: Range, to: Range, power: number): void {
  withScratch(() => {
    const table = power === 1 ? 0 : place(powerTable(power));
    const ranges = [from.min, from.max - from.min || Infinity, to.min, to.max - to.min] as const;
    inChunks(values, (copy, start) => {
      kernels().remapValues(copy.byteOffset, copy.length, ...ranges, table, CURVE_STEPS);
      values.set(copy, start);
    });
  });
}

/** Raises `depths` in place to that of water at `level` over `heights`. */
export function floodTo(depths: Float32Array, heights: Float32Array, level: number): void {
  withScratch(() => {
    const ground = allocate(4 * (CHUNK_SAMPLES + 3));
    inChunks(depths, (copy, start) => {
      new Float32Array(copy.buffer, ground, copy.length).set(heights.subarray(start, start + copy.length));
      kernels().floodTo(copy.byteOffset, ground, copy.length, level);
      depths.set(copy, start);
    });
  });
}

/** Copies each chunk into the kernels' memory, with its last value repeated to fill a vector. */
function inChunks(values: Float32Array, visit: (copy: Float32Array, start: number) => void): void {
  withScratch(() => {
    const at = allocate(4 * (CHUNK_SAMPLES + 3));
    const room = new Float32Array(kernels().memory.buffer, at, CHUNK_SAMPLES + 3);
    for (let start = 0; start < values.length; start += CHUNK_SAMPLES) {
      const chunk = values.subarray(start, start + CHUNK_SAMPLES);
      room.set(chunk);
      room.fill(chunk[chunk.length - 1], chunk.length, chunk.length + 3);
      visit(room.subarray(0, chunk.length), start);
    }
  });
}
