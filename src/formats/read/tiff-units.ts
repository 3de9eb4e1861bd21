// What a TIFF says of the unit of its heights.
import type { GeoTIFFImage } from 'geotiff';
import { quote } from '../../params/input-error.ts';
import { tidy } from '../../terrain/digits.ts';
import { FOOT, LENGTHS, US_FOOT, unitOfSystem } from './epsg.ts';
import type { StoredRaster } from './raster.ts';

/** Names as GDAL, ESRI and people spell them, in lower case and with spaces between words. */
const NAMED_LENGTHS: [RegExp, number][] = [
  [/\b(us (survey )?(ft|foot|feet)|(ft|foot|feet) ?us|usft)\b/, US_FOOT],
  [/\b(ft|foot|feet)\b/, FOOT],
  [/\b(mm|millimet(re|er)s?)\b/, 0.001],
  [/\b(cm|centimet(re|er)s?)\b/, 0.01],
  [/\b(dm|decimet(re|er)s?)\b/, 0.1],
  [/\b(km|kilomet(re|er)s?)\b/, 1000],
  [/\b(m|met(re|er)s?|masl)\b/, 1],
  [/^(in|inch|inches)$/, FOOT / 12],
  [/\b(yd|yards?)\b/, 3 * FOOT],
  [/\bfathoms?\b/, 6 * FOOT],
];

export const MAP_IN_FEET =
  'The map is in feet but gives no unit for its heights, so they were read as metres. If they are feet, scale them by 0.3048.';

/** Metres in the unit that a text names. */
export function lengthNamed(text: string): number | undefined {
  const words = text.toLowerCase().replace(/[^a-z]+/g, ' ');
  return NAMED_LENGTHS.find(([pattern]) => pattern.test(words.trim()))?.[1];
}

/** `mapUnit` is the metres in a unit along the ground, which tells only when a missing unit is worth a word. */
export async function unitOf(
  image: GeoTIFFImage,
  mapUnit = 1,
): Promise<{ unit: StoredRaster['unit']; notices: string[] }> {
  const { SCALE, OFFSET, UNITTYPE = '' } = (await image.getGDALMetadata(0)) ?? {};
  const keys = image.getGeoKeys() ?? {};
  const notices: string[] = [];

  const name = String(UNITTYPE).trim();
  // ESRI's text, or the second half of a name such as "NAD83 / UTM zone 18N + NAVD88 height (ft)".
  const esri = /VERTCS\[.*UNIT\["([^"]*)/.exec(keys.PCSCitationGeoKey ?? '')?.[1];
  const system = keys.VerticalCitationGeoKey ?? esri ?? keys.GTCitationGeoKey?.split(' + ')[1] ?? '';
  const coded = keys.VerticalUnitsGeoKey;
  const metres =
    lengthNamed(name) ?? (coded ? LENGTHS[coded] : unitOfSystem(keys.VerticalCSTypeGeoKey)) ?? lengthNamed(system);
  if (metres === undefined && (name || coded)) {
    const unit = name ? quote(name) : `code ${coded}`;
    notices.push(`The unit of the heights, ${unit}, is not understood, so they were read as metres.`);
  } else if (metres === undefined && Math.abs(mapUnit - FOOT) < 0.001) {
    notices.push(MAP_IN_FEET);
  }
  if (/\bdepth\b/i.test(system)) notices.push('The file holds depths, which were read as heights. Scale them by -1.');

  let [scale, offset] = [SCALE, OFFSET].map((value) => (value === undefined ? undefined : Number(value)));
  const stated = await scaleInModel(image);
  if (stated && scale === undefined && offset === undefined) {
    // As in GDAL: without a vertical system, many programs only repeat the cell size here.
    if (keys.VerticalCSTypeGeoKey || coded) ({ scale, offset } = stated);
    else if (stated.scale !== 1 || stated.offset !== 0) {
      notices.push(
        `The file's vertical scale of ${tidy(stated.scale)} and offset of ${tidy(stated.offset)} were not applied, as it names no vertical coordinate system.`,
      );
    }
  }
  if (scale === undefined && offset === undefined && metres === undefined) return { unit: undefined, notices };
  return { unit: { scale: (scale ?? 1) * (metres ?? 1), offset: (offset ?? 0) * (metres ?? 1) }, notices };
}

/** The third dimension of the tags that place the map. A scale of 0 means that there is none. */
async function scaleInModel({ fileDirectory: tags }: GeoTIFFImage): Promise<StoredRaster['unit']> {
  const scale = (await tags.loadValue('ModelPixelScale'))?.[2];
  const [, , sample = 0, , , height = 0] = (await tags.loadValue('ModelTiepoint')) ?? [];
  return scale ? { scale, offset: height - sample * scale } : undefined;
}
