// What a TIFF says of its place on the ground.
import type { GeoTIFFImage } from 'geotiff';
import { length } from '../../terrain/exact-math.ts';
import type { CoordinateSystem } from './place.ts';
import { groundOf } from './projection.ts';
import type { StoredRaster } from './raster.ts';

interface Placing extends Pick<StoredRaster, 'cell' | 'place' | 'southFirst' | 'eastFirst'> {
  /** Metres in the map's unit, where that is a length. */
  mapUnit?: number;
  notices: string[];
}

export const TURNED = 'The grid is rotated, and was read as it is stored, so north is not at the top.';
const CONTROL_POINTS = 'The file is placed by control points, which are not understood, so it has no spacing.';
/** The share of a cell by which rounding may skew a grid that is not rotated. */
export const SKEW_TOLERANCE = 1e-3;
/** The file's coordinates are those of a cell's middle, and not of its corner. */
const PIXEL_IS_POINT = 2;

export async function placeOf(image: GeoTIFFImage): Promise<Placing> {
  const { fileDirectory: tags } = image;
  const scale = await tags.loadValue('ModelPixelScale');
  const tie = (await tags.loadValue('ModelTiepoint')) ?? [0, 0, 0, 0, 0, 0];
  const matrix =
    (await tags.loadValue('ModelTransformation')) ??
    (scale && [scale[0], 0, 0, tie[3] - tie[0] * scale[0], 0, -scale[1], 0, tie[4] + tie[1] * scale[1]]);
  if (!matrix) {
    const orientation = (await tags.loadValue('Orientation')) ?? 1;
    return {
      southFirst: orientation === 3 || orientation === 4,
      eastFirst: orientation === 2 || orientation === 3,
      notices: tie.length > 6 ? [CONTROL_POINTS] : orientation > 4 ? [TURNED] : [],
    };
  }
  const [xByColumn, xByRow, , firstX, yByColumn, yByRow, , firstY] = matrix;
  const keys = image.getGeoKeys() ?? {};
  const inset = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  const [left, top] = [firstX - inset * (xByColumn + xByRow), firstY - inset * (yByColumn + yByRow)];
  const [width, height] = [image.getWidth(), image.getHeight()];
  const stored = { x: length(xByColumn, yByColumn), y: length(xByRow, yByRow) };
  const middle = {
    x: left + (xByColumn * width + xByRow * height) / 2,
    y: top + (yByColumn * width + yByRow * height) / 2,
  };
  const { notice, ...ground } = groundOf({ cell: stored, middle, span: stored.x * width }, keys);
  const turned = Math.abs(yByColumn) > SKEW_TOLERANCE * stored.x || Math.abs(xByRow) > SKEW_TOLERANCE * stored.y;
  // A rotated grid is flipped only where it would otherwise be the ground's mirror image.
  const facing = turned
    ? { southFirst: xByColumn * yByRow > xByRow * yByColumn }
    : { southFirst: yByRow > 0, eastFirst: xByColumn < 0 };
  const [west, north] = [left + Math.min(0, xByColumn * width), top + Math.max(0, yByRow * height)];
  const system = systemOf(keys);
  const isPlaced = !turned && Number.isFinite(west + north) && stored.x > 0 && stored.y > 0;
  return {
    ...facing,
    ...ground,
    ...(isPlaced && { place: { west, north, cell: stored, ...(system && { system }) } }),
    notices: [...(turned ? [TURNED] : []), ...(notice ? [notice] : [])],
  };
}

/** geotiff files a key that it does not know under "undefined". */
function systemOf({ GTRasterTypeGeoKey: _, ...keys }: Record<string, unknown>): CoordinateSystem | undefined {
  const known = Object.entries(keys).filter(([name]) => name.endsWith('GeoKey'));
  if (known.length === 0) return undefined;
  const plain = known.map(([name, value]) => [name, typeof value === 'object' ? [...(value as number[])] : value]);
  return Object.fromEntries(plain);
}
