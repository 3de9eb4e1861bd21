// The place and coordinate system that a GeoTIFF is given.
import { unitOfSystem } from '../../formats/read/epsg.ts';
import { type CoordinateSystem, groundUnder, type Place, USER_DEFINED } from '../../formats/read/place.ts';
import { byCode, systemInWords } from '../../formats/read/systems.ts';
import { placeOfMap } from '../../recipe/georeference.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Grid } from '../../terrain/heightfield.ts';

const METRE = 9001;
const SPACING_TOLERANCE = 0.01;
const LOCAL_METRES = { GTCitationGeoKey: 'Local metres', ProjLinearUnitsGeoKey: METRE };

/** A map from nowhere has its north-western sample at 0, 0. */
export function placingOf(grid: Grid, recipe: Recipe): { place: Place; words: string; warning?: string } {
  const place = placeOfMap(recipe, grid);
  const { spacing } = grid;
  if (!place) {
    const cell = { x: spacing, y: spacing };
    return { place: { west: -spacing / 2, north: spacing / 2, cell, system: LOCAL_METRES }, words: 'in local metres' };
  }
  if (!place.system) return { place, words: "at its import's coordinates" };
  const system = byCode(forMetres(place.system));
  const placing = { place: { ...place, system }, words: `placed in ${systemInWords(system)}` };
  const onEarth = groundUnder(place, grid).x;
  if (Math.abs(onEarth / spacing - 1) < SPACING_TOLERANCE) return placing;
  const warning = `The GeoTIFF covers the same ground as its import, so its samples lie ${tidy(onEarth)} m apart, and not ${tidy(spacing)} m as on the map.`;
  return { ...placing, warning };
}

/** The heights are metres now, so a vertical system stays only if it is known to count metres too. */
function forMetres(system: CoordinateSystem): CoordinateSystem {
  const { VerticalCSTypeGeoKey: code, VerticalUnitsGeoKey: unit } = system;
  if (unit ? unit === METRE : code !== USER_DEFINED && unitOfSystem(Number(code)) === 1) return system;
  const horizontal = Object.entries(system)
    .filter(([name]) => !name.startsWith('Vertical'))
    .map(([name, value]) => [
      name,
      typeof value === 'string' ? value.replace(/ \+ [^"]*$|,\s*VERTCS\[.*/s, '') : value,
    ]);
  return Object.fromEntries(horizontal);
}
