import { type Grid, indexAt } from '../terrain/heightfield.ts';
import { carriesWater, type Path } from '../terrain/paths.ts';
import { underStretch } from './ribbon.ts';

/** An earlier river has become a later one where this share of the rest of it lies under that. */
const MOSTLY = 0.6;

/** The `earlier` paths, with each river ended where the `later` ones take it over. So no river is listed twice. */
export function absorbRivers(grid: Grid, earlier: readonly Path[], later: readonly Path[]): readonly Path[] {
  const rivers = later.filter(carriesWater);
  if (rivers.length === 0 || !earlier.some(isWetRiver)) return earlier;
  const covered = new Uint8Array(grid.width * grid.height);
  for (const { points } of rivers) {
    for (let k = 1; k < points.length; k++) underStretch(grid, points[k - 1], points[k], (i) => (covered[i] = 1));
  }
  return earlier.flatMap((path) => {
    if (!isWetRiver(path)) return [path];
    const { points } = path;
    let last = points.length - 1;
    for (let k = last, under = 0; k >= 0; k--) {
      if (covered[indexAt(grid, points[k].x, points[k].y)] && ++under >= MOSTLY * (points.length - k)) last = k;
    }
    if (last === points.length - 1) return [path];
    return last > 0 ? [{ ...path, points: points.slice(0, last + 1) }] : [];
  });
}

function isWetRiver(path: Path): boolean {
  return path.type === 'river' && carriesWater(path);
}
