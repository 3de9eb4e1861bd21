// One definition per export option. Validation, the Export dialog's controls and the command's flags derive from it.
import { choice, flag, group, number, optional, optionalChoice, type Param, text, whole } from '../params/params.ts';
import { targetNames } from './targets.ts';

/** Formats are named by their file extensions. */
const GREY_FORMATS = ['png', 'pgm', 'r16', 'raw'] as const;
const HEIGHT_FORMATS = [...GREY_FORMATS, 'r32', 'exr', 'tif'] as const;
export const MESH_FORMATS = ['glb', 'stl'] as const;
export const TERRAIN_FORMATS = [...HEIGHT_FORMATS, ...MESH_FORMATS, 'geojson', 'csv'] as const;
export const PROJECT_FORMATS = [...TERRAIN_FORMATS, 'json', 'mgproject', 'zip'] as const;
/** The maps that are 8-bit pictures. Any other holds one number for each sample, and is written as heights are. */
export const MAPS = ['colour', 'normal', 'splat', 'water', 'drainage', 'hillshade'] as const;
/** Those that every terrain has. */
export const MEASURES = ['slope', 'curvature', 'occlusion', 'water-level', 'water-depth'] as const;
const NORMALS = ['opengl', 'directx'] as const;

export const DEFAULT_BITS = 16;
export const DEFAULT_PRINT_WIDTH = 100;

export type HeightFormat = (typeof HEIGHT_FORMATS)[number];
export type ExportFormat = (typeof TERRAIN_FORMATS)[number];
export type ProjectFormat = (typeof PROJECT_FORMATS)[number];
export type MapName = (typeof MAPS)[number];
export type MeasureName = (typeof MEASURES)[number];
export type Normals = (typeof NORMALS)[number];

export function isPictureMap(name: unknown): name is MapName {
  return MAPS.some((map) => map === name);
}

export function isHeightFormat(format: ProjectFormat): format is HeightFormat {
  return HEIGHT_FORMATS.some((known) => known === format);
}

export function isFloat(format: ProjectFormat): boolean {
  return format === 'r32' || format === 'exr' || format === 'tif';
}

export interface ExportParam {
  param: Param;
  /** The formats that take it. */
  formats: readonly ProjectFormat[];
  /** The pictures that take it. */
  maps?: readonly MapName[];
  /** What its absence means, where that is no fixed value. */
  otherwise?: string;
  /** What the command's help calls its value. A flag has none. */
  argument?: string;
  /** Its control in the dialog. Without one, the dialog's list of formats decides it. */
  label?: string;
  /** The dialog's words for its choices or its members. */
  labels?: Record<string, string>;
}

const anyHeight = (initial: number, help: string): Param =>
  number({ min: -Infinity, max: Infinity, default: initial, unit: 'm', help });

const definitions = {
  bits: {
    param: whole({
      min: 8,
      max: 16,
      among: [8, 16],
      default: DEFAULT_BITS,
      help: 'Bits per sample of a PNG, PGM or RAW; a map from 0 to 1 has 8 unless it is given.',
    }),
    formats: [...GREY_FORMATS, 'zip'],
    argument: '8|16',
  },
  range: {
    param: group(
      { min: anyHeight(0, 'The value of the lowest level.'), max: anyHeight(255, 'The value of the highest level.') },
      "Metres, or a map's own unit, at black and at white.",
    ),
    formats: [...GREY_FORMATS, 'zip'],
    otherwise: 'the lowest and highest point',
    argument: 'MIN:MAX',
    label: 'Height range',
    labels: { min: 'Black', max: 'White' },
  },
  target: {
    param: optionalChoice(targetNames, 'A .zip with files and settings for this engine.'),
    formats: ['zip'],
    argument: 'engine',
  },
  spacing: {
    param: optional(
      number({
        min: 0.001,
        max: 100_000,
        unit: 'm',
        help: 'For Unreal: the distance between samples, in place of a size.',
      }),
    ),
    formats: ['zip'],
    otherwise: 'from the size',
    argument: 'metres',
    label: 'Spacing',
  },
  map: {
    param: text(
      undefined,
      `This in place of the heights: ${[...MAPS, ...MEASURES].join(', ')}, or the name of a material, layer, field or kind of scatter.`,
    ),
    formats: HEIGHT_FORMATS,
    maps: MAPS,
    argument: 'name',
  },
  normals: {
    param: choice(NORMALS, 'Green up or down in a normal map.'),
    formats: [],
    maps: ['normal'],
    argument: 'convention',
    label: 'Convention',
    labels: { opengl: 'OpenGL (green up)', directx: 'DirectX (green down)' },
  },
  maxError: {
    param: optional(number({ min: 0, max: Infinity, unit: 'm', help: 'How far a mesh may miss a sample.' })),
    formats: MESH_FORMATS,
    otherwise: 'a thousandth of the relief',
    argument: 'metres',
    label: 'Largest error',
  },
  printWidth: {
    param: number({
      min: 1,
      max: 10_000,
      default: DEFAULT_PRINT_WIDTH,
      unit: 'mm',
      help: "An STL's width from west to east.",
    }),
    formats: ['stl'],
    argument: 'mm',
    label: 'Print width',
  },
  tiles: {
    param: optional(whole({ min: 1, max: 64, help: 'Cut the map into this many tiles a side.' })),
    formats: HEIGHT_FORMATS,
    maps: MAPS,
    otherwise: 'one file',
    argument: 'N',
    label: 'Tiles a side',
  },
  flip: {
    param: flag(false, 'Write the south row first.'),
    formats: HEIGHT_FORMATS.filter((format) => format !== 'tif'),
    maps: MAPS,
    label: 'South row first',
  },
} satisfies Record<string, ExportParam>;

export type OptionName = keyof typeof definitions;

/** Every option but `format`, and the `size` and `seed` that stand in for the recipe's. */
export const exportParams: Record<OptionName, ExportParam> = definitions;
export const optionNames = Object.keys(definitions) as OptionName[];
