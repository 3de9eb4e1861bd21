// The files of one import, kept open so that each picture and the import itself read only the samples that they need.
import { hillshade } from '../src/export/maps/maps.ts';
import { type Datasets, datasetsIn } from '../src/formats/read/datasets.ts';
import { type HeightmapSource, type ReadOptions, sourceOf } from '../src/formats/read/heightmap.ts';
import { fileOfBlob } from '../src/formats/read/input-file.ts';
import type { Crop } from '../src/formats/read/options.ts';
import { type Heightfield, rangeOf } from '../src/terrain/heightfield.ts';
import { report } from './reporter.ts';

/** What the files hold in all. */
export type Whole = Omit<HeightmapSource, 'read'>;

export interface GroundPicture extends Heightfield {
  whole: Whole;
  /** The part of the whole that it shows. */
  view: Crop;
  pixels: Uint8ClampedArray;
  hasScale: boolean;
  notices: string[];
}

const PICTURE_SIZE = 800;
/** The colours of the lowest and the highest ground, so that a valley is not taken for a ridge. */
const [LOW, HIGH] = [
  [150, 190, 150],
  [285, 262, 228],
];

let last: { key: string; source: Promise<HeightmapSource> } | undefined;

/** A worker serves one set of files, which it opens again only for options that change their samples. */
export function sourceFor(find: () => Promise<Datasets>, options: ReadOptions): Promise<HeightmapSource> {
  const { crop: _, maxSize: __, despike: ___, deterrace: ____, ...opening } = options;
  const key = JSON.stringify(opening);
  if (last?.key !== key) last = { key, source: find().then((found) => sourceOf(found, opening)) };
  return last.source;
}

/** Without a `view`, or with one that these files do not hold, it shows the whole. */
export async function pictureOf(files: File[], options: ReadOptions, view?: Crop): Promise<GroundPicture> {
  const { read, ...whole } = await sourceFor(() => datasetsIn(files.map(fileOfBlob), options), options);
  const fits = view && view.x + view.width <= whole.width && view.y + view.height <= whole.height;
  const crop = fits ? view : { x: 0, y: 0, width: whole.width, height: whole.height };
  // Spikes and terraces are matters of single samples, which a reduced picture does not have.
  const repairs = Math.max(crop.width, crop.height) <= PICTURE_SIZE && options;
  const { field, hasScale, voids, notices } = await read({ ...repairs, crop, maxSize: PICTURE_SIZE }, (done) =>
    report(done, 'Drawing the ground'),
  );
  const share = Number(((100 * voids) / field.heights.length).toPrecision(2));
  const ofVoids = `About ${share}% of the picture is voids, which are filled from the ground round them.`;
  return {
    ...field,
    whole,
    view: crop,
    pixels: shaded(field),
    hasScale,
    notices: notices.map((notice) => (notice.startsWith(`Filled ${voids} `) ? ofVoids : notice)),
  };
}

function shaded(field: Heightfield): Uint8ClampedArray {
  const { min, max } = rangeOf(field.heights);
  // Lowland would be an even grey at its true slopes.
  const spacing = Math.min(field.spacing, (20 * (max - min)) / field.width || field.spacing);
  const light = hillshade({ ...field, spacing });
  const pixels = new Uint8ClampedArray(4 * light.length).fill(255);
  for (let i = 0; i < light.length; i++) {
    const up = (field.heights[i] - min) / (max - min || 1);
    for (let c = 0; c < 3; c++) pixels[4 * i + c] = (LOW[c] + (HIGH[c] - LOW[c]) * up) * (0.12 + light[i] / 255);
  }
  return pixels;
}
