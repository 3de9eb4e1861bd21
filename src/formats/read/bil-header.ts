// The `.hdr` of a BIL, BIP, BSQ or FLT file, as ENVI or ESRI writes it.
import { InputError, quote } from '../../params/input-error.ts';
import { numberIn } from './numbers.ts';
import {
  type CoordinateSystem,
  geographicSystem,
  type Place,
  PROJECTED,
  projectedSystem,
  systemOfText,
} from './place.ts';
import { cutShort } from './raster.ts';
import { lengthNamed } from './tiff-units.ts';

export type SampleType = 'Uint8' | 'Int8' | 'Uint16' | 'Int16' | 'Uint32' | 'Int32' | 'Float32' | 'Float64';

export interface BilHeader {
  dialect: 'ENVI' | 'ESRI';
  width: number;
  height: number;
  bands: number;
  type: SampleType;
  little: boolean;
  interleave: 'bil' | 'bip' | 'bsq';
  /** Bytes before the first sample. */
  skipped: number;
  /** Where rows are padded: the bytes in one band of a row, and in all of them. */
  bandRowBytes?: number;
  rowBytes?: number;
  noData?: number;
  unit?: { scale: number; offset: number };
  place?: Place;
  isTurned?: boolean;
}

const ENVI_TYPES: Record<number, SampleType> = {
  1: 'Uint8',
  2: 'Int16',
  3: 'Int32',
  4: 'Float32',
  5: 'Float64',
  12: 'Uint16',
  13: 'Uint32',
};

/** Others, such as a list of wavelengths, may run past the part of a header that is read. */
const NEEDED_LIST = /(map info|system string|(gain|offset) values)\s*=$/i;

/** `extension` and `length` are those of the data, which settle what an ESRI header leaves out. */
export function parseBilHeader(text: string, extension: string, length: number): BilHeader {
  const isEnvi = /^\s*ENVI\b|^\s*samples\s*=/im.test(text);
  if (
    isEnvi &&
    text.lastIndexOf('{') > text.lastIndexOf('}') &&
    NEEDED_LIST.test(text.slice(0, text.lastIndexOf('{')).trimEnd().slice(-40))
  ) {
    throw cutShort('header (.hdr)', 'a brace is not closed');
  }
  const lastLine = text.slice(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1).trim();
  if (!isEnvi && /^[a-z_]+$/i.test(lastLine))
    throw cutShort('header (.hdr)', `its ${lastLine.slice(0, 40)} has no value`);
  const pattern = isEnvi ? /^[ \t]*(\w[\w ]{0,80})[ \t]*=[ \t]*(\{[^{}]*\}|.*)/gm : /^[ \t]*(\w+)[ \t=]+(\S+)/gm;
  const entries = [...text.matchAll(pattern)].map(
    ([, key, value]) => [key.trim().toLowerCase(), value.replace(/^\{|\}$/g, '').trim()] as const,
  );
  const fields = new Fields(entries);
  return isEnvi ? enviHeader(fields) : esriHeader(fields, extension, length);
}

export function bytesOfType(type: SampleType): number {
  return Number(/\d+/.exec(type)) / 8;
}

class Fields extends Map<string, string> {
  number(key: string, text = this.get(key)): number | undefined {
    if (text === undefined) return undefined;
    const value = numberIn(text.trim());
    if (value === undefined) throw this.invalid(key);
    return value;
  }

  whole(key: string, otherwise?: number): number {
    const value = this.number(key) ?? otherwise;
    if (value === undefined)
      throw new InputError(`The header (.hdr) has no ${key}: it is cut short, or of another format`);
    if (!Number.isSafeInteger(value) || value < 0) throw this.invalid(key);
    return value;
  }

  /** The first of a list with a value for each band. */
  first(key: string): number | undefined {
    return this.number(key, this.get(key)?.split(',')[0]);
  }

  interleave(key: string, otherwise: string): BilHeader['interleave'] {
    const value = this.get(key)?.toLowerCase() ?? otherwise;
    if (value !== 'bil' && value !== 'bip' && value !== 'bsq') throw this.invalid(key);
    return value;
  }

  invalid(key: string): InputError {
    return new InputError(`The header (.hdr) has ${quote(this.get(key))} as its ${key}, which cannot be read`);
  }
}

