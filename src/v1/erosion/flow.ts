// Where rain runs. Each sample shares its water between a side and a corner (D∞), so streams may take any bearing.
import { hash, hashUnit } from '../../terrain/random.ts';
import { alongEdge, NORTH, NOWHERE, ONLY_CORNER, ONLY_SIDE, type Rung, stepsOfFacets, WEST } from './rung.ts';

/** The most samples' rain that enters at one sample of the edge. */
const INFLOW = 14;

/**
 * Fills `facets`, `turns` and `area`, and `order` from the ridges down. Shared water spreads out unless it runs along the
 * grid, so only there would it gather into new streams. With a `seed`, the side and the corner draw lots for all of it,
 * by their shares, and streams start alike at every bearing.
 */
export function routeFlow(rung: Rung, seed?: number): void {
  chooseFacets(rung, seed !== undefined, seed ?? 0);
  const { heights, area } = rung;
  area.fill(1);
  // Streams come in from beyond the map, or its edge would be left standing as a straight ridge.
  alongEdge(rung, (i, inside) => {
    const luck = hashUnit(i, rung.width);
    if (heights[i] > heights[inside]) area[inside] += INFLOW * luck * luck * luck * luck;
  });
  gatherRain(rung);
}

function chooseFacets({ width, heights, outlets, facets, turns, counts }: Rung, byLot: boolean, seed: number): void {
  facets.fill(NOWHERE);
  counts.fill(0);
  // Arithmetic stands in for branches, which rough ground makes unpredictable.
  for (let i = width + 1, end = heights.length - width; i < end; i++) {
    if (outlets[i]) continue;
    const here = heights[i];
    const across = (+(heights[i + 1] < heights[i - 1]) << 1) - 1;
    const down = (+(heights[i + width] < heights[i - width]) << 1) - 1;
    const upright = Math.imul(down, width);
    const isUpright = +(heights[i + upright] < heights[i + across]);
    let side = i + (across ^ ((across ^ upright) & (0 - isUpright)));
    let corner = i + across + upright;
    const toSide = here - heights[side];
    const toCorner = here - heights[corner];
    const sideFall = toSide + Math.abs(toSide);
    const cornerFall = toCorner + Math.abs(toCorner);
    if (sideFall + cornerFall === 0) continue;
    let turn = ((255 * (cornerFall - sideFall)) / (sideFall + cornerFall * 0.01)) | 0;
    if (byLot) turn = (((Math.imul(hash(seed, i) >>> 16, 255) >> 16) - turn) >> 31) & 255;
    turn &= ~(turn >> 31);
    turn = (turn | ((255 - turn) >> 31)) & 255;
    // A neighbour that gets no water is replaced by the one that gets it all.
    const onlySide = (turn - 1) >> 31;
    const onlyCorner = (254 - turn) >> 31;
    corner ^= (corner ^ side) & onlySide;
    side ^= (corner ^ side) & onlyCorner;
    facets[i] = isUpright | (across & WEST) | (down & NORTH) | (onlySide & ONLY_SIDE) | (onlyCorner & ONLY_CORNER);
    turns[i] = turn;
    counts[side]++;
    counts[corner]++;
  }
}

const LISTED = 255;

/** A sample passes its water on once all that drain to it have, so no sorting is needed. */
function gatherRain({ width, facets, turns, counts, order, area }: Rung): void {
  const { sides, corners } = stepsOfFacets(width);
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
      const side = i + sides[facet];
      const corner = i + corners[facet];
      const turned = area[i] * turns[i] * (1 / 255);
      area[side] += area[i] - turned;
      area[corner] += turned;
      order[listed] = side;
      listed += +(--counts[side] === 0);
      order[listed] = corner;
      listed += +(--counts[corner] === 0);
    }
  }
}
