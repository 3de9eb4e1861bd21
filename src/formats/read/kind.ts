// Tells what a file is, from its first bytes and its name.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { strFromU8 } from 'fflate';
import { InputError } from '../../params/input-error.ts';
import { looksLikeLink } from '../../recipe/link.ts';
import { extensionOf } from './input-file.ts';
import type { ReadOptions } from './options.ts';

const KINDS = {
  png: { name: 'a PNG image', extensions: ['png'] },
  pgm: { name: 'a PGM image', extensions: ['pgm', 'ppm', 'pnm'] },
  tiff: { name: 'a TIFF image', extensions: ['tif', 'tiff'] },
  exr: { name: 'an EXR image', extensions: ['exr'] },
  asc: { name: 'an ESRI ASCII grid', extensions: ['asc'] },
  hgt: { name: 'an SRTM tile', extensions: ['hgt'] },
  raw: { name: 'RAW samples', extensions: ['raw', 'r8', 'r16', 'r32'] },
  project: { name: 'a zip archive', extensions: ['mgproject'] },
  recipe: { name: 'a recipe', extensions: ['json'] },
};

export type Kind = keyof typeof KINDS;
export type GridKind = Exclude<Kind, 'recipe' | 'project'>;

export const READABLE = 'Heightmaps are read from PNG, PGM, RAW, TIFF, EXR, .hgt and .asc files.';
export const HEAD_BYTES = 4096;

const SIGNATURES: [Kind, string[]][] = [
  ['png', ['\x89PNG']],
  ['tiff', ['II*\0', 'MM\0*', 'II+\0', 'MM\0+']],
  ['exr', ['v/1\x01']],
  ['project', ['PK\x03\x04']],
];

const FOREIGN: [string, RegExp][] = [
  ['a JPEG image', /^\xff\xd8\xff[\xdb\xe0-\xef\xfe]/],
  ['a GIF image', /^GIF8[79]a/],
  ['a WebP image', /^RIFF.{4}WEBP/s],
  ['a BMP image', /^BM.{4}\0{4}/s],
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
  return kind === 'png';
}

/** Refuses a file that is of no kind we read, or whose name promises another kind of heightmap than it holds. */
export function kindOf(bytes: Uint8Array, fileName: string, { size, sample }: ReadOptions = {}): Kind {
  if (bytes.length === 0) throw new InputError('The file is empty');
  const extension = extensionOf(fileName);
  const named = kindNamed(fileName);
  const headerless = named === 'raw' || named === 'hgt' ? named : !named && (size || sample) ? 'raw' : undefined;
  const head = strFromU8(bytes.subarray(0, HEAD_BYTES), true);
  const text = legacyHookDecode(bytes.subarray(0, HEAD_BYTES), 'utf-8').trimStart();
  const found = SIGNATURES.find(([, starts]) => starts.some((start) => head.startsWith(start)))?.[0] ?? textKind(text);

  if (found) {
    if (!named || named === found || named === 'recipe') return found;
    throw new InputError(
      `The file is mislabelled: it is named .${extension} but holds ${KINDS[found].name}. Rename it.`,
    );
  }
  const foreign = FOREIGN.find(([, pattern]) => pattern.test(head))?.[0];
  if (foreign) throw new InputError(`The file is ${foreign}, which is not supported. ${READABLE}`);
  if (headerless) return headerless;
  // The recipe's reader has the better message for text that is nearly a recipe.
  if (named === 'recipe' || (!named && (/^([{[/`]|$)/.test(text) || looksLikeLink(text)))) return 'recipe';
  // A long comment can push a header out of the part that was looked at.
  if ((named === 'pgm' && /^(#|P[2356])/.test(text)) || (named === 'asc' && text.startsWith('#'))) return named;
  if (named) throw new InputError(`The file is not ${KINDS[named].name}: it is mislabelled, or its header is damaged`);
  throw new InputError(`The file is of an unknown format, and is not a recipe. ${READABLE}`);
}

function textKind(text: string): Kind | undefined {
  const words = text.replace(/#[^\r\n]*/g, ' ').trimStart();
  if (/^P[2356]\s+\d+\s+\d+\s/.test(words)) return 'pgm';
  if (/^(ncols|nrows|[xy]llc(orner|enter)|cellsize|nodata_value)\b/i.test(words)) return 'asc';
  return /^\{\s*"\w+"\s*:/.test(text) ? 'recipe' : undefined;
}
