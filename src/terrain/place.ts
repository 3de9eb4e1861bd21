// Where a grid lies on the Earth.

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
  cell: { x: number; y: number };
  /** Absent where the file names none. */
  system?: CoordinateSystem;
}
