import { clamp, length, lerp } from '../terrain/exact-math.ts';
import { type Grid, regrid } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { tilingNoise } from './noise.ts';

const CELLS = 128;
const REACHES = [1, 3, 8];
const HORIZONS = [2, 7, 20];

/** What varies slowly over the land, worked out on a small grid so that it costs the same at every size. */
export interface Survey extends Grid {
  /** How far the ground around rises above a place: 0 on a plane, positive in a valley, negative on a ridge. */
  hollow: Float32Array;
  /** How steeply the horizon rises on opposite sides of a place: 0 on a plane or a ridge. */
  shelter: Float32Array;
  /** The share of the ground near by that lies under water. */
  damp: Float32Array;
  /** Smooth noise, about −0.5…0.5, that makes woods patchy and the snow line ragged. */
  patches: Float32Array;
  /** Rise over run, averaged over the dry ground. */
  meanSlope: number;
}

export function survey(terrain: Terrain): Survey {
  const grid = regrid(terrain, Math.min(CELLS, Math.max(terrain.width, terrain.height) - 1));
  const { width, height, spacing } = grid;
  const tops = new Float32Array(width * height);
  const dry = new Uint8Array(tops.length);
  for (let y = 0, i = 0; y < height; y++) {
    const row = Math.round((y * (terrain.height - 1)) / (height - 1)) * terrain.width;
    for (let x = 0; x < width; x++, i++) {
      const from = row + Math.round((x * (terrain.width - 1)) / (width - 1));
      tops[i] = terrain.heights[from] + terrain.water[from];
      dry[i] = terrain.water[from] > 0 ? 0 : 1;
    }
  }
  let slopes = 0;
  let count = 0;
  for (let y = 1; y < height; y++) {
    for (let i = y * width + 1; i < (y + 1) * width; i++) {
      slopes += dry[i] * length(tops[i] - tops[i - 1], tops[i] - tops[i - width]);
      count += dry[i];
    }
  }
  const meanSlope = slopes / Math.max(count, 1) / spacing;
  const [hollow, shelter] = [hollowness(grid, tops), shelterOf(grid, tops)];
  return { ...grid, hollow, shelter, damp: dampness(grid, terrain), patches: patchesOn(grid), meanSlope };
}

function shelterOf({ width, height, spacing }: Grid, tops: Float32Array): Float32Array {
  const shelter = new Float32Array(tops.length);
  for (const reach of HORIZONS) {
    const weight = 1 / (4 * HORIZONS.length * reach * spacing);
    for (let y = 0, i = 0; y < height; y++) {
      const down = Math.min(reach, y, height - 1 - y) * width;
      for (let x = 0; x < width; x++, i++) {
        const right = Math.min(reach, x, width - 1 - x);
        const twice = 2 * tops[i];
        const a = tops[i - right] + tops[i + right] - twice;
        const b = tops[i - down] + tops[i + down] - twice;
        const c = tops[i - down - right] + tops[i + down + right] - twice;
        const d = tops[i - down + right] + tops[i + down - right] - twice;
        // v + |v| keeps only what rises, without a branch.
        const rise = a + Math.abs(a) + b + Math.abs(b) + Math.SQRT1_2 * (c + Math.abs(c) + d + Math.abs(d));
        shelter[i] += 0.5 * rise * weight;
      }
    }
  }
  return shelter;
}

function dampness({ width, height }: Grid, terrain: Terrain): Float32Array {
  const damp = new Float32Array(width * height);
  const [perColumn, perRow] = [(width - 1) / (terrain.width - 1), (height - 1) / (terrain.height - 1)];
  const share = perColumn * perRow;
  for (let y = 0, i = 0; y < terrain.height; y++) {
    const row = Math.round(y * perRow) * width;
    for (let x = 0; x < terrain.width; x++, i++) {
      if (terrain.water[i] > 0) damp[row + ((x * perColumn + 0.5) | 0)] += share;
    }
  }
  for (let y = 0; y < height; y++) smear(damp, y * width, 1, width);
  for (let x = 0; x < width; x++) smear(damp, x, width, height);
  return damp;
}

/** Blurs one line, there and back. */
function smear(values: Float32Array, first: number, step: number, count: number): void {
  const last = first + step * (count - 1);
  for (let i = first + step; i <= last; i += step) values[i] += 0.55 * (values[i - step] - values[i]);
  for (let i = last - step; i >= first; i -= step) values[i] += 0.55 * (values[i + step] - values[i]);
}

function hollowness({ width, height, spacing }: Grid, tops: Float32Array): Float32Array {
  const hollow = new Float32Array(tops.length);
  for (const reach of REACHES) {
    const weight = 1 / (4 * reach * spacing);
    for (let y = 0, i = 0; y < height; y++) {
      // Reaching equally far both ways keeps a plane at 0 near the edge too.
      const down = Math.min(reach, y, height - 1 - y) * width;
      for (let x = 0; x < width; x++, i++) {
        const right = Math.min(reach, x, width - 1 - x);
        hollow[i] += (tops[i - right] + tops[i + right] + tops[i - down] + tops[i + down] - 4 * tops[i]) * weight;
      }
    }
  }
  return hollow;
}

let lastPatches = { width: 0, height: 0, values: new Float32Array(0) };

function patchesOn({ width, height }: Grid): Float32Array {
  if (lastPatches.width !== width || lastPatches.height !== height) {
    const cells = Math.max(width, height) - 1;
    const [broad, middling, small] = [7, 17, 41].map(tilingNoise);
    const values = new Float32Array(width * height).map((_, i) => {
      const [x, y] = [(i % width) / cells, Math.floor(i / width) / cells];
      return 0.8 * broad(7 * x, 7 * y) + 0.6 * middling(17 * x, 17 * y) + 0.4 * small(41 * x, 41 * y);
    });
    lastPatches = { width, height, values };
  }
  return lastPatches.values;
}

/** Fills `row` with a survey's `values` along the line `south` (0…1) of the way down the map. */
export function readRow({ width, height }: Grid, values: Float32Array, south: number, row: Float32Array): void {
  const v = south * (height - 1);
  const line = clamp(Math.floor(v), 0, height - 2);
  const step = (width - 1) / (row.length - 1);
  let x = 0;
  for (let column = 0, i = line * width; column < width - 1; column++, i++) {
    const west = lerp(values[i], values[i + width], v - line);
    const rise = lerp(values[i + 1], values[i + 1 + width], v - line) - west;
    const end = column === width - 2 ? row.length : (column + 1) / step;
    for (; x < end; x++) row[x] = west + rise * (x * step - column);
  }
}
