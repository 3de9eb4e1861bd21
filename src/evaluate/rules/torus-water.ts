// Water on a map that wraps. It has no edge to leave by, while the layers of water take the canvas's edge for one.
import type { Heightfield, Size } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { UNEVEN } from '../../water/bodies.ts';
import { SampleHeap } from '../../water/settle/heap.ts';
import { edgeOf, type Frame, unfold } from './frame.ts';

/** The shares of a map without a sea that its lowest hollows may cover. */
const SINK_SHARES = [0.02, 0.04, 0.07, 0.11];
/** Their lakes keep their level while later layers leave them between these shares. */
const KEPT_SHARES = [0.005, 0.2];
/** A sea that covers less than this cannot take the land's water. */
const LEAST_SEA = 0.001;
/** Cells along each side of the grid on which that is judged. */
const PROBES = 64;

/**
 * The level below which ground stands in for a sea, unless the land has one. Other basins have to fill before they
 * spill into it, so it is the level that drowns the least ground in all.
 */
export function sinkLevelOf({ width, height, heights, seaLevel = -Infinity, sinkLevel }: Land): number | undefined {
  const side = PROBES + 1;
  const along = (index: number, samples: number): number => Math.round((index * (samples - 1)) / PROBES);
  const probes = new Float32Array(side * side).map(
    (_, k) => heights[along(Math.floor(k / side), height) * width + along(k % side, width)],
  );
  const sorted = probes.toSorted();
  const quantile = (share: number): number => sorted[Math.floor(share * sorted.length)];
  if (seaLevel > quantile(LEAST_SEA)) return undefined;
  const [low, high] = KEPT_SHARES.map(quantile);
  if (sinkLevel !== undefined && sinkLevel > low && sinkLevel < high) return sinkLevel;
  const drowned = SINK_SHARES.map((share) => {
    const filled = filledTo({ width: side, height: side, spacing: 1, heights: probes }, quantile(share));
    return 2 * share + filled.filter((level, i) => level > probes[i]).length / probes.length;
  });
  return quantile(SINK_SHARES[drowned.indexOf(Math.min(...drowned))]);
}

/**
 * Raises the canvas's edge to where water would stand there on the endless tiling: to the brim of each hollow if the
 * map drains to `outlet`, and else to the lakes that it has. So no water leaves that would have stayed.
 */
export function damEdges(frame: Frame, canvas: Land, map: Heightfield, outlet?: number): void {
  const { heights, standing, fitted } = canvas;
  const brims = outlet === undefined ? heights : unfold(frame, filledTo(map, outlet));
  for (const i of edgeOf(frame)) {
    heights[i] = Math.max(brims[i], standing?.[i] ? (fitted ?? heights)[i] + standing[i] : -Infinity);
    if (standing) standing[i] = 0;
    if (fitted) fitted[i] = heights[i];
  }
}

/** Priority-Flood across the seams, from all ground below `outlet`. The last row and column are left out. */
function filledTo(map: Heightfield, outlet: number): Float32Array {
  const { width, height, heights } = map;
  const filled = heights.slice();
  const isReached = new Uint8Array(heights.length);
  const heap = new SampleHeap();
  // Ground that rises from a reached sample needs no place in the heap until it has a lower neighbour.
  const rising: number[] = [];
  for (let y = 0; y < height - 1; y++) {
    for (let i = y * width; i < (y + 1) * width - 1; i++) {
      if (heights[i] > outlet) continue;
      isReached[i] = 1;
      rising.push(i);
    }
  }
  for (let head = 0; head < rising.length || heap.size > 0; ) {
    if (head === rising.length) head = rising.length = 0;
    const isLowest = rising.length === 0;
    const at = isLowest ? heap.pop() : rising[head++];
    let waits = false;
    for (let side = 0; side < 4; side++) {
      const next = across(map, at, side);
      if (isReached[next]) continue;
      if (heights[next] < filled[at] && !isLowest) waits = true;
      else {
        isReached[next] = 1;
        if (heights[next] >= filled[at]) rising.push(next);
        else {
          filled[next] = filled[at];
          heap.push(next, filled[at]);
        }
      }
    }
    if (waits) heap.push(at, filled[at]);
  }
  return filled;
}

/** Lowers each lake to its lowest surface, where parts of it have come from different images. */
export function levelLakes(map: Heightfield, standing: Float32Array): void {
  const { width, height, heights } = map;
  const seen = new Uint8Array(standing.length);
  for (let start = 0; start < width * (height - 1); start++) {
    if (standing[start] === 0 || seen[start] || start % width === width - 1) continue;
    seen[start] = 1;
    const lake = [start];
    let level = Infinity;
    for (const at of lake) {
      level = Math.min(level, heights[at] + standing[at]);
      for (let side = 0; side < 4; side++) {
        const next = across(map, at, side);
        // Water that stands wholly above its neighbour is another lake, with a fall between them.
        const touches = heights[next] < heights[at] + standing[at] && heights[at] < heights[next] + standing[next];
        if (seen[next] || standing[next] === 0 || !touches) continue;
        seen[next] = 1;
        lake.push(next);
      }
    }
    for (const i of lake) if (heights[i] + standing[i] > level + UNEVEN) standing[i] = Math.max(0, level - heights[i]);
  }
}

/** The neighbour on one of four sides, never in the last row or column. */
function across({ width, height }: Size, sample: number, side: number): number {
  if (side === 0) return sample < width ? sample + width * (height - 2) : sample - width;
  if (side === 1) return sample >= width * (height - 2) ? sample - width * (height - 2) : sample + width;
  if (side === 2) return sample % width === 0 ? sample + width - 2 : sample - 1;
  return sample % width === width - 2 ? sample - width + 2 : sample + 1;
}
