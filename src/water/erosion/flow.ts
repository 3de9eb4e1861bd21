// Where rain runs. Each sample shares its water between a side and a corner (D∞), so streams may take any bearing.
import { NOWHERE, type Rung, stepsAround } from './rung.ts';

/** Fills `facets`, `turns` and `area`, and `order` from the ridges down. `scatter` turns each flow at random. */
export function routeFlow(rung: Rung, scatter: number, seed: number): void {
  chooseFacets(rung, scatter, seed);
  gatherRain(rung);
}

function chooseFacets({ width, heights, outlets, facets, turns, counts }: Rung, scatter: number, seed: number): void {
  const steps = stepsAround(width);
  const jolt = scatter / 2147483648;
  facets.fill(NOWHERE);
  counts.fill(0);
  for (let i = width + 1, end = heights.length - width; i < end; i++) {
    if (outlets[i]) continue;
    const here = heights[i];
    // Arithmetic in place of branches, which rough ground makes unpredictable.
    const eastWest = 4 * +(heights[i - 1] < heights[i + 1]);
    const southNorth = 2 + 4 * +(heights[i - width] < heights[i + width]);
    let side = eastWest + (southNorth - eastWest) * +(heights[i + steps[southNorth]] < heights[i + steps[eastWest]]);
    const falling = 1 + 4 * +(heights[i - width - 1] < heights[i + width + 1]);
    const rising = 3 + 4 * +(heights[i - width + 1] < heights[i + width - 1]);
    let corner = falling + (rising - falling) * +(heights[i + steps[rising]] < heights[i + steps[falling]]);
    if (!((side - corner + 1) & 7) === !((corner - side + 1) & 7)) {
      // The lowest side and the lowest corner are not neighbours: the steeper one picks its partner.
      if (here - heights[i + steps[side]] > (here - heights[i + steps[corner]]) * Math.SQRT1_2) {
        corner = lowerBeside(heights, steps, i, side);
      } else side = lowerBeside(heights, steps, i, corner);
    }
    const toSide = here - heights[i + steps[side]];
    const toCorner = here - heights[i + steps[corner]];
    if (toSide <= 0 && toCorner <= 0) continue;
    let turn = 255;
    if (toCorner <= 0) turn = 0;
    else if (toSide > 0) {
      let bits = Math.imul(i ^ seed, 0x9e3779b1);
      bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
      turn = (255 * Math.max(0, Math.min(1, toCorner / toSide - 1 + bits * jolt))) | 0;
    }
    // A neighbour that gets no water is replaced by the one that gets it all.
    if (turn === 0) corner = side;
    if (turn === 255) side = corner;
    facets[i] = side + 8 * corner;
    turns[i] = turn;
    counts[i + steps[side]]++;
    counts[i + steps[corner]]++;
  }
}

function lowerBeside(heights: Float32Array, steps: Int32Array, i: number, bearing: number): number {
  const left = (bearing + 7) & 7;
  const right = (bearing + 1) & 7;
  return heights[i + steps[left]] < heights[i + steps[right]] ? left : right;
}

const LISTED = 255;

/** A sample passes its water on once all that drain to it have, so no sorting is needed. */
function gatherRain({ width, facets, turns, counts, order, area }: Rung): void {
  const steps = stepsAround(width);
  area.fill(1);
  let done = 0;
  let listed = 0;
  for (let start = 0; start < area.length; start++) {
    if (counts[start] !== 0) continue;
    order[listed++] = start;
    while (done < listed) {
      const i = order[done++];
      counts[i] = LISTED;
      const facet = facets[i];
      if (facet === NOWHERE) continue;
      const side = i + steps[facet & 7];
      const corner = i + steps[facet >> 3];
      const turned = (area[i] * turns[i]) / 255;
      area[side] += area[i] - turned;
      area[corner] += turned;
      if (--counts[side] === 0) order[listed++] = side;
      if (--counts[corner] === 0) order[listed++] = corner;
    }
  }
}
