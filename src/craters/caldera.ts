// The craters of the deposition layer. Positions and distances are in cells.
import type { Grid } from '../terrain/heightfield.ts';

interface Point {
  x: number;
  y: number;
}

/** A knob this much higher than a summit still counts as part of it. */
const KNOB = 1.05;
const SHRINK = 0.75;
const TRIES = 6;

/** Mirrors the top `share` of the summit within `reach` of each vent down into a crater. */
export function sinkCalderas(grid: Grid, pile: Float32Array, vents: Point[], reach: number, share: number): void {
  const before = pile.slice();
  const summits = vents.map((vent) => summitNear(grid, before, vent, reach));
  const crownAbove = crownFinder(grid, before, pile);
  for (const summit of summits.sort((a, b) => before[b] - before[a])) {
    // A cut that runs into a higher neighbour is raised until it clears the saddle. On a mere flank it never does.
    for (let tries = 0, depth = share; tries < TRIES; tries++, depth *= SHRINK) {
      const cut = before[summit] * (1 - depth);
      const crown = crownAbove(summit, cut);
      if (!crown) continue;
      for (const cell of crown) pile[cell] = Math.max(0, 2 * cut - before[cell]);
      break;
    }
  }
}

/** Finds the cells above a cut that join a summit, unless they reach a higher summit or another crater. */
function crownFinder({ width }: Grid, before: Float32Array, pile: Float32Array) {
  const queue = new Int32Array(pile.length);
  const lastSearch = new Int32Array(pile.length);
  let search = 0;
  return (summit: number, cut: number): Int32Array | undefined => {
    search++;
    let length = 0;
    const visit = (cell: number): void => {
      if (lastSearch[cell] === search || before[cell] <= cut) return;
      lastSearch[cell] = search;
      queue[length++] = cell;
    };
    visit(summit);
    for (let next = 0; next < length; next++) {
      const cell = queue[next];
      if (pile[cell] !== before[cell] || before[cell] > before[summit] * KNOB) return undefined;
      if (cell % width > 0) visit(cell - 1);
      if (cell % width < width - 1) visit(cell + 1);
      if (cell >= width) visit(cell - width);
      if (cell + width < pile.length) visit(cell + width);
    }
    return queue.subarray(0, length);
  };
}

function summitNear({ width, height }: Grid, pile: Float32Array, vent: Point, reach: number): number {
  let summit = Math.round(vent.y) * width + Math.round(vent.x);
  for (let y = Math.max(0, Math.ceil(vent.y - reach)); y < Math.min(height, vent.y + reach); y++) {
    for (let x = Math.max(0, Math.ceil(vent.x - reach)); x < Math.min(width, vent.x + reach); x++) {
      if (pile[y * width + x] > pile[summit]) summit = y * width + x;
    }
  }
  return summit;
}
