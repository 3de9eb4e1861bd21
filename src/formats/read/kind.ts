// Tells what a file is, from its first bytes and its name.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../params/input-error.ts';
import { looksLikeLink } from '../../recipe/link.ts';
import { extensionOf } from './input-file.ts';
import type { ReadOptions } from './options.ts';
import { Table } from './table.ts';

const KINDS = {
  png: { name: 'a PNG image', extensions: ['png'] },
  pgm: { name: 'a PGM image', extensions: ['pgm', 'ppm', 'pnm'] },
  tiff: { name: 'a TIFF image', extensions: ['tif', 'tiff'] },
  exr: { name: 'an EXR image', extensions: ['exr'] },
  asc: { name: 'an ESRI ASCII grid', extensions: ['asc'] },
  jpeg: { name: 'a JPEG image', extensions: ['jpg', 'jpeg', 'jfif'] },
  bmp: { name: 'a BMP image', extensions: ['bmp', 'dib'] },
  tga: { name: 'a TGA image', extensions: ['tga'] },
  xyz: { name: 'a table of numbers', extensions: ['xyz', 'csv', 'tsv'] },
  bil: { name: 'samples with a header', extensions: ['bil', 'bip', 'bsq', 'flt'] },
  hgt: { name: 'an SRTM tile', extensions: ['hgt'] },
  raw: { name: 'RAW samples', extensions: ['raw', 'r8', 'r16', 'r32'] },
  project: { name: 'a zip archive', extensions: ['mgproject'] },
  recipe: { name: 'a recipe', extensions: ['json'] },
};

export type Kind = keyof typeof KINDS;
export type GridKind = Exclude<Kind, 'recipe' | 'project'>;

export const READABLE =
  'Heightmaps are read from PNG, TIFF, EXR, JPEG, BMP, TGA, PGM, RAW, BIL, FLT, XYZ, CSV, .hgt and .asc files.';
export const HEAD_BYTES = 4096;

const SIGNATURES: [Kind, RegExp][] = [
  ['png', /^\x89PNG/],
  ['tiff', /^(II[*+]\0|MM\0[*+])/],
  ['exr', /^v\/1\cA/],
  ['project', /^PK\cC\cD/],
  ['jpeg', /^\xff\xd8\xff[\xc0\xc4\xdb\xe0-\xef\xfe]/],
  ['bmp', /^BM.{4}\0{4}/s],
];

/** A TGA has no signature, only a type of palette and of image that go together. */
const TGA_START = /^.(\0[\cB\cC\n\v]|\cA[\cA\t])/s;

const FOREIGN: [string, RegExp][] = [
  ['a LAS or LAZ point cloud', /^LASF/],
  ['an ERDAS Imagine image', /^EHFA_HEADER/],
  ['a JPEG 2000 image', /^\0\0\0\fjP {2}/],
  ['a tar archive', /^.{257}ustar/s],
  ['a 7z or RAR archive', /^(7z\xbc\xaf|Rar!\cZ)/],
  ['a GIF image', /^GIF8[79]a/],
  ['a WebP image', /^RIFF.{4}WEBP/s],
  ['a Photoshop document', /^8BPS\0/],
  ['a Netpbm bitmap, PAM or PFM image', /^P[147Ff]\s+[#\dA-Z]/],
  ['a web page or XML', /^\s*<(!doctype|html|\?xml)/i],
  ['a Git LFS pointer', /^version https:\/\/git-lfs/],
];

export function kindNamed(fileName: string): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].extensions.includes(extensionOf(fileName)));
}

export function holdsGrid(kind: Kind): kind is GridKind {
  return kind !== 'recipe' && kind !== 'project';
}

export function isPicture(kind: Kind): boolean {
  return ['png', 'jpeg', 'bmp', 'tga'].includes(kind);
}

/** Refuses a file that is of no kind we read, or whose name promises another kind of heightmap than it holds. */
export function kindOf(
  bytes: Uint8Array,
  fileName: string,
  { size, sample }: ReadOptions = {},
  hasHeader = false,
): Kind {
  if (bytes.length === 0) throw new InputError('The file is empty');
  const extension = extensionOf(fileName);
  const named = kindNamed(fileName);
  const isToldLayout = Boolean(size || sample);
  const mayHaveHeader = !named || named === 'raw' || named === 'bil';
  const described = mayHaveHeader && (hasHeader || named === 'bil') && !isToldLayout ? 'bil' : undefined;
  const headerless = described ?? (named === 'raw' || named === 'hgt' ? named : mayHaveHeader && isToldLayout && 'raw');
  const head = strFromU8(bytes.subarray(0, HEAD_BYTES), true);
  const text = legacyHookDecode(bytes.subarray(0, HEAD_BYTES), 'utf-8').trimStart();
  const found = SIGNATURES.find(([, start]) => start.test(head))?.[0] ?? textKind(text);

  if (found) {
    if (!named || named === found || named === 'recipe' || (named === 'xyz' && found === 'asc')) return found;
    throw new InputError(
      `The file is mislabelled: it is named .${extension} but holds ${KINDS[found].name}. Rename it.`,
    );
  }
  const foreign = FOREIGN.find(([, pattern]) => pattern.test(head))?.[0];
  if (foreign) throw new InputError(`The file is ${foreign}, which is not supported. ${READABLE}`);
  if (headerless) return headerless;
  if (named === 'tga' && TGA_START.test(head)) return named;
  // Surveys name their points .asc, .txt and .dat too.
  if ((!named || named === 'asc' || named === 'xyz') && isTable(text, named)) return 'xyz';
  // The recipe's reader has the better message for text that is nearly a recipe.
  if (named === 'recipe' || (!named && (/^([{[/`]|$)/.test(text) || looksLikeLink(text)))) return 'recipe';
  // A long comment can push a header out of the part that was looked at.
  if ((named === 'pgm' && /^(#|P[2356])/.test(text)) || (named === 'asc' && text.startsWith('#'))) return named;
  if ((named === 'asc' || named === 'xyz') && text.includes('\0')) {
    throw new InputError(
      `The file is not ${KINDS[named].name}: it holds zero bytes, as binary data or UTF-16 with no byte-order mark does. Save it as UTF-8 text.`,
    );
  }
  if (named) throw new InputError(`The file is not ${KINDS[named].name}: it is mislabelled, or its header is damaged`);
  throw new InputError(`The file is of an unknown format, and is not a recipe. ${READABLE}`);
}

function isTable(text: string, named?: Kind): boolean {
  if (text.includes('\0')) return false;
  if (named === 'xyz') return true;
  const table = Table.of(strToU8(text));
  const rows = table?.probe(() => ({ isNumeric: table.isNumeric(), count: table.count })) ?? [];
  const numeric = rows.filter(({ isNumeric }) => isNumeric);
  // Long rows in an .asc are a grid that has lost its header.
  if (named === 'asc' && (numeric.length < 4 || numeric.some(({ count }) => count > 4))) return false;
  return numeric.length > rows.length / 2 && !/^[{[]/.test(text);
}

function textKind(text: string): Kind | undefined {
  const words = text.replace(/#[^\r\n]*/g, ' ').trimStart();
  if (/^P[2356]\s+\d+\s+\d+\s/.test(words)) return 'pgm';
  if (/^(ncols|nrows|[xy]llc(orner|enter)|cellsize|nodata_value)\b/i.test(words)) return 'asc';
  return /^\{\s*"\w+"\s*:/.test(text) ? 'recipe' : undefined;
}
