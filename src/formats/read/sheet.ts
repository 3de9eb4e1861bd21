// One file of a mosaic, whatever its format: rows of metres, counted from the north-west, with NaN for a void.
import type { Size } from '../../terrain/heightfield.ts';
import { withoutColour } from './colour.ts';
import { metresInRow } from './heights.ts';
import { labelled } from './input-file.ts';
import type { ReadOptions } from './options.ts';
import type { RasterHeader, StoredRaster, Swath } from './raster.ts';

/** Each row is valid until the next is asked for. */
export type Rows = AsyncGenerator<Float32Array, void>;

export interface Sheet extends RasterHeader {
  label?: string;
  /** The full size, and then that of each overview. */
  levels: Size[];
  /** The swath's rows ascend. What is noticed on the way goes into `notices`. */
  rows(swath: Swath, level: number, notices: Set<string>): Rows;
}

const TRANSPARENT = 'The image has transparent pixels, which were read by their colour.';

/** With `reread`, the samples are not kept, but read again whenever they are needed. */
export function sheetOf(
  raster: StoredRaster,
  options: ReadOptions,
  label?: string,
  reread?: () => Promise<StoredRaster>,
): Sheet {
  const { samples: _, masked: __, transparent: ___, stream, ...header } = raster;
  const kept = reread ? undefined : raster;
  // An overview has blended an undeclared void with its neighbours.
  const overviews = options.noData === undefined ? (stream?.overviews ?? []) : [];
  const levels = [{ width: header.width, height: header.height }, ...overviews];

  async function* rows({ left, width, rows }: Swath, level: number, notices: Set<string>): Rows {
    const size = levels[level];
    const stored = {
      left: header.eastFirst ? size.width - left - width : left,
      width,
      rows: !options.flip === !header.southFirst ? rows : rows.map((y) => size.height - 1 - y),
    };
    const metres = new Float32Array(width);
    const convert = (from: StoredRaster, start: number): Float32Array => {
      if (!from.unit && from.transparent?.subarray(start, start + width).includes(1)) notices.add(TRANSPARENT);
      metresInRow(from, options, start, metres);
      return header.eastFirst ? metres.reverse() : metres;
    };
    if (stream) {
      const source = stream.rows(stored, level);
      for (const _ of stored.rows) {
        yield await labelled(label, async () =>
          convert(withoutColour((await source.next()).value as StoredRaster, options.encoding), 0),
        );
      }
    } else {
      const whole = kept ?? ((await reread?.()) as StoredRaster);
      for (const y of stored.rows) yield convert(whole, y * size.width + stored.left);
    }
  }
  return { ...header, label, levels, rows };
}

export async function nextOf(rows: Rows): Promise<Float32Array> {
  return (await rows.next()).value as Float32Array;
}
