// Where a grid lies on the Earth. Mosaics are laid out by it, and a GeoTIFF that is exported keeps it.
import type { Cell } from './raster.ts';

/**
 * A coordinate system as GeoTIFF's keys, by their names: `{ GTModelTypeGeoKey: 1, ProjectedCSTypeGeoKey: 32611 }`.
 * They can hold an EPSG code, a projection's parameters, or the text of a `.prj`.
 */
export type CoordinateSystem = Record<string, number | number[] | string>;

/** In the units of its coordinate system, for the grid as it lies with north at the top, however it is stored. */
export interface Place {
  /** The outer edges of the north-western cell. Its sample lies half a cell within them. */
  west: number;
  north: number;
  /** Both above 0. */
  cell: Cell;
  /** Absent where the file names none. */
  system?: CoordinateSystem;
}

export const [PROJECTED, GEOGRAPHIC, USER_DEFINED] = [1, 2, 32767];

export function projectedSystem(epsg: number): CoordinateSystem {
  return { GTModelTypeGeoKey: PROJECTED, ProjectedCSTypeGeoKey: epsg };
}

/** Longitude and latitude, on WGS 84 unless told. */
export function geographicSystem(epsg = 4326): CoordinateSystem {
  return { GTModelTypeGeoKey: GEOGRAPHIC, GeographicTypeGeoKey: epsg };
}

/** From well-known text, as in a `.prj`. ESRI and GDAL both keep it in this key. */
export function systemOfText(wkt: string): CoordinateSystem {
  return { GTModelTypeGeoKey: USER_DEFINED, PCSCitationGeoKey: `ESRI PE String = ${wkt.trim()}` };
}
