import type { Grid } from '../terrain/heightfield.ts';

/** Metres by which the rounding of its depths may leave a lake's surface uneven. */
export const UNEVEN = 0.002;

/** Gives the samples of each lake in turn: those that are wet and joined side to side. The list is good until the next. */
export function* lakesOf({ width }: Grid, standing: Float32Array): Generator<Int32Array> {
  const seen = new Uint8Array(standing.length);
  const lake = new Int32Array(standing.length);
  for (let start = 0; start < standing.length; start++) {
    if (standing[start] === 0 || seen[start]) continue;
    seen[start] = 1;
    lake[0] = start;
    let count = 1;
    for (let head = 0; head < count; head++) {
      for (let side = 0; side < 4; side++) {
        const next = beside(lake[head], side, width);
        if (!(standing[next] > 0) || seen[next]) continue;
        seen[next] = 1;
        lake[count++] = next;
      }
    }
    yield lake.subarray(0, count);
  }
}

/** The neighbour on one of four sides. No lake reaches the map's edge, so all of a lake's exist. */
export function beside(sample: number, side: number, width: number): number {
  return sample + (side < 2 ? width : 1) * (side & 1 ? 1 : -1);
}

/** From a sample to each of its eight neighbours, the four sides first. */
export function neighbourSteps(width: number): number[] {
  return [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
}

export function isOnEdge({ width, height }: Grid, sample: number): boolean {
  return sample < width || sample >= width * (height - 1) || (sample + 1) % width < 2;
}
