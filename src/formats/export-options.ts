// What can be asked of an export. It imports no encoder, so that a dialog can check its fields cheaply.
import type { Size } from '../recipe/schema.ts';
import { clamp } from '../terrain/exact-math.ts';
import { type Grid, MAX_SIZE, type Range } from '../terrain/heightfield.ts';
import { InputError, quote } from '../terrain/input-error.ts';
import { type Target, targetNames } from './engines/targets.ts';
import type { Bits } from './grey-image.ts';

/** Formats are named by their file extensions. */
const HEIGHT_FORMATS = ['png', 'pgm', 'r16', 'raw', 'r32', 'exr'] as const;
const MESH_FORMATS = ['glb', 'stl'] as const;
export const TERRAIN_FORMATS = [...HEIGHT_FORMATS, ...MESH_FORMATS] as const;
export const PROJECT_FORMATS = [...TERRAIN_FORMATS, 'json', 'mgproject', 'zip'] as const;
export const MAPS = ['colour', 'normal', 'splat', 'water', 'drainage', 'hillshade'] as const;
export const NORMALS = ['opengl', 'directx'] as const;

export const MAX_MESH_SIZE = 4097;
const MAX_TILES = 64;
/** Millimetres. */
export const PRINT_WIDTH = { min: 1, max: 10_000, default: 100 };

export type HeightFormat = (typeof HEIGHT_FORMATS)[number];
export type ExportFormat = (typeof TERRAIN_FORMATS)[number];
export type ProjectFormat = (typeof PROJECT_FORMATS)[number];
export type MapName = (typeof MAPS)[number];
export type Normals = (typeof NORMALS)[number];

export interface ExportOptions {
  format: ExportFormat;
  /** Bits per sample of a PNG, PGM or RAW heightmap. 16 by default. */
  bits?: Bits;
  /** The heights of black and white, in metres. By default the terrain's lowest and highest. */
  range?: Range;
  /** With `png`: this map in place of the heights. */
  map?: MapName;
  /** Whether a normal map's green points up the image (`opengl`, the default) or down it. */
  normals?: Normals;
  /** Writes the south row first. */
  flip?: boolean;
  /** Metres by which a mesh may miss a sample. By default a thousandth of the terrain's relief. */
  maxError?: number;
  /** Millimetres from west to east of an STL. 100 by default. */
  printWidth?: number;
}

export interface ProjectExportOptions extends Omit<ExportOptions, 'format'> {
  format: ProjectFormat;
  /** Samples along the longer side, or `[width, height]`. By default the recipe's. */
  size?: Size;
  /** By default the recipe's. */
  seed?: number;
  /** With `zip`: the engine to write for. */
  target?: Target;
  /** Cuts the map into this many tiles a side, each a file of `format`, and gives a zip of them. */
  tiles?: number;
}

export interface ExportedFile {
  bytes: Uint8Array;
  /** Without the dot. */
  extension: string;
  mediaType: string;
  /** The heights that the lowest and highest level stand for. Only where heights are stored as whole numbers. */
  range?: Range;
  /** What was written and how to read it: the grid, its spacing and the scale. */
  summary: string;
  /** What the file loses of the terrain, in sentences fit to show. */
  warnings: string[];
}

/** Hears the share of the work that is done, and what is being done now. */
export type Progress = (done: number, label: string) => void;

const OPTIONS = ['bits', 'range', 'map', 'normals', 'flip', 'maxError', 'printWidth', 'target', 'tiles'] as const;
export type OptionName = (typeof OPTIONS)[number];

const OPTIONS_OF: Record<ProjectFormat, OptionName[]> = {
  png: ['bits', 'range', 'map', 'flip', 'tiles'],
  pgm: ['bits', 'range', 'flip', 'tiles'],
  r16: ['bits', 'range', 'flip', 'tiles'],
  raw: ['bits', 'range', 'flip', 'tiles'],
  r32: ['flip', 'tiles'],
  exr: ['flip', 'tiles'],
  glb: ['maxError'],
  stl: ['maxError', 'printWidth'],
  json: [],
  mgproject: [],
  zip: ['target', 'bits', 'range'],
};

/** The options that mean something for a format or a map, besides `size` and `seed`. */
export function optionsFor({ format, map }: Pick<ProjectExportOptions, 'format' | 'map'>): OptionName[] {
  if (format !== 'png' || !map) return OPTIONS_OF[format];
  return map === 'normal' ? ['map', 'normals', 'flip', 'tiles'] : ['map', 'flip', 'tiles'];
}

