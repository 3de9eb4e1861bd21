import { InputError, quote } from '../../params/input-error.ts';
import { text } from '../../params/params.ts';
import { rangeOf } from '../../terrain/heightfield.ts';
import { defineMask } from './define.ts';
import { stretched } from './stretch.ts';

/** How its file is read. */
export const AS_GREYS = { encoding: 'luminance', range: { min: 0, max: 1 } } as const;

export const image = defineMask({
  summary: 'Chooses by a picture that is stretched over the map: nothing where it is black, and all where it is white.',
  params: {
    source: text('', 'Names the picture among the heightmaps of the project. With none it chooses nothing.'),
    file: text('', 'The name of the file that it came from.'),
  },
  follows: 'map',
  weights(land, { source, file }, { sources = {} }) {
    if (source === '' && file === '') return new Float32Array(land.heights.length);
    if (!Object.hasOwn(sources, source)) {
      throw new InputError(
        `A mask uses the picture ${quote(file || source)}, which only a project file carries. Open the project instead.`,
      );
    }
    return stretched(greysOf(sources[source].heights), sources[source], land);
  },
});

/** Values from 0 to 1 are greys already. Any others run from black at the lowest to white at the highest. */
function greysOf(values: Float32Array): Float32Array {
  const { min, max } = rangeOf(values);
  if ((min >= 0 && max <= 1) || min === max) return values;
  return values.map((value) => (value - min) / (max - min));
}
