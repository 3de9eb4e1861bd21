// Coordinate systems, and the places of parts of a grid. Mosaics are laid out by them.
import type { Size } from '../../terrain/heightfield.ts';
import type { CoordinateSystem, Place } from '../../terrain/place.ts';
import type { Crop } from './options.ts';
import { groundOf } from './projection.ts';
import type { Cell } from './raster.ts';

export type { CoordinateSystem, Place };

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

/** Metres between the samples of a grid of this size, at its middle. */
export function groundUnder({ west, north, cell, system = {} }: Place, { width, height }: Size): Cell {
  const middle = { x: west + (cell.x * width) / 2, y: north - (cell.y * height) / 2 };
  return groundOf({ cell, middle, span: cell.x * width }, system).cell;
}

/** The place of a part of the grid, once it is resampled to `size` with its corner samples where they were. */
export function placeOfPart(place: Place, part: Crop, size: Size = part): Place {
  const { west, north, cell } = place;
  const x = cell.x * ((part.width - 1) / (size.width - 1));
  const y = cell.y * ((part.height - 1) / (size.height - 1));
  return {
    ...place,
    west: west + part.x * cell.x + (cell.x - x) / 2,
    north: north - part.y * cell.y - (cell.y - y) / 2,
    cell: { x, y },
  };
}
