// Which files describe which. A side file has the name of its data, with another extension or with one more.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { extensionOf, type InputFile } from './input-file.ts';

export interface SideFiles {
  /** An ENVI or ESRI `.hdr`. */
  header?: InputFile;
  /** A `.prj`, which names the coordinate system. */
  projection?: InputFile;
  /** A `.tfw`, `.pgw`, `.wld` or the like, which places the grid. */
  world?: InputFile;
}

/** More than this is lists of wavelengths or the like, which come after what we need. */
const MAX_SIDE_BYTES = 65_536;
const WORLD_FILE = /^(wld|tfw|pgw|jgw|bpw|taw|blw|bqw|ftw|pmw|erw|(tiff?|png|jpe?g|bmp|tga|bil|bip|bsq|flt|pgm|exr)w)$/;
/** What surveys, GIS programs and file managers put beside the data, and which tells nothing that we use. */
const CLUTTER =
  /\.(xml|aux|ovr|rrd|stx|clr|sta|qml|lyr|pdf|html?|md|docx?|rtf|md5|shp|shx|dbf|cpg|sb[nx]|gpkg|kml|num|swb)$/i;
const HIDDEN = /(^|[\\/])(__MACOSX[\\/]|(\._[^\\/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const README = /(^|[\\/])(read[-_ ]?me|licen[cs]e|copyright)([-_. ][^\\/]*)?$/i;

export function roleOf(name: string): keyof SideFiles | undefined {
  const extension = extensionOf(name);
  if (extension === 'hdr') return 'header';
  if (extension === 'prj') return 'projection';
  return WORLD_FILE.test(extension) ? 'world' : undefined;
}

export function isClutter(name: string): boolean {
  return CLUTTER.test(name) || HIDDEN.test(name) || README.test(name);
}

export function describes(sideName: string, dataName: string): boolean {
  const [side, data] = [stemOf(sideName), dataName.toLowerCase()];
  return roleOf(sideName) !== undefined && (side === data || side === stemOf(data));
}

/** The one of `names` that a header is most likely for. ENVI's data often has no extension. */
export function dataFor(headerName: string, names: string[]): string | undefined {
  const likely = names.filter((name) => describes(headerName, name) && !roleOf(name) && !isClutter(name));
  return likely.find((name) => /^[^.]*$|\.(bil|bip|bsq|flt|img|dat|dem|bin|raw)$/i.test(name));
}

export function sideFilesOf(data: InputFile, files: InputFile[]): SideFiles {
  // The longest name comes last and wins: a.bil.hdr is meant for a.bil, and a.hdr perhaps for another.
  const sides = files.filter(({ name }) => describes(name, data.name)).sort((a, b) => a.name.length - b.name.length);
  return Object.fromEntries(sides.map((file) => [roleOf(file.name), file]));
}

/** A sky's picture is also named `.hdr`, and may lie beside a RAW file of the same name. */
export async function hasGridHeader({ header }: SideFiles): Promise<boolean> {
  if (!header) return false;
  // An empty one is a download that failed, which the reader of headers reports.
  return header.size === 0 || /^\s*(ENVI|samples|lines|ncols|nrows|byteorder)\b/im.test(await sideText(header));
}

/** Leniently, since only names and comments stray from ASCII. */
export async function sideText(file: InputFile): Promise<string> {
  return legacyHookDecode(await file.read(0, MAX_SIDE_BYTES), 'utf-8');
}

function stemOf(name: string): string {
  return name.toLowerCase().replace(/\.\w+$/, '');
}
