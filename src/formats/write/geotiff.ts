// A GeoTIFF of floats in uncompressed strips, which every GIS and engine reads. geotiff's own writer has room for
// only 1000 bytes of tags.
import { strToU8 } from 'fflate';
import { globals } from 'geotiff';
import type { Bytes } from '../export-options.ts';
import type { CoordinateSystem, Place } from '../read/place.ts';
import type { Picture } from './raster.ts';

type Values = string | Uint16Array | Uint32Array | Float64Array;

const HEADER_BYTES = 8;
const ENTRY_BYTES = 12;
const STRIP_BYTES = 65_536;
const [GEO_KEYS, GEO_DOUBLES, GEO_TEXT] = [34735, 34736, 34737];
const PIXEL_IS_AREA = 1;
/** Sizes of units and of the ellipsoid, and a projection's parameters. The other numbers are codes. */
const MEASURE = /Size|Axis|Flattening|Long|Lat|Parallel|Easting|Northing|ScaleAt|Angle|TOWGS84/;
const IN_METRES = '<GDALMetadata><Item name="UNITTYPE" sample="0" role="unittype">metre</Item></GDALMetadata>';

export function encodeGeoTiff({ width, height, samples, place, isMap }: Picture): Bytes {
  const rowBytes = 4 * width;
  const rowsPerStrip = Math.ceil(STRIP_BYTES / rowBytes);
  const firstRows = Uint32Array.from({ length: Math.ceil(height / rowsPerStrip) }, (_, i) => i * rowsPerStrip);
  const short = (value: number) => Uint16Array.of(value);
  const unitTag: Record<number, Values> = isMap ? {} : { 42112: IN_METRES };
  const tagsFor = (pixelsAt: number): Record<number, Values> => ({
    256: short(width),
    257: short(height),
    258: short(32), // bits
    259: short(1), // no compression
    262: short(1), // black is zero
    273: firstRows.map((row) => pixelsAt + row * rowBytes),
    277: short(1), // one band
    278: short(rowsPerStrip),
    279: firstRows.map((row) => Math.min(rowsPerStrip, height - row) * rowBytes),
    339: short(3), // floats
    ...(place && placeTags(place)),
    ...unitTag,
  });
  const header = headerOf(tagsFor(headerOf(tagsFor(0)).length));
  const file = new Uint8Array(header.length + rowBytes * height);
  file.set(header);
  new Float32Array(file.buffer, header.length).set(samples);
  return file;
}

function placeTags({ west, north, cell, system }: Place): Record<number, Values> {
  return {
    33550: Float64Array.of(cell.x, cell.y, 0),
    33922: Float64Array.of(0, 0, 0, west, north, 0),
    ...(system && keyTags({ ...system, GTRasterTypeGeoKey: PIXEL_IS_AREA })),
  };
}

function keyTags(system: CoordinateSystem): Record<number, Values> {
  const ids: Record<string, number> = globals.geoKeys;
  const names = Object.keys(system).filter((name) => Object.hasOwn(ids, name));
  // GDAL reports a vertical system only from GeoTIFF 1.1 on.
  const keys = [1, 1, system.VerticalCSTypeGeoKey ? 1 : 0, names.length];
  const doubles: number[] = [];
  let text = '';
  for (const name of names.sort((a, b) => ids[a] - ids[b])) {
    const value = system[name];
    if (typeof value === 'string') {
      const ascii = `${value.replace(/[^ -~]/g, ' ')}|`;
      keys.push(ids[name], GEO_TEXT, ascii.length, text.length);
      text += ascii;
    } else if (Array.isArray(value) || MEASURE.test(name)) {
      keys.push(ids[name], GEO_DOUBLES, [value].flat().length, doubles.length);
      doubles.push(...[value].flat());
    } else keys.push(ids[name], 0, 1, value);
  }
  return {
    [GEO_KEYS]: Uint16Array.from(keys),
    ...(doubles.length > 0 && { [GEO_DOUBLES]: Float64Array.from(doubles) }),
    ...(text && { [GEO_TEXT]: text }),
  };
}

/** The signature, the one directory and its longer values, each padded to 8 bytes. Whole-number keys ascend, as tags must. */
function headerOf(tags: Record<number, Values>): Uint8Array {
  const padded = (length: number): number => Math.ceil(length / 8) * 8;
  const entries = Object.entries(tags).map(([tag, given]) => {
    const values = typeof given === 'string' ? strToU8(`${given}\0`) : given;
    return { tag: Number(tag), values, type: { 1: 2, 2: 3, 4: 4, 8: 12 }[values.BYTES_PER_ELEMENT] as number };
  });
  let end = padded(HEADER_BYTES + 2 + ENTRY_BYTES * entries.length + 4);
  const longer = entries.filter(({ values }) => values.byteLength > 4);
  const header = new Uint8Array(longer.reduce((sum, { values }) => sum + padded(values.byteLength), end));
  const view = new DataView(header.buffer);
  header.set([0x49, 0x49, 42, 0, HEADER_BYTES, 0, 0, 0, entries.length]);
  for (const [index, { tag, values, type }] of entries.entries()) {
    const at = HEADER_BYTES + 2 + ENTRY_BYTES * index;
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    view.setUint16(at, tag, true);
    view.setUint16(at + 2, type, true);
    view.setUint32(at + 4, values.length, true);
    if (bytes.length <= 4) header.set(bytes, at + 8);
    else {
      view.setUint32(at + 8, end, true);
      header.set(bytes, end);
      end += padded(bytes.length);
    }
  }
  return header;
}
