import { across, choice, flag, metres, number, share, type ValuesOf, whole } from '../params/params.ts';
import { cosTurns, powerCurve, sinTurns } from '../terrain/exact-math.ts';
import { addInto, extentOf, type Grid, rangeOf } from '../terrain/heightfield.ts';
import { Random } from '../terrain/random.ts';
import { allRows, type Rows } from '../terrain/rows.ts';
import { defineLayer } from './define.ts';

const params = {
  count: whole({ min: 0, max: 100_000, default: 450, slider: [0, 1500], help: 'How many hills to raise.' }),
  minRadius: across(150, [10, 1500], 'Radius of the smallest hill.'),
  maxRadius: across(600, [10, 2000], 'Radius of the largest hill.'),
  maxHeight: metres(65, [0, 400], "Each hill's height is drawn from 0 to this."),
  shape: choice(['bell', 'dome', 'peak'], 'A bell has a soft foot, a dome is the classic r² − d², a peak is pointed.'),
  flattening: number({ min: 0, max: 4, default: 0, help: 'Presses low ground into plains and keeps the summit.' }),
  valleys: share(0, 'Share of the hills that are dug down instead.'),
  island: flag(false, 'Gathers the hills toward the middle and keeps them off the edges.'),
};

type HillParams = ValuesOf<typeof params>;

export interface Hill {
  x: number;
  y: number;
  radius: number;
  height: number;
}

export const hills = defineLayer({
  summary: 'Piles round hills of random size on one another.',
  params,
  ordered: [['minRadius', 'maxRadius']],
  fitsMap: ({ island }) => island,
  enlarged: ({ count }, times) => ({ count: Math.round(count * times * times) }),
  // Flattening needs the summit of the whole pile.
  inBands: ({ flattening }) => flattening === 0,
  *apply(land, options, { seed, progress, rows = allRows(land) }) {
    const pile = options.flattening > 0 ? new Float32Array(land.heights.length) : land.heights;
    for (const [index, hill] of drawHills(land, options, seed).entries()) {
      raiseHill(land, rows, pile, hill, options.shape);
      progress(index / options.count);
      yield;
    }
    if (pile === land.heights) return;
    flatten(pile, options.flattening);
    addInto(land.heights, pile);
  },
});

export function drawHills(grid: Grid, options: HillParams, seed: number): Hill[] {
  const random = new Random(seed);
  const extent = extentOf(grid);
  return Array.from({ length: options.count }, () => {
    const [u, v] = [random.next(), random.next()];
    const drawnRadius = random.between(options.minRadius, options.maxRadius);
    const height = random.between(0, options.maxHeight) * (random.next() < options.valleys ? -1 : 1);
    if (!options.island) return { x: u * extent.x, y: v * extent.y, radius: drawnRadius, height };
    const radius = Math.min(drawnRadius, extent.x / 2, extent.y / 2);
    const outward = Math.sqrt(v * Math.sqrt(v));
    return {
      x: extent.x / 2 + cosTurns(u) * outward * (extent.x / 2 - radius),
      y: extent.y / 2 + sinTurns(u) * outward * (extent.y / 2 - radius),
      radius,
      height,
    };
  });
}

// One square root a row finds the span inside the circle, and only that span is touched.
function raiseHill(
  { width, spacing }: Grid,
  rows: Rows,
  heights: Float32Array,
  hill: Hill,
  shape: HillParams['shape'],
): void {
  const centreX = hill.x / spacing;
  const centreY = hill.y / spacing;
  const radius = hill.radius / spacing;
  const scale = 1 / (radius * radius);
  const top = hill.height;
  const lastRow = Math.min(rows.end - 1, Math.floor(centreY + radius));
  for (let y = Math.max(rows.top, Math.ceil(centreY - radius)); y <= lastRow; y++) {
    const room = Math.max(0, radius * radius - (y - centreY) * (y - centreY));
    const half = Math.sqrt(room);
    const first = Math.max(0, Math.ceil(centreX - half));
    const row = (y - rows.top) * width;
    const end = (row + Math.min(width - 1, Math.floor(centreX + half)) + 1) | 0;
    let i = (row + first) | 0;
    let dx = first - centreX;
    if (shape === 'dome') {
      for (const factor = top * scale; i < end; i++, dx++) heights[i] += (room - dx * dx) * factor;
    } else if (shape === 'bell') {
      for (const factor = top * scale * scale; i < end; i++, dx++) {
        const inside = room - dx * dx;
        heights[i] += inside * inside * factor;
      }
    } else {
      for (; i < end; i++, dx++) {
        const inside = 1 - Math.sqrt(Math.abs(1 - (room - dx * dx) * scale));
        heights[i] += inside * inside * top;
      }
    }
  }
}

function flatten(pile: Float32Array, flattening: number): void {
  const { min, max } = rangeOf(pile);
  const summit = Math.max(max, -min);
  if (summit === 0) return;
  const curve = powerCurve(flattening);
  for (let i = 0; i < pile.length; i++) pile[i] *= curve(Math.abs(pile[i]) / summit);
}
