// A raster's place and its cells on the ground, from what its own header and its side files say.
import { InputError } from '../../params/input-error.ts';
import { length } from '../../terrain/exact-math.ts';
import { unnamedSystem } from './bil-header.ts';
import type { Dataset } from './datasets.ts';
import { cellFromDegrees } from './degrees.ts';
import { FOOT } from './epsg.ts';
import { baseNameOf, type InputFile } from './input-file.ts';
import { numberIn } from './numbers.ts';
import { type CoordinateSystem, geographicSystem, type Place, projectedSystem, systemOfText } from './place.ts';
import { type Ground, groundOf } from './projection.ts';
import { cutShort, METRES, type StoredRaster } from './raster.ts';
import { sideText } from './side-files.ts';
import { SKEW_TOLERANCE, TURNED } from './tiff-geo.ts';
import { lengthNamed, MAP_IN_FEET } from './tiff-units.ts';

/** With no coordinate system, cells smaller than this, placed within the bounds of the globe, are in degrees. */
const MAX_CELL_IN_DEGREES = 0.1;

interface Projection {
  system?: CoordinateSystem;
  /** Metres in the unit of the heights. */
  vertical?: number;
}

/** What a file says of itself counts before what lies beside it. */
export async function placed(
  stored: StoredRaster,
  { kind, sides: { world, projection } }: Dataset,
): Promise<StoredRaster> {
  const raster = world && !stored.place && !stored.cell ? await withWorldFile(stored, world) : stored;
  const { place } = raster;
  if (!place || (raster.cell && (place.system || !projection))) return raster;
  if (!isSound(place)) return { ...raster, place: undefined, cell: place.cell };
  const notices = [...(raster.notices ?? [])];
  const stated = projection && projectionIn(await sideText(projection), baseNameOf(projection.name));
  if (projection && !stated?.system && !place.system) {
    notices.push(`The coordinate system in ${baseNameOf(projection.name)} is not understood.`);
  }
  const system = place.system ?? stated?.system;
  const vertical = stated?.vertical ?? verticalUnitIn(String(system?.PCSCitationGeoKey));
  const { cell, notice, mapUnit = 1 } = system ? cellIn(system, place, raster) : cellGuessed(place, raster);
  if (!vertical && raster.unit === METRES && Math.abs(mapUnit - FOOT) < 0.001) notices.push(MAP_IN_FEET);
  const result = {
    ...raster,
    cell,
    place: { ...place, ...(system && { system }) },
    notices: notice ? [...notices, notice] : notices,
  };
  // As in a GeoTIFF, unsigned samples on a map are heights. In other pictures they stay levels.
  const isSurvey = raster.unit === METRES || (kind === 'tiff' && raster.channels === 1 && !raster.unit);
  return isSurvey ? withUnit(result, vertical && vertical !== 1 ? { scale: vertical, offset: 0 } : METRES) : result;
}

function isSound({ west, north, cell }: Place): boolean {
  return [west, north, cell.x, cell.y].every(Number.isFinite) && cell.x > 0 && cell.y > 0;
}

function withUnit(raster: StoredRaster, unit: StoredRaster['unit']): StoredRaster {
  const { stream } = raster;
  if (!stream || unit === raster.unit) return { ...raster, unit };
  const rows: typeof stream.rows = async function* (swath, level) {
    for await (const row of stream.rows(swath, level)) yield { ...row, unit };
  };
  return { ...raster, unit, stream: { ...stream, rows } };
}

/** Six lines: the steps in x and y for a column, those for a row, and the middle of the first cell. */
async function withWorldFile(raster: StoredRaster, file: InputFile): Promise<StoredRaster> {
  const words = (await sideText(file)).split(/\s+/).filter(Boolean);
  const terms = words.slice(0, 6).map((word) => numberIn(word) ?? Number.NaN);
  const [xByColumn, yByColumn, xByRow, yByRow, left, top] = terms;
  const cell = { x: length(xByColumn, yByColumn), y: length(xByRow, yByRow) };
  if (terms.length < 6 || !terms.every(Number.isFinite) || cell.x * cell.y === 0) {
    throw new InputError(
      `${baseNameOf(file.name)} is cut short or damaged: a world file has six numbers, one on each line`,
    );
  }
  const west = left - cell.x / 2 + Math.min(0, xByColumn * (raster.width - 1));
  const north = top + cell.y / 2 + Math.max(0, yByRow * (raster.height - 1));
  const place = { west, north, cell };
  if (Math.abs(yByColumn) > SKEW_TOLERANCE * cell.x || Math.abs(xByRow) > SKEW_TOLERANCE * cell.y) {
    return { ...raster, cell: cellGuessed(place, raster).cell, notices: [...(raster.notices ?? []), TURNED] };
  }
  return { ...raster, place, southFirst: yByRow > 0, eastFirst: xByColumn < 0 };
}

/** Well-known text, or ArcInfo's older lines of "Projection UTM", "Zone 18" and "Zunits METERS". */
function projectionIn(text: string, fileName: string): Projection {
  if (/(PROJCS|GEOGCS)\s*\[/.test(text)) {
    // The units come last, so a text that is cut would give another scale.
    const unquoted = text.replace(/"[^"]*"/g, '');
    if (unquoted.split('[').length > unquoted.split(']').length)
      throw cutShort(`file ${fileName}`, 'a bracket is not closed');
    const oneLine = text.replace(/\s*([[\],])\s*/g, '$1');
    // A compound system opens with its own name, which would hide that it is geographic.
    return { system: systemOfText(oneLine.slice(oneLine.search(/(PROJCS|GEOGCS)\[/))) };
  }
  const field = (key: string): string => new RegExp(`^[ \\t]*${key}[ \\t]+(\\S+)`, 'im').exec(text)?.[1] ?? '';
  const vertical = lengthNamed(field('zunits'));
  if (/^geographic$/i.test(field('projection'))) return { system: geographicSystem(), vertical };
  const [unit, zone] = [lengthNamed(field('units')), Number(field('zone'))];
  const isUtm =
    /^utm$/i.test(field('projection')) &&
    /^wgs84$/i.test(field('datum')) &&
    zone > 0 &&
    !field('yshift').match(/[1-9]/);
  if (isUtm && unit === 1) return { system: projectedSystem(32600 + zone), vertical };
  return { system: unit ? unnamedSystem(unit) : undefined, vertical };
}

function verticalUnitIn(wkt: string): number | undefined {
  return Number(/VERT_?CS\[.*?UNIT\["[^"]*",([.\d]+)/.exec(wkt)?.[1]) || undefined;
}

function cellIn(system: CoordinateSystem, { west, north, cell }: Place, { width, height }: StoredRaster): Ground {
  const middle = { x: west + (width * cell.x) / 2, y: north - (height * cell.y) / 2 };
  return groundOf({ cell, middle, span: width * cell.x }, system);
}

function cellGuessed({ west, north, cell }: Place, { height }: StoredRaster): Ground {
  const [south, latitude] = [north - height * cell.y, north - (height * cell.y) / 2];
  const onGlobe = Math.abs(west) <= 360 && Math.abs(south) < 91 && Math.abs(latitude) < 90;
  // A survey of a small site starts at 0, 0 and has cells of centimetres.
  const local = Math.abs(west) + Math.abs(south) <= 1.000001 * cell.x && cell.x >= 0.01;
  if (cell.x >= MAX_CELL_IN_DEGREES || !onGlobe || local) return { cell };
  return { cell: cellFromDegrees(cell, latitude), notice: `The cell size of ${cell.x} was read as degrees.` };
}
