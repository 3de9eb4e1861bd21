import { InputError, quote } from '../params/input-error.ts';
import { flag, group, level, number, optional, optionalChoice, text, whole } from '../params/params.ts';
import { MAX_SIZE } from '../terrain/heightfield.ts';
import { defineLayer } from './define.ts';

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
};

export const importLayer = defineLayer({
  summary: 'Adds a heightmap from a file, stretched over the whole map.',
  params: {
    source: text('', 'Names the heightmap among those of the project.'),
    file: text('', 'The name of the file that it came from.'),
    scale: number({ min: -10_000, max: 10_000, default: 1, slider: [0, 8], help: "Multiplies the file's heights." }),
    offset: level(0, [-1000, 1000], 'Is then added to them.'),
    reading: group(readingParams, 'How the file was read. A record for the studio: changing it changes no height.'),
  },
  unseeded: true,
  fitsMap: () => true,
  apply(land, { source, file, scale, offset }, { sources = {}, filters }) {
    if (source === '' && file === '') return;
    if (source === '') {
      throw new InputError(
        `The recipe names ${quote(file)}, but a recipe reads no files. Open that heightmap itself, or a project that holds it.`,
      );
    }
    if (!Object.hasOwn(sources, source)) {
      throw new InputError(
        `The recipe imports ${quote(file || source)}, which only a project file carries. Open the project instead.`,
      );
    }
    const heights = filters.resample(sources[source].heights, sources[source], land);
    for (let i = 0; i < heights.length; i++) land.heights[i] += heights[i] * scale + offset;
  },
});