/** Refuses bad values, and options that the format has no use for. `nameOf` spells an option as its user knows it. */
export function checkExportOptions(options: ProjectExportOptions, nameOf = (option: string): string => option): void {
  const { format, bits, range, map, normals, flip, maxError, printWidth, target, tiles } = options;
  const need = (option: OptionName | 'format', met: boolean, rule: string): void => {
    if (met || (option !== 'format' && options[option] === undefined)) return;
    throw new InputError(`${nameOf(option)} must be ${rule}, not ${quote(options[option])}`);
  };
  const oneOf = (option: OptionName | 'format', value: unknown, list: readonly unknown[]): void =>
    need(option, list.includes(value), `one of ${list.join(', ')}`);

  oneOf('format', format, PROJECT_FORMATS);
  oneOf('map', map, MAPS);
  oneOf('normals', normals, NORMALS);
  oneOf('target', target, targetNames);
  need('flip', typeof flip === 'boolean', 'true or false');
  const allowed = optionsFor(options);
  const useless = OPTIONS.find(
    (name) => options[name] !== undefined && options[name] !== false && !allowed.includes(name),
  );
  if (useless) {
    const subject = format === 'png' && map ? `the ${map} map` : `.${format} files`;
    throw new InputError(`${nameOf(useless)} does not apply to ${subject}. It is for ${usesOf(useless)}.`);
  }
  if (format === 'zip' && !target) throw new InputError(`A zip needs ${nameOf('target')}: ${targetNames.join(', ')}`);

  need('bits', bits === 8 || bits === 16, '8 or 16');
  need('bits', format !== 'r16' || bits === 16, '16 in a .r16 file (.raw can hold 8)');
  need('maxError', isWithin(maxError, 0, Number.MAX_VALUE), 'a number of metres, 0 or more');
  need(
    'printWidth',
    isWithin(printWidth, PRINT_WIDTH.min, PRINT_WIDTH.max),
    `from ${PRINT_WIDTH.min} to ${PRINT_WIDTH.max} mm`,
  );
  need('tiles', Number.isInteger(tiles) && isWithin(tiles, 1, MAX_TILES), `a whole number from 1 to ${MAX_TILES}`);
  if (range && !isUsableRange(range)) {
    throw new InputError(
      `${nameOf('range')} must have a min below its max, not ${quote(range.min)} and ${quote(range.max)}`,
    );
  }
}

/** Refuses a grid that is too fine for a mesh, or that does not divide into the tiles. */
export function checkExportGrid(
  { width, height }: Pick<Grid, 'width' | 'height'>,
  { format, tiles }: ProjectExportOptions,
): void {
  if (isMesh(format) && Math.max(width, height) > MAX_MESH_SIZE) {
    throw new InputError(
      `A mesh is made from ${MAX_MESH_SIZE} samples a side at most, not ${width} × ${height}. Choose a smaller size.`,
    );
  }
  if (tiles && ((width - 1) % tiles || (height - 1) % tiles)) {
    const [x, y] = [width, height].map((side) => nearestTiledSide(side, tiles));
    throw new InputError(
      `${width} × ${height} samples do not divide into ${tiles} × ${tiles} tiles that share their borders. The nearest size that does is ${x === y ? x : `${x}x${y}`}.`,
    );
  }
}

export function isMesh(format: ProjectFormat): format is (typeof MESH_FORMATS)[number] {
  return MESH_FORMATS.some((mesh) => mesh === format);
}

export function isUsableRange({ min, max }: Range): boolean {
  return Number.isFinite(min) && Number.isFinite(max) && Number.isFinite(max - min) && min < max;
}

function nearestTiledSide(side: number, tiles: number): number {
  return tiles * clamp(Math.round((side - 1) / tiles), 1, Math.floor((MAX_SIZE - 1) / tiles)) + 1;
}

function isWithin(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && value >= min && value <= max;
}

function usesOf(option: OptionName): string {
  if (option === 'normals') return 'the normal map';
  const formats = PROJECT_FORMATS.filter((format) => OPTIONS_OF[format].includes(option)).map((format) => `.${format}`);
  return `${option === 'bits' || option === 'range' ? 'heights in ' : ''}${formats.join(', ')}`;
}
