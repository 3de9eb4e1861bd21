import { sinkCalderas } from '../craters/caldera.ts';
import { across, metres, share, type ValuesOf, whole } from '../params/params.ts';
import { addInto, type Grid, gridWithCells } from '../terrain/heightfield.ts';
import { hash, Random } from '../terrain/random.ts';
import { defineLayer } from './define.ts';

const params = {
  particles: whole({
    min: 0,
    max: 20_000_000,
    default: 450_000,
    slider: [0, 1_500_000],
    help: 'How many particles fall.',
  }),
  peaks: whole({ min: 1, max: 200, default: 4, slider: [1, 20], help: 'How many vents share the particles.' }),
  scatter: share(0.55, 'How far the vents lie from the middle; 1 is anywhere on the map.'),
  wander: across(14, [0, 120], 'The longest step of the drop point. Short steps build ridges, long ones even cones.'),
  spread: across(320, [10, 1200], 'How far the drop point typically strays from its vent.'),
  grain: across(16, [8, 64], 'Width of a particle.'),
  thickness: metres(9, [0, 30], 'Height of a particle.'),
  stickiness: share(0.02, 'Chance that a particle stays where it is instead of rolling on.'),
  caldera: share(0, 'Share of each summit that is mirrored down into a crater.'),
};

type DepositionParams = ValuesOf<typeof params>;

/** A vent and its drop point's offset from it, in cells. */
export interface Vent {
  x: number;
  y: number;
  offsetX: number;
  offsetY: number;
  seed: number;
}

const MAX_CELLS = 2048;
const BATCH = 1024;
const WALL = 0x7fffffff;

export const deposition = defineLayer({
  summary: 'Drops particles around wandering vents; each rolls downhill until it rests, and volcanoes grow.',
  params,
  fitsMap: () => true,
  *apply(land, options, { seed, filters, progress }) {
    // The grain sets the simulation's grid, so the output's size does not change the mountain.
    const grid = gridWithCells(land, options.grain, MAX_CELLS);
    const vents = drawVents(grid, options, seed);
    const pile = yield* pileParticles(grid, vents, options, progress);
    filters.blur(grid, pile, grid.spacing);
    if (options.caldera > 0) sinkCalderas(grid, pile, vents, options.spread / grid.spacing, options.caldera);
    for (let i = 0; i < pile.length; i++) pile[i] *= options.thickness;
    addInto(land.heights, filters.resample(pile, grid, land));
  },
});

export function drawVents({ width, height }: Grid, { peaks, scatter }: DepositionParams, seed: number): Vent[] {
  const random = new Random(seed);
  return Array.from({ length: peaks }, (_, index) => ({
    x: (0.5 + (random.next() - 0.5) * scatter) * (width - 1),
    y: (0.5 + (random.next() - 0.5) * scatter) * (height - 1),
    offsetX: 0,
    offsetY: 0,
    seed: hash(seed, -2 - index),
  }));
}

/** How many particles rest on each cell. */
export function* pileParticles(
  grid: Grid,
  vents: Vent[],
  options: DepositionParams,
  progress: (done: number) => void,
): Generator<void, Float32Array> {
  const { width, height } = grid;
  // A wall round the map spares every roll a bounds check.
  const stride = width + 2;
  const counts = new Int32Array(stride * (height + 2)).fill(WALL);
  for (let y = 1; y <= height; y++) counts.fill(0, y * stride + 1, y * stride + 1 + width);
  // Vents take turns in batches, so more particles only add to the pile that fewer would make.
  for (let first = 0; first < options.particles; first += BATCH) {
    dropBatch(grid, counts, vents[(first / BATCH) % vents.length], first, options);
    progress(first / options.particles);
    yield;
  }
  const pile = new Float32Array(width * height);
  for (let y = 0; y < height; y++)
    pile.set(counts.subarray((y + 1) * stride + 1, (y + 1) * stride + 1 + width), y * width);
  return pile;
}

function dropBatch(
  { width, height, spacing }: Grid,
  counts: Int32Array,
  vent: Vent,
  first: number,
  options: DepositionParams,
): void {
  const stride = width + 2;
  const around = Int32Array.of(1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, 1 - stride);
  // Each step is uniform within ±wander and is pulled back just enough to settle at a deviation of `spread`.
  const wander = Math.min(options.wander, options.spread * Math.sqrt(3));
  const pull = Math.sqrt(Math.max(0, 1 - (wander * wander) / (3 * options.spread * options.spread)));
  const stepSize = wander / spacing / 511.5;
  const sticks = Math.round(options.stickiness * 256);
  const { x: ventX, y: ventY, seed } = vent;
  let { offsetX, offsetY } = vent;
  const end = Math.min(first + BATCH, options.particles);
  for (let particle = first; particle < end; particle++) {
    let bits = hash(seed, particle);
    offsetX = offsetX * pull + ((bits & 1023) - 511.5) * stepSize;
    offsetY = offsetY * pull + (((bits >> 10) & 1023) - 511.5) * stepSize;
    const x = ventX + offsetX + 1.5;
    const y = ventY + offsetY + 1.5;
    if (x < 1 || y < 1 || x >= width + 1 || y >= height + 1) continue;
    let cell = (y | 0) * stride + (x | 0);
    // It tries a random neighbour and the one opposite, and rests when neither lies lower.
    while (bits >>> 24 >= sticks) {
      const step = around[(bits >> 21) & 7];
      const here = counts[cell];
      if (counts[cell + step] < here) cell += step;
      else if (counts[cell - step] < here) cell -= step;
      else break;
      bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
    }
    counts[cell]++;
  }
  vent.offsetX = offsetX;
  vent.offsetY = offsetY;
}
