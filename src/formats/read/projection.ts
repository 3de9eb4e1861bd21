// From a cell in a GeoTIFF's coordinates to metres on the ground.
import type { GeoTIFFImage } from 'geotiff';
import { cosTurns, exp } from '../../terrain/exact-math.ts';
import { cellFromDegrees, EARTH_RADIUS } from './degrees.ts';
import { ANGLES, LENGTHS, unitOfSystem } from './epsg.ts';
import type { Cell } from './raster.ts';
import { lengthNamed } from './tiff-units.ts';

type Keys = NonNullable<ReturnType<GeoTIFFImage['getGeoKeys']>>;

/** A map in the file's own coordinates. */
export interface Footprint {
  cell: Cell;
  middle: { x: number; y: number };
  /** From west to east. */
  span: number;
}

export interface Ground {
  cell: Cell;
  /** Metres in the file's unit, where that is a length. */
  mapUnit?: number;
  notice?: string;
}

const [PROJECTED, GEOGRAPHIC] = [1, 2];
const [MERCATOR, EQUIRECTANGULAR] = [7, 17];
const MERCATOR_SYSTEMS = [3349, 3395, 3785, 3832, 3857];
const EQUIRECTANGULAR_SYSTEMS = [3786, 4087, 4088, 32662, 32663];
/** Other projections of the whole world, by system, by method and by name. Their metres are far from the ground's. */
const WORLD_SYSTEMS = [3388, 3410, 3752, 3975, 3994, 5641, 6933, 8857, 8858, 8859];
const WORLD_METHODS = [20, 23, 24, 25, 28];
const WORLD_NAMES = /robinson|mollweide|sinusoidal|miller|eckert|winkel|equal.earth|cylindrical.equal|van.der/i;

/** With no coordinate system, only degrees are this small. */
const MAX_CELL_IN_DEGREES = 0.01;

export function groundOf(map: Footprint, keys: Keys): Ground {
  const { cell, middle, span } = map;
  const model = keys.GTModelTypeGeoKey;
  const projected = model === PROJECTED || (model !== GEOGRAPHIC && isProjected(keys));
  if (projected) return projectedGround(map, keys);

  const degrees = ANGLES[keys.GeogAngularUnitsGeoKey] ?? 1;
  const onGlobe = Math.abs(middle.y * degrees) < 90 && Math.abs(middle.x * degrees) <= 360 && span * degrees < 400;
  const inDegrees = (): Cell =>
    cellFromDegrees({ x: cell.x * degrees, y: cell.y * degrees }, middle.y * degrees, keys.GeogSemiMajorAxisGeoKey);
  if (model === GEOGRAPHIC || keys.GeographicTypeGeoKey || /= GEOGCS\[/.test(keys.PCSCitationGeoKey ?? '')) {
    if (onGlobe) return { cell: inDegrees() };
    return {
      cell,
      notice: 'The file says degrees, but its coordinates lie off the globe, so they were read as metres.',
    };
  }
  if (keys.ProjLinearUnitsGeoKey) return projectedGround(map, keys);
  const unit = cell.x < MAX_CELL_IN_DEGREES && onGlobe ? 'degrees' : 'metres';
  const notice = `The file names no coordinate system, so its cell size was read as ${unit}.`;
  return { cell: unit === 'degrees' ? inDegrees() : cell, notice };
}

function isProjected(keys: Keys): boolean {
  return Boolean(keys.ProjectedCSTypeGeoKey || keys.ProjCoordTransGeoKey) || /PROJCS\[/.test(keys.PCSCitationGeoKey);
}

function projectedGround({ cell, middle }: Footprint, keys: Keys): Ground {
  const { ProjectedCSTypeGeoKey: system, ProjCoordTransGeoKey: method } = keys;
  const text = `${keys.GTCitationGeoKey?.split(' + ')[0] ?? ''} ${keys.PCSCitationGeoKey ?? ''}`;
  const mapUnit = linearUnit(keys, text);
  if (mapUnit === undefined) {
    return { cell, notice: "The unit of the map's coordinate system is not understood, so it was read as metres." };
  }
  const scaled = (x: number, y: number): Ground => ({
    cell: { x: cell.x * mapUnit * x, y: cell.y * mapUnit * y },
    mapUnit,
  });
  // Both cylinders are true along one parallel, and stretch the others to its length.
  const parameter = (name: string): number => Number(new RegExp(`"${name}",([-+.\\de]+)`, 'i').exec(text)?.[1] ?? 0);
  const trueScale = cosTurns((keys.ProjStdParallel1GeoKey ?? parameter('Standard_Parallel_1')) / 360);
  const northing = (middle.y - (keys.ProjFalseNorthingGeoKey ?? parameter('False_Northing'))) * mapUnit;
  const arc = northing / (keys.GeogSemiMajorAxisGeoKey ?? EARTH_RADIUS);
  if (
    method === MERCATOR ||
    MERCATOR_SYSTEMS.includes(system) ||
    /PROJECTION\["Mercator|(web|pseudo).mercator/i.test(text)
  ) {
    const atEquator = trueScale * (keys.ProjScaleAtNatOriginGeoKey ?? 1);
    const shrink = 2 / (exp(arc / atEquator) + exp(-arc / atEquator)) / atEquator;
    return scaled(shrink, shrink);
  }
  const plain = /PROJECTION\["(Equidistant_Cyl|Plate_Carree|Equirectangular)/i.test(text);
  if (method === EQUIRECTANGULAR || EQUIRECTANGULAR_SYSTEMS.includes(system) || plain) {
    const turns = arc / (2 * Math.PI) + (keys.ProjCenterLatGeoKey ?? 0) / 360;
    return scaled(cosTurns(turns) / trueScale, 1);
  }
  if (!WORLD_SYSTEMS.includes(system) && !WORLD_METHODS.includes(method) && !WORLD_NAMES.test(text))
    return scaled(1, 1);
  const notice =
    "The map's projection stretches the ground in a way that is not understood, so its spacing may be off.";
  return { ...scaled(1, 1), notice };
}

/** From the unit's code, the system's code, the last unit in ESRI's text, or a name such as "Long Island (ftUS)". */
function linearUnit(keys: Keys, text: string): number | undefined {
  const code = keys.ProjLinearUnitsGeoKey;
  if (code) return LENGTHS[code] ?? keys.ProjLinearUnitSizeGeoKey;
  const stated = /PROJECTION\[.*?UNIT\["[^"]*",([.\d]+)/.exec(text)?.[1];
  return unitOfSystem(keys.ProjectedCSTypeGeoKey) ?? (stated ? Number(stated) : lengthNamed(text));
}
