import { emptyPlanting, LISTS, type ListName, type Planting, TRAITS, TREES } from '../../look/planting.ts';
import { extentOf, type Grid, longerExtent } from '../../terrain/heightfield.ts';
import { Random } from '../../terrain/random.ts';
import type { Sites } from './sites.ts';

/** Every site, ready to draw. */
export function plantingOf(grid: Grid, kinds: Sites[]): Planting {
  const planting = emptyPlanting();
  for (const list of Object.keys(planting) as ListName[]) {
    const own = kinds.filter(({ kind }) => LISTS[kind.model] === list);
    planting[list] = shuffledItems(grid, own);
  }
  return planting;
}

function shuffledItems(grid: Grid, kinds: Sites[]): Float32Array {
  const extent = extentOf(grid);
  const items = new Float32Array(4 * kinds.reduce((count, { x }) => count + x.length, 0));
  const random = new Random(1);
  let count = 0;
  for (const { kind, x, y, scale, turn } of kinds) {
    const tall = kind.height / longerExtent(grid);
    const isWooded = kind.habitat?.endsWith('woods');
    const traits = TRAITS.picture * Math.max(TREES.indexOf(kind.model), 0) + (isWooded ? TRAITS.wooded : 0);
    for (let n = 0; n < x.length; n++, count++) {
      // Fisher–Yates, inside out.
      const at = 4 * random.integer(0, count);
      for (let k = 0; k < 4; k++) items[4 * count + k] = items[at + k];
      items[at] = x[n] / extent.x;
      items[at + 1] = y[n] / extent.y;
      items[at + 2] = tall * scale[n];
      items[at + 3] = traits + turn[n];
    }
  }
  return items;
}
