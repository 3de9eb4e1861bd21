// Elevation tiles of web maps, whose names give their place: 12/654/1583.png, or terrarium-12-654-1583@2x.png.
import { EARTH_RADIUS } from './degrees.ts';
import type { Encoding } from './options.ts';
import { groundUnder, projectedSystem } from './place.ts';
import type { StoredRaster } from './raster.ts';

const NAME = /(?<!\d)(\d{1,2})[-_./\\ ,]x?(\d+)[-_./\\ ,]y?(\d+)(?:@\dx)?(?:[-_.][a-z][-_a-z]*)?(?: \(\d+\))?\.\w+$/i;
const MAX_ZOOM = 24;
const WEB_MERCATOR = 3857;
const EQUATOR = 2 * Math.PI * EARTH_RADIUS;
/** Some servers add a sample or two of each neighbour, as in tiles of 257, 514 or 260. */
const MAX_BORDERS = 4;

/** The raster with the place that its name gives, if it is such a tile and has none. */
export function placedByName(raster: StoredRaster, path: string, encoding?: Encoding): StoredRaster {
  const { width, height } = raster;
  const [zoom, x, y] = NAME.exec(path)?.slice(1).map(Number) ?? [];
  const isTile = (encoding === 'terrarium' || encoding === 'terrain-rgb') && width === height && !raster.place;
  if (!isTile || !(zoom <= MAX_ZOOM && Math.max(x, y) < 1 << zoom)) return raster;
  const powerOfTwo = 1 << (31 - Math.clz32(width));
  const samples = width >= 256 && width - powerOfTwo <= MAX_BORDERS ? powerOfTwo : width;
  const side = EQUATOR / (1 << zoom);
  const cell = side / samples;
  const border = (cell * (width - samples)) / 2;
  const place = {
    west: x * side - EQUATOR / 2 - border,
    north: EQUATOR / 2 - y * side + border,
    cell: { x: cell, y: cell },
    system: projectedSystem(WEB_MERCATOR),
  };
  return { ...raster, place, cell: groundUnder(place, raster) };
}
