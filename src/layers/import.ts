import { InputError, quote } from '../terrain/input-error.ts';
import { level, number, text } from '../terrain/params.ts';
import { resample } from '../terrain/resample.ts';
import { defineLayer } from './define.ts';

export const importLayer = defineLayer({
  summary: 'Adds a heightmap from a file, stretched over the whole map.',
  params: {
    source: text('', 'Names the heightmap among those of the project.'),
    file: text('', 'The name of the file that it came from.'),
    scale: number({ min: -10_000, max: 10_000, default: 1, slider: [0, 8], help: "Multiplies the file's heights." }),
    offset: level(0, [-1000, 1000], 'Is then added to them.'),
  },
  unseeded: true,
  apply(land, { source, file, scale, offset }, { sources = {} }) {
    if (source === '') return;
    if (!Object.hasOwn(sources, source)) {
      throw new InputError(
        `The recipe imports ${quote(file || source)}, which only a project file carries. Open the project instead.`,
      );
    }
    const heights = resample(sources[source].heights, sources[source], land);
    for (let i = 0; i < heights.length; i++) land.heights[i] += heights[i] * scale + offset;
  },
});
