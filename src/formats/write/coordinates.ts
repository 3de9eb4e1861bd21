// Where a place on the terrain lies in an exported file.
import { tidy } from '../../terrain/digits.ts';
import { extentOf, type Grid } from '../../terrain/heightfield.ts';

export interface Coordinates {
  /** From a recipe's metres, with x east and y south of the north-west sample. */
  of(place: { x: number; y: number; height: number }): [number, number, number];
  /** Its unit of length in a metre. */
  perMetre: number;
  /** The unit, the axes and the origin. */
  words: string;
  /** Its reference system, as GDAL reads one. */
  system?: string;
}

/** As a GIS has them. */
export function mapCoordinates(grid: Grid): Coordinates {
  const extent = extentOf(grid);
  return {
    of: ({ x, y, height }) => [x, extent.y - y, height],
    perMetre: 1,
    words: `metres east and north of the south-west sample (to ${tidy(extent.x)} and ${tidy(extent.y)}), then the height`,
    system: 'LOCAL_CS["Meteor Garden",UNIT["metre",1],AXIS["Easting",EAST],AXIS["Northing",NORTH]]',
  };
}
