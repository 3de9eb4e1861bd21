// From a set of named files to the things that they hold: archives are opened, and side files go with their data.
import { InputError } from '../../params/input-error.ts';
import type { Unpacker } from './archives.ts';
import { baseNameOf, extensionOf, type InputFile, labelled } from './input-file.ts';
import { HEAD_BYTES, holdsGrid, isPicture, type Kind, kindNamed, kindOf, READABLE } from './kind.ts';
import { checkReadOptions, type ReadOptions } from './options.ts';
import { describes, hasGridHeader, isClutter, roleOf, type SideFiles, sideFilesOf } from './side-files.ts';

/** One heightmap, recipe or project. */
export interface Dataset {
  file: InputFile;
  kind: Kind;
  sides: SideFiles;
  /** Names it in messages. A lone file needs none, since the caller knows its name. */
  label?: string;
}

export interface Datasets {
  /** At least one. Several are all heightmaps. */
  datasets: Dataset[];
  notices: string[];
}

interface Found {
  file: InputFile;
  label?: string;
  /** It came in a zip, so nobody chose it. */
  packed?: boolean;
}

/** Surveys send archives of archives. */
const MAX_NESTING = 3;
const ANY_TEXT = /\.(txt|csv|tsv|dat|grd|dem)$/i;
const ARCHIVE = /\.(zip|gz|gzip)$/i;
/** The quality layers and previews that ASTER, ALOS, Copernicus and others pack with their heights. */
const NOT_HEIGHTS =
  /[-_.](num|msk|stk|qa|edm|flm|hem|wbm|ql|matchtag|count|hs|hillshade|shade|browse|thumb|preview)\.\w+$/i;

export async function datasetsIn(files: InputFile[], options: ReadOptions = {}): Promise<Datasets> {
  checkReadOptions(options);
  const given = files.filter(({ name }) => !isClutter(name) && !roleOf(name));
  const labelOf = (file: InputFile): string | undefined => (given.length > 1 ? file.name : undefined);
  const all = await unpacked(files.map((file) => ({ file, label: labelOf(file) })));
  // A lone file is read whatever its name.
  const isLone = all.length === 1 && !all[0].packed;
  const useful = isLone ? all : all.filter(({ file }) => !isClutter(file.name));
  const sideFiles = useful.map(({ file }) => file).filter(({ name }) => roleOf(name));

  const found: (Dataset & Found)[] = [];
  for (const each of useful.filter(({ file }) => !roleOf(file.name))) {
    const { file, label, packed } = each;
    const sides = sideFilesOf(file, sideFiles);
    if (packed && !(await labelled(label, () => mayBeData(file, sides)))) continue;
    const kind = await labelled(label, async () =>
      kindOf(await headOf(file), file.name, options, await hasGridHeader(sides)),
    );
    found.push({ ...each, kind, sides });
  }
  const strays = sideFiles.filter((side) => !found.some(({ file }) => describes(side.name, file.name)));
  if (found.length === 0) throw nothingIn(all, strays);

  const datasets = withoutExtras(found);
  const other = datasets.length > 1 && datasets.find(({ kind }) => !holdsGrid(kind));
  if (other) {
    throw new InputError(`${other.label} is a ${other.kind}, which opens by itself. Only heightmaps can be joined.`);
  }
  const unused = [
    ...found.filter((each) => !datasets.includes(each) && holdsGrid(each.kind)).map(({ file }) => file),
    ...strays.filter((side) => files.includes(side)),
  ];
  return { datasets, notices: unused.length > 0 ? [`Not used: ${namesOf(unused)}.`] : [] };
}

/** A file name for the heightmap that they make. */
export function nameOfAll(datasets: Dataset[]): string {
  const [first] = datasets.map(({ file, label }) => (label ? baseNameOf(file.name) : file.name)).sort();
  return datasets.length > 1 ? `${first} and ${datasets.length - 1} more` : first;
}

