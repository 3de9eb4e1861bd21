// Each lake is one level sheet over the cells that it wets, so that its rim lies on dry samples, under the bank.
import type { Terrain } from '../../../terrain/land.ts';
import { UNEVEN } from '../../../water/bodies.ts';
import { Shape } from './shape.ts';

/** Along a row, from `start` up to `end`. */
type Run = [start: number, end: number];
type RunsByRow = Map<number, Run[]>;

/** A sheet grows to whole blocks of `step` cells a side wherever the ground hides that, which saves triangles. */
export function lakesShape(terrain: Terrain, step: number): Shape {
  const { heights, water, running, seaLevel = -Infinity } = terrain;
  const shape = new Shape();
  const seen = new Uint8Array(water.length);
  for (let i = 0; i < water.length; i++) {
    if (water[i] === 0 || seen[i] || water[i] === running?.[i]) continue;
    const level = heights[i] + water[i];
    if (level <= seaLevel + slackAt(level, water[i])) continue;
    const cells = cellsRound(terrain, samplesOfLake(terrain, i, seen));
    if (step > 1) growToBlocks(terrain, cells, level - slackAt(level, water[i]), step);
    addSheet(shape, cells, level, terrain.spacing);
  }
  return shape;
}

/** The blocks of `step` cells a side that dip below the sea. One whole plane would stick out under the land's edge. */
export function seaShape({ width, height, spacing, heights, seaLevel }: Terrain, step: number): Shape {
  const shape = new Shape();
  if (seaLevel === undefined) return shape;
  const dips = (west: number, east: number, north: number, south: number): boolean => {
    for (let y = north; y <= south; y++) {
      for (let i = y * width + west; i <= y * width + east; i++) if (heights[i] < seaLevel) return true;
    }
    return false;
  };
  const cells: RunsByRow = new Map();
  for (let north = 0; north < height - 1; north += step) {
    const [south, runs] = [Math.min(north + step, height - 1), [] as Run[]];
    for (let west = 0; west < width - 1; west += step) {
      const east = Math.min(west + step, width - 1);
      if (dips(west, east, north, south)) runs.push([west, east]);
    }
    for (let y = north; y < south; y++) cells.set(y, runs);
  }
  addSheet(shape, cells, seaLevel, spacing);
  return shape;
}

/** How far the rounding of heights and depths may take a level. */
function slackAt(level: number, depth: number): number {
  return UNEVEN + 3e-7 * (Math.abs(level) + depth);
}

/** The wet samples that are joined to `start` and level with it, which are marked as `seen`. */
function samplesOfLake({ width, heights, water }: Terrain, start: number, seen: Uint8Array): RunsByRow {
  const level = heights[start] + water[start];
  const joins = (i: number): boolean =>
    water[i] > 0 && !seen[i] && Math.abs(heights[i] + water[i] - level) <= slackAt(level, water[i]);
  const rows: RunsByRow = new Map();
  for (const waiting = [start]; waiting.length > 0; ) {
    const sample = waiting.pop() as number;
    if (seen[sample]) continue;
    const first = sample - (sample % width);
    let [west, east] = [sample, sample + 1];
    while (west > first && joins(west - 1)) west--;
    while (east < first + width && joins(east)) east++;
    seen.fill(1, west, east);
    addRun(rows, first / width, [west - first, east - first]);
    for (const down of [-width, width]) {
      for (let i = west; i < east; i++)
        if (joins(i + down) && (i === west || !joins(i + down - 1))) waiting.push(i + down);
    }
  }
  return rows;
}

function addRun(rows: RunsByRow, row: number, run: Run): void {
  if (!rows.get(row)?.push(run)) rows.set(row, [run]);
}

/** The cells that have one of the samples for a corner. */
function cellsRound({ width, height }: Terrain, samples: RunsByRow): RunsByRow {
  const cells: RunsByRow = new Map();
  for (const [row, runs] of samples) {
    for (const [start, end] of runs) {
      const run: Run = [Math.max(start - 1, 0), Math.min(end, width - 1)];
      if (row > 0) addRun(cells, row - 1, run);
      if (row < height - 1) addRun(cells, row, run);
    }
  }
  return cells;
}

/** Adds each block that holds one of the cells, unless the ground or the water in it lies below `floor` somewhere. */
function growToBlocks({ width, height, heights, water }: Terrain, cells: RunsByRow, floor: number, step: number): void {
  const corners = new Set<number>();
  for (const [row, runs] of cells) {
    for (const [start, end] of runs) {
      for (let x = start - (start % step); x < end; x += step) corners.add((row - (row % step)) * width + x);
    }
  }
  for (const corner of corners) {
    const [west, north] = [corner % width, Math.floor(corner / width)];
    const [east, south] = [Math.min(west + step, width - 1), Math.min(north + step, height - 1)];
    let lowest = Infinity;
    for (let y = north; y <= south; y++) {
      for (let i = y * width + west; i <= y * width + east; i++) lowest = Math.min(lowest, heights[i] + water[i]);
    }
    if (lowest >= floor) for (let y = north; y < south; y++) addRun(cells, y, [west, east]);
  }
}

/** The starts and ends of the runs in turn, with those that touch made one. */
function edgesOf(runs: Run[]): number[] {
  const edges: number[] = [];
  for (const [start, end] of runs.sort((one, other) => one[0] - other[0])) {
    const last = edges.length - 1;
    if (start <= edges[last]) edges[last] = Math.max(edges[last], end);
    else edges.push(start, end);
  }
  return edges;
}

/** Like rows make one band. Each band has the corners of the bands beside it too, so that no crack can open. */
function addSheet(shape: Shape, cells: RunsByRow, level: number, spacing: number): void {
  const rows = [...cells].sort(([one], [other]) => one - other).map(([top, runs]) => ({ top, edges: edgesOf(runs) }));
  const bands = rows.filter(({ edges }, at) => at === 0 || edges.join() !== rows[at - 1].edges.join());
  bands.push({ top: rows[rows.length - 1].top + 1, edges: [] });
  const lines = bands.map(({ top, edges }, at) => {
    const columns = [...new Set([...edges, ...(bands[at - 1]?.edges ?? [])])].sort((one, other) => one - other);
    const vertices = columns.map((column) => shape.vertex(column * spacing, level, top * spacing));
    return { columns, vertices };
  });
  for (const [at, { edges }] of bands.entries()) {
    const [north, south] = [lines[at], lines[at + 1]];
    for (let k = 0, n = 0, s = 0; k < edges.length; k += 2) {
      [n, s] = [north.columns.indexOf(edges[k], n), south.columns.indexOf(edges[k], s)];
      while (north.columns[n] < edges[k + 1] || south.columns[s] < edges[k + 1]) {
        const [above, below] = [north.vertices[n], south.vertices[s]];
        shape.upward(above, below, north.columns[n] <= south.columns[s] ? north.vertices[++n] : south.vertices[++s]);
      }
    }
  }
}
