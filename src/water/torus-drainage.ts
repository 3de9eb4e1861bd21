// Drainage on a map that wraps, where no water leaves by an edge.
import { modulo } from '../terrain/exact-math.ts';
import { rangeOf } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { countUpstream, linkDownhill, OUTLET } from './drainage.ts';
import { SampleHeap } from './settle/heap.ts';

const UNREACHED = -2;

/** How many samples drain through each on the way to the sea, or to the lowest point if there is none. */
export function countsOnTorus(land: Land): Int32Array {
  const { width, height } = land;
  const { filled, receivers } = flood(land);
  // With the row and column beyond the first, each sample of the tile has all its neighbours.
  const framed = { ...land, width: width + 1, height: height + 1 };
  const origins = new Int32Array(framed.width * framed.height);
  for (let y = -1, k = 0; y < height; y++) {
    for (let x = -1; x < width; x++) origins[k++] = inTile(land, x, y);
  }
  const ground = Float32Array.from(origins, (i) => filled[i]);
  linkDownhill({ ...framed, heights: ground }, ground, 0).forEach((next, k) => {
    if (next >= 0) receivers[origins[k]] = origins[next];
  });
  const counts = countUpstream(receivers);
  return counts.map((_, i) => counts[inTile(land, i % width, Math.floor(i / width))]);
}

/** Priority-Flood across the seams. Each sample drains to the one that reached it, which leads over filled hollows. */
function flood(land: Land): { filled: Float32Array; receivers: Int32Array } {
  const { width, height, heights, seaLevel = -Infinity } = land;
  const lowest = rangeOf(heights).min;
  const filled = heights.slice();
  const receivers = new Int32Array(heights.length).fill(UNREACHED);
  const heap = new SampleHeap();
  let level: number[] = [];
  for (let y = 0; y < height - 1; y++) {
    for (let i = y * width; i < (y + 1) * width - 1; i++) {
      if (heights[i] >= seaLevel && heights[i] > lowest) continue;
      receivers[i] = OUTLET;
      level.push(i);
    }
  }
  for (; level.length > 0; level = heap.size > 0 ? [heap.pop()] : []) {
    for (const at of level) {
      const [x, y] = [at % width, Math.floor(at / width)];
      for (let side = 0; side < 9; side++) {
        const next = inTile(land, x + (side % 3) - 1, y + Math.floor(side / 3) - 1);
        if (receivers[next] !== UNREACHED) continue;
        receivers[next] = at;
        if (heights[next] > filled[at]) heap.push(next, heights[next]);
        else {
          filled[next] = filled[at];
          level.push(next);
        }
      }
    }
  }
  return { filled, receivers };
}

/** The sample at a place, never in the last row or column. */
function inTile({ width, height }: Land, x: number, y: number): number {
  const isInside = x >= 0 && y >= 0 && x < width - 1 && y < height - 1;
  return isInside ? y * width + x : modulo(y, height - 1) * width + modulo(x, width - 1);
}