async function unpacked(given: Found[]): Promise<Found[]> {
  let unpacker: Unpacker | undefined;
  const open = async (found: Found, depth: number): Promise<Found[]> => {
    const { file, label, packed } = found;
    if (packed && (!ARCHIVE.test(file.name) || isClutter(file.name))) return [found];
    const packing = await labelled(label, () => packingOf(file));
    if (!packing) return [found];
    if (depth === MAX_NESTING)
      throw new InputError(`The archives lie more than ${MAX_NESTING} deep. Unpack them first.`);
    unpacker ??= new (await import('./archives.ts')).Unpacker();
    const opener = unpacker;
    if (packing === 'gzip')
      return open({ ...found, file: await labelled(label, () => opener.gunzip(file)) }, depth + 1);

    const entries = await labelled(label, () => opener.entriesOf(file));
    if (entries.some(({ name }) => /^([^/]+\/)?project\.json$/.test(name))) return [found];
    const inside: Found[] = [];
    for (const entry of entries) {
      // Under the zip's name, so that two zips may each hold a dem.hdr.
      const within = { ...entry, name: `${file.name}/${entry.name}` };
      const named = label ? `${label}/${entry.name}` : entry.name;
      inside.push(...(await open({ file: within, label: named, packed: true }, depth + 1)));
    }
    return inside;
  };
  const all: Found[] = [];
  for (const found of given) all.push(...(await open(found, 0)));
  return all;
}

async function packingOf(file: InputFile): Promise<'zip' | 'gzip' | undefined> {
  const start = String.fromCharCode(...(await file.read(0, 4)));
  const named = kindNamed(file.name);
  if (start === 'PK\x03\x04' || start === 'PK\x05\x06') return named && named !== 'recipe' ? undefined : 'zip';
  // Samples with no header may start with any bytes.
  return start.startsWith('\x1f\x8b\x08') && named !== 'raw' && named !== 'hgt' && named !== 'bil' ? 'gzip' : undefined;
}

/** Of a zip's entries. A table may be a grid, or as well an index of tiles. */
async function mayBeData(file: InputFile, sides: SideFiles): Promise<boolean> {
  if (sides.header || extensionOf(file.name) === 'zip') return true;
  if (!ANY_TEXT.test(file.name)) return kindNamed(file.name) !== undefined;
  const head = await headOf(file);
  try {
    return holdsGrid(kindOf(head, ''));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Of what zips hold, only the likeliest kind is read: the rest are indexes, previews and notes on it. */
function withoutExtras<Each extends Dataset & Found>(found: Each[]): Each[] {
  const rankOf = ({ file, kind, sides, packed }: Each): number => {
    if (!packed || kind === 'project') return 0;
    if (kind === 'recipe') return 5;
    if (NOT_HEIGHTS.test(file.name)) return 4;
    if (isPicture(kind)) return sides.world ? 2 : 3;
    return kind === 'xyz' && ANY_TEXT.test(file.name) ? 1 : 0;
  };
  const best = Math.min(...found.map(rankOf));
  return found.filter((each) => rankOf(each) === best);
}

function nothingIn(all: Found[], strays: InputFile[]): InputError {
  const inZip = all.length === 0 || all.some(({ packed }) => packed);
  if (strays.length > 0 && !inZip) {
    return new InputError(
      `${namesOf(strays)} can only describe a heightmap. Open it together with the file that holds the heights.`,
    );
  }
  const held = all.length > 0 ? `: there is only ${namesOf(all.map(({ file }) => file))}` : '';
  const subject = inZip ? 'The zip is not a project, and holds no heightmap' : 'None of the files is a heightmap';
  return new InputError(`${subject}${held}. ${READABLE}`);
}

function headOf(file: InputFile): Promise<Uint8Array> {
  return file.read(0, HEAD_BYTES);
}

function namesOf(files: InputFile[]): string {
  const names = files.slice(0, 4).map(({ name }) => baseNameOf(name));
  return names.join(', ') + (files.length > names.length ? ` and ${files.length - names.length} more` : '');
}