function enviHeader(fields: Fields): BilHeader {
  const [width, height] = [fields.whole('samples'), fields.whole('lines')];
  const type = ENVI_TYPES[fields.whole('data type')];
  if (!type) throw fields.invalid('data type');
  const [gain, offset] = [fields.first('data gain values'), fields.first('data offset values')];
  const metres = lengthNamed(fields.get('data units') ?? '');
  const unit = { scale: (gain ?? 1) * (metres ?? 1), offset: (offset ?? 0) * (metres ?? 1) };
  return {
    dialect: 'ENVI',
    width,
    height,
    bands: fields.whole('bands', 1),
    type,
    little: fields.whole('byte order', 0) === 0,
    interleave: fields.interleave('interleave', 'bsq'),
    skipped: fields.whole('header offset', 0),
    noData: fields.number('data ignore value'),
    unit: (gain ?? offset ?? metres) === undefined ? undefined : unit,
    ...enviPlace(fields),
  };
}

/** {projection, column, row, easting, northing, cell width, cell height, zone, hemisphere, datum, units=, rotation=} */
function enviPlace(fields: Fields): Pick<BilHeader, 'place' | 'isTurned'> {
  const info = fields.get('map info');
  if (!info) return {};
  const items = info.split(',').map((item) => item.trim());
  const [column, row, east, north, x, y] = [1, 2, 3, 4, 5, 6].map(
    (at) => fields.number('map info', items[at] ?? '') as number,
  );
  const text = fields.get('coordinate system string');
  const system = text ? systemOfText(text) : enviSystem(items, info);
  const place = { west: east - (column - 1) * x, north: north + (row - 1) * y, cell: { x, y }, system };
  return { place, isTurned: Math.abs(Number(/rotation\s*=\s*([-+.\de]+)/i.exec(info)?.[1] ?? 0)) > 1e-6 };
}

function enviSystem([name, , , , , , , zone, hemisphere]: string[], info: string): CoordinateSystem | undefined {
  if (/^geographic/i.test(name)) return geographicSystem();
  const unit = lengthNamed(/units\s*=\s*([^,]*)/i.exec(info)?.[1] ?? '');
  if (unit && unit !== 1) return unnamedSystem(unit);
  if (!/^utm/i.test(name) || !/wgs.?84/i.test(info) || !/^\d\d?$/.test(zone)) return undefined;
  return projectedSystem((/^s/i.test(hemisphere) ? 32700 : 32600) + Number(zone));
}

/** A projection of which only the metres in its unit are known. */
export function unnamedSystem(unit: number): CoordinateSystem {
  return { GTModelTypeGeoKey: PROJECTED, ProjLinearUnitsGeoKey: 32767, ProjLinearUnitSizeGeoKey: unit };
}

function esriHeader(fields: Fields, extension: string, length: number): BilHeader {
  const [width, height, bands] = [fields.whole('ncols'), fields.whole('nrows'), fields.whole('nbands', 1)];
  const skipped = fields.whole('skipbytes', 0);
  const order = fields.get('byteorder') ?? 'I';
  if (!/^[iml]/i.test(order)) throw fields.invalid('byteorder');
  const isGridFloat = extension === 'flt' || /first$/i.test(order);
  const fitting = [8, 16, 32].find((bits) => (width * height * bands * bits) / 8 === length - skipped);
  const bits = fields.whole('nbits', extension === 'flt' ? 32 : (fitting ?? (isGridFloat ? 32 : 8)));
  // By the format's rule samples are unsigned, but elevation tiles that do not say so are signed.
  const kind = fields.get('pixeltype') ?? (bits >= 32 && isGridFloat ? 'float' : bits > 8 ? 'signed' : 'unsigned');
  const family = { f: 'Float', s: 'Int', u: 'Uint' }[kind[0].toLowerCase()];
  if (!family) throw fields.invalid('pixeltype');
  if (!(family === 'Float' ? [32, 64] : [8, 16, 32]).includes(bits)) throw fields.invalid('nbits');
  return {
    dialect: 'ESRI',
    width,
    height,
    bands,
    type: `${family}${bits}` as SampleType,
    little: !/^m/i.test(order),
    interleave: fields.interleave('layout', 'bil'),
    skipped,
    bandRowBytes: fields.whole('bandrowbytes', 0) || undefined,
    rowBytes: fields.whole('totalrowbytes', 0) || undefined,
    noData: fields.number('nodata_value') ?? fields.number('nodata'),
    place: esriPlace(fields, height),
  };
}

function esriPlace(fields: Fields, rows: number): Place | undefined {
  const x = fields.number('xdim') ?? fields.number('cellsize');
  if (x === undefined) return undefined;
  const y = fields.number('ydim') ?? x;
  const westMiddle = fields.number('ulxmap') ?? fields.number('xllcenter') ?? 0;
  const south = fields.number('yllcorner') ?? (fields.number('yllcenter') ?? 0) - y / 2;
  const northMiddle = fields.number('ulymap');
  return {
    west: fields.number('xllcorner') ?? westMiddle - x / 2,
    north: northMiddle === undefined ? south + rows * y : northMiddle + y / 2,
    cell: { x, y },
  };
}
