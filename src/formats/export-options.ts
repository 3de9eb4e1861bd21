// What can be asked of an export. It imports no encoder, so that a dialog can check its fields cheaply.

import { InputError, quote } from '../params/input-error.ts';
import { parseParams, unknownOptions } from '../params/parse.ts';
import type { Size } from '../recipe/schema.ts';
import type { Range } from '../terrain/heightfield.ts';
import {
  type ExportFormat,
  exportParams,
  isPictureMap,
  type MapName,
  MESH_FORMATS,
  type MeasureName,
  type Normals,
  type OptionName,
  optionNames,
  PROJECT_FORMATS,
  type ProjectFormat,
} from './export-params.ts';
import type { Bits } from './grey-image.ts';
import { type Target, targetNames } from './targets.ts';

/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, spelled so that TypeScript before 5.7 reads it too. */
export type Bytes = ReturnType<Uint8Array['slice']>;

export interface ExportOptions {
  format: ExportFormat;
  /** Bits per sample of a PNG, PGM or RAW heightmap or grey map. 16 by default, and 8 for a map from 0 to 1. */
  bits?: Bits;
  /** The heights of black and white, in metres. By default the terrain's lowest and highest. A map's are in its unit. */
  range?: Range;
  /**
   * This map in place of the heights: a standard one, or else the material, named layer, field or kind of scatter of that
   * name, in that order. `material:rock`, `layer:…`, `field:…` and `scatter:…` say which.
   */
  map?: MapName | MeasureName | (string & {});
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
  /** With the `unreal` target: metres between samples, in place of `size`. The map is padded to whole components. */
  spacing?: number;
  /** Cuts the map into this many tiles a side, each a file of `format`, and gives a zip of them. */
  tiles?: number;
}

export interface ExportedFile {
  bytes: Bytes;
  /** Without the dot. */
  extension: string;
  mediaType: string;
  /** The heights that the lowest and highest level stand for. Only where they, or a map's values, are stored as evenly spaced whole numbers. */
  range?: Range;
  /** What was written and how to read it: the grid, its spacing and the scale. */
  summary: string;
  /** What the file loses of the terrain, and the options that were ignored, in sentences fit to show. */
  warnings: string[];
}

/** Hears the share of the work that is done, and what is being done now. */
export type Progress = (done: number, label: string) => void;

/** The options that mean something for a format or a map, besides `size` and `seed`. */
export function optionsFor({ format, map }: Pick<ProjectExportOptions, 'format' | 'map'>): OptionName[] {
  return optionNames.filter((name) => {
    const { formats, maps = [] } = exportParams[name];
    if (!isPictureMap(map)) return formats.includes(format);
    return format === 'png' ? maps.includes(map) : name !== 'map' && formats.includes(format);
  });
}

export function checkFormat(format: unknown, formats: readonly unknown[]): void {
  if (!formats.includes(format))
    throw new InputError(`format must be one of ${formats.join(', ')}, not ${quote(format)}`);
}

/** Refuses bad values, and options that the format has no use for. `nameOf` spells an option as its user knows it. */
export function checkExportOptions(options: ProjectExportOptions, nameOf = (option: string): string => option): void {
  checkFormat(options?.format, PROJECT_FORMATS);
  const { format, bits, map, target } = options;
  const given = optionNames.filter((name) => options[name] !== undefined);
  for (const name of given) checkValue(name, options[name], nameOf(name));

  const allowed = optionsFor(options);
  const useless = given.find((name) => options[name] !== false && !allowed.includes(name));
  if (useless) {
    const subject = format === 'png' && isPictureMap(map) ? `the ${map} map` : `.${format} files`;
    const uses = useless === 'map' && isPictureMap(map) ? `.png, as the ${map} map is a picture` : usesOf(useless);
    throw new InputError(`${nameOf(useless)} does not apply to ${subject}. It is for ${uses}.`);
  }
  if (format === 'zip' && !target) throw new InputError(`A zip needs ${nameOf('target')}: ${targetNames.join(', ')}`);
  if (format === 'r16' && bits === 8) {
    throw new InputError(`${nameOf('bits')} must be 16 in a .r16 file (.raw can hold 8), not 8`);
  }
}

/** Adds a warning for each option that is not `known`. */
export function withIgnored(file: ExportedFile, options: object, known: string[]): ExportedFile {
  return { ...file, warnings: [...unknownOptions(options, known), ...file.warnings] };
}

export function isMesh(format: ProjectFormat): format is (typeof MESH_FORMATS)[number] {
  return MESH_FORMATS.some((mesh) => mesh === format);
}

export function isUsableRange({ min, max }: Range): boolean {
  return Number.isFinite(min) && Number.isFinite(max) && Number.isFinite(max - min) && min < max;
}

function checkValue(option: OptionName, value: unknown, name: string): void {
  if (option === 'range') checkRange(value as Range, name);
  else if (option === 'map') checkMapName(value, name);
  else parseParams({ [name]: exportParams[option].param }, { [name]: value }, '');
}

/** Only the recipe can tell whether there is such a map. */
function checkMapName(map: unknown, name: string): void {
  if (typeof map !== 'string' || map === '') throw new InputError(`${name} must be a map's name, not ${quote(map)}`);
}

/** Any object with the two ends will do, and `null` or `false` stands for the terrain's own. */
function checkRange(range: Range | null | false, name: string): void {
  if (!range || isUsableRange(range)) return;
  throw new InputError(`${name} must have a min below its max, not ${quote(range.min)} and ${quote(range.max)}`);
}

function usesOf(option: OptionName): string {
  const { formats, maps } = exportParams[option];
  if (formats.length === 0) return `the ${maps?.join(' or ')} map`;
  const heightsOnly = formats.includes('png') && !maps;
  return `${heightsOnly ? 'heights and grey measures in ' : ''}${formats.map((format) => `.${format}`).join(', ')}`;
}
