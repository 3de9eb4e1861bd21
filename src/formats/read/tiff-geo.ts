// What a TIFF says of its place on the ground and of the unit of its heights.
import type { GeoTIFFImage } from 'geotiff';
import { exp, length } from '../../terrain/exact-math.ts';
import { cellFromDegrees, EARTH_RADIUS } from './degrees.ts';
import type { StoredRaster } from './raster.ts';

const GEOGRAPHIC = 2;
const WEB_MERCATOR = 3857;
const FOOT = 0.3048;
/** Metres in a unit, by its EPSG code. */
const UNITS: Record<number, number> = { 9001: 1, 9002: FOOT, 9003: 1200 / 3937, 9036: 1000 };

export async function placeOf(image: GeoTIFFImage): Promise<Pick<StoredRaster, 'cell' | 'southFirst' | 'eastFirst'>> {
  const { fileDirectory: tags } = image;
  const scale = await tags.loadValue('ModelPixelScale');
  const tie = (await tags.loadValue('ModelTiepoint')) ?? [0, 0, 0, 0, 0, 0];
  const matrix =
    (await tags.loadValue('ModelTransformation')) ??
    (scale && [scale[0], 0, 0, 0, 0, -scale[1], 0, tie[4] + tie[1] * scale[1]]);
  if (!matrix) {
    const orientation = await tags.loadValue('Orientation');
    return { southFirst: orientation === 3 || orientation === 4, eastFirst: orientation === 2 || orientation === 3 };
  }
  const [xByColumn, xByRow, , , yByColumn, yByRow, , top] = matrix;
  const facing = { southFirst: yByRow > 0, eastFirst: xByColumn < 0 };
  const x = length(xByColumn, yByColumn);
  const y = length(xByRow, yByRow);
  const middle = top + (yByColumn * image.getWidth() + yByRow * image.getHeight()) / 2;
  const keys = image.getGeoKeys() ?? {};
  // With no coordinate system, only degrees are this small.
  const inDegrees = keys.GTModelTypeGeoKey ? keys.GTModelTypeGeoKey === GEOGRAPHIC : x < 0.01 && Math.abs(middle) < 90;
  if (inDegrees) return { ...facing, cell: cellFromDegrees({ x, y }, middle, keys.GeogSemiMajorAxisGeoKey) };
  // Mercator's metres are true only at the equator.
  const unit =
    keys.ProjectedCSTypeGeoKey === WEB_MERCATOR
      ? 2 / (exp(middle / EARTH_RADIUS) + exp(-middle / EARTH_RADIUS))
      : (UNITS[keys.ProjLinearUnitsGeoKey] ?? keys.ProjLinearUnitSizeGeoKey ?? 1);
  return { ...facing, cell: { x: x * unit, y: y * unit } };
}

/** From GDAL's scale, offset and unit, and the vertical unit of the coordinate system. */
export async function unitOf(image: GeoTIFFImage): Promise<StoredRaster['unit']> {
  const { SCALE, OFFSET, UNITTYPE } = (await image.getGDALMetadata(0)) ?? {};
  const named = /\b(ft|foot|feet)\b/i.test(String(UNITTYPE)) ? FOOT : undefined;
  const metres = UNITS[image.getGeoKeys()?.VerticalUnitsGeoKey] ?? named;
  if (SCALE === undefined && OFFSET === undefined && metres === undefined) return undefined;
  return { scale: Number(SCALE ?? 1) * (metres ?? 1), offset: Number(OFFSET ?? 0) * (metres ?? 1) };
}
