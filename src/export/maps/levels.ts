// From heights or a measure to the samples of a file, with the words for their scale.

import type { ExportOptions } from '../../formats/export-options.ts';
import { DEFAULT_BITS, isFloat } from '../../formats/export-params.ts';
import { toGreyImage, whiteOf } from '../../formats/grey-image.ts';
import type { Picture } from '../../formats/write/raster.ts';
import { amountInWords, rangeInWords } from '../../formats/write/words.ts';
import { log } from '../../terrain/exact-math.ts';
import { type Range, rangeOf, type Size } from '../../terrain/heightfield.ts';
import type { Measure } from './measures.ts';

export function levelsOfHeights(size: Size, heights: Float32Array, options: ExportOptions): Picture {
  const picture = levelsOf(
    size,
    { values: heights, subject: 'the terrain', unit: 'm', range: rangeOf(heights) },
    options,
  );
  const { range } = picture;
  const step = range && options.bits === 8 ? (range.max - range.min) / whiteOf(8) : 0;
  if (step > 1) {
    picture.warnings.push(
      `At 8 bits one grey level is ${step.toFixed(2)} m, so slopes will show terraces. 16 bits avoids it.`,
    );
  }
  return picture;
}

export function levelsOfMeasure(size: Size, measure: Measure, options: ExportOptions): Picture {
  const bits = options.bits ?? (measure.unit || options.format === 'r16' ? DEFAULT_BITS : 8);
  const picture = levelsOf(size, { ...measure, subject: 'the map' }, { ...options, bits });
  const isEmpty = measure.values.every((value) => value === 0);
  return {
    ...picture,
    scale: `${measure.subject}, ${picture.scale}`,
    warnings: isEmpty ? [...picture.warnings, 'The map is 0 everywhere.'] : picture.warnings,
  };
}

function levelsOf({ width, height }: Size, measure: Measure, options: ExportOptions): Picture {
  const { values, subject, unit = '' } = measure;
  const { format, bits = DEFAULT_BITS } = options;
  if (isFloat(format)) {
    const scale = `32-bit floats from ${rangeInWords(rangeOf(values), unit)}`;
    return { width, height, channels: 1, samples: values, scale, warnings: [] };
  }
  const range = options.range || measure.range;
  const scale = `${bits} bits, black ${amountInWords(range.min, unit)}, white ${amountInWords(range.max, unit)}`;
  const grey = (heights: Float32Array, between: Range) => toGreyImage({ width, height, heights }, bits, between);
  if (measure.isLogarithmic && !options.range) {
    const logarithms = values.map((value) => (value > range.min ? log(value / range.min) : 0));
    const image = grey(logarithms, { min: 0, max: log(range.max / range.min) });
    return { ...image, scale: `${scale}, logarithmic`, warnings: [] };
  }
  const own = measure.clips && !options.range ? range : rangeOf(values);
  // Within half a level, clamping loses no more than rounding does.
  const slack = (range.max - range.min) / whiteOf(bits) / 2;
  const warnings =
    own.min < range.min - slack || own.max > range.max + slack
      ? [`The range ${rangeInWords(range, unit)} clips ${subject}, which runs from ${rangeInWords(own, unit)}.`]
      : [];
  return { ...grey(values, range), scale, range, warnings };
}
