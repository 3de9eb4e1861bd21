import { addStamp } from '../landforms/stamp.ts';
import { InputError, quote } from '../params/input-error.ts';
import { across, flag, group, level, number, optional, optionalChoice, text, whole } from '../params/params.ts';
import { extentOf, MAX_SIZE } from '../terrain/heightfield.ts';
import { defineLayer } from './define.ts';
import { centre, centreOn, turn } from './placing.ts';

const samples = (min: number, help: string) => whole({ min, max: 100_000_000, default: min, help });
const cropParams = {
  x: samples(0, 'Its first column, from the west.'),
  y: samples(0, 'Its first row, from the north.'),
  width: samples(2, 'How many columns it has.'),
  height: samples(2, 'How many rows it has.'),
};

const readingParams = {
  encoding: optionalChoice(['terrarium', 'terrain-rgb', 'luminance'], 'How its colours hold heights.'),
  columns: optional(whole({ min: 2, max: MAX_SIZE, help: 'The width of a file with no header.' })),
  rows: optional(whole({ min: 2, max: MAX_SIZE, help: 'Its height.' })),
  sample: optionalChoice(['uint8', 'uint16', 'int16', 'float32'], 'The type of its samples.'),
  byteOrder: optionalChoice(['little', 'big'], 'The order of their bytes.'),
  flip: flag(false, 'The first row is the southern one.'),
  black: optional(level(undefined, [-1000, 1000], 'The height of black.')),
  white: optional(level(undefined, [0, 4000], 'The height of white.')),
  spacing: optional(number({ min: 0, max: 100_000_000, unit: 'm', help: 'The distance between samples.' })),
  noData: optional(number({ min: -1e39, max: 1e39, help: 'Samples that store this number are voids.' })),
  despike: flag(false, 'Removes spikes and pits of up to three samples across.'),
  deterrace: flag(false, 'Smooths the terraces of 8-bit or whole-metre heights.'),
  crop: group(cropParams, "The part that is read, in the file's samples."),
  maxSize: optional(whole({ min: 2, max: MAX_SIZE, help: 'More samples a side than this are reduced to it.' })),
};

export const MAX_SYSTEM_LENGTH = 8000;

const coordinate = (help: string) => number({ min: -Infinity, max: Infinity, default: 0, help });
const georeferenceParams = {
  west: coordinate('The x of its first column, in the units of its coordinate system.'),
  east: coordinate('The x of its last column.'),
  north: coordinate('The y of its first row.'),
  south: coordinate('The y of its last row.'),
  system: { ...text('', "Its coordinate system, as GeoTIFF's keys in JSON."), maxLength: MAX_SYSTEM_LENGTH },
};

export const importLayer = defineLayer({
  summary: 'Adds a heightmap from a file, stretched over the whole map or stamped on a part of it.',
  params: {
    source: text('', 'Names the heightmap among those of the project.'),
    file: text('', 'The file that it came from. The command line reads it, relative to the recipe.'),
    scale: number({ min: -10_000, max: 10_000, default: 1, slider: [0, 8], help: "Multiplies the file's heights." }),
    offset: level(0, [-1000, 1000], 'Is then added to them.'),
    ...centre,
    size: optional({
      ...across(0, [50, 4000], 'Its width from west to east; it keeps its shape. As large as the map, unless given.'),
      default: undefined,
      handle: 'width',
    }),
    turn: optional({ ...turn, default: undefined }),
    feather: optional({
      ...across(0, [0, 1000], 'It fades out over this distance within its edge.'),
      default: undefined,
    }),
    reading: group(readingParams, 'How the file is read. Changing it changes no height that a project holds.'),
    georeference: group(georeferenceParams, 'Where it lies on the Earth, which an exported GeoTIFF keeps.'),
  },
  unseeded: true,
  fitsMap: ({ size }) => size === undefined,
  apply(land, params, { sources = {}, filters, mark }) {
    const { source, file, scale, offset, size, turn = 0, feather = 0 } = params;
    if (source === '' && file === '') return;
    if (source === '') {
      throw new InputError(
        `The recipe names ${quote(file)}, but a recipe reads no files, except as a JSON file on the command line. Open that heightmap itself, or a project that holds it.`,
      );
    }
    if (!Object.hasOwn(sources, source)) {
      throw new InputError(
        `The recipe imports ${quote(file || source)}, which only a project file carries. Open the project instead.`,
      );
    }
    const field = sources[source];
    if ((params.x ?? params.y ?? size) === undefined && turn === 0 && feather === 0) {
      // At the largest size a copy would take 270 MB.
      const fits = field.width === land.width && field.height === land.height;
      const heights = fits ? field.heights : filters.resample(field.heights, field, land);
      for (let i = 0; i < heights.length; i++) land.heights[i] += heights[i] * scale + offset;
      return;
    }
    const extent = extentOf(land);
    const [across, down] = size ? [size, (size * (field.height - 1)) / (field.width - 1)] : [extent.x, extent.y];
    const footprint = mark && new Float32Array(land.heights.length);
    addStamp(
      land,
      field,
      { ...centreOn(land, params), across, down, turn, feather, scale, offset },
      filters,
      footprint,
    );
    if (footprint) mark(footprint);
  },
});
