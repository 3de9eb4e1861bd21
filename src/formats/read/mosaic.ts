// Reads a part of one file or of several, at its own size or a smaller one, a row at a time.
import { tidy } from '../../terrain/digits.ts';
import type { Size } from '../../terrain/heightfield.ts';
import type { Laid, Layout } from './layout.ts';
import type { Crop } from './options.ts';
import type { Swath } from './raster.ts';
import { reachOf, reduced, tapsAt } from './reduce.ts';
import { nextOf, type Rows } from './sheet.ts';

/** Past this many samples with no overview, rows are skipped, so long as this many remain for each of the result's. */
const MAX_SAMPLES_READ = 500_000_000;
const MIN_ROWS_AVERAGED = 4;
/** Metres by which files may differ where they overlap, without a word. */
const OVERLAP_TOLERANCE = 1;

/** What one file gives to the columns from `left` of the rows from `top`. */
interface Piece extends Size {
  left: number;
  top: number;
  rows: Rows;
}

/** Metres, with NaN for each void. The result's corner samples are those of the crop. */
export async function readMosaic(
  { sheets }: Layout,
  crop: Crop,
  size: Size,
  progress?: (done: number) => void,
): Promise<{ heights: Float32Array; notices: string[] }> {
  const notices = new Set<string>();
  const rows = rowsOf(sheets, crop, size, notices);
  const heights = new Float32Array(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    if (y % 16 === 0) progress?.(y / size.height);
    heights.set(await nextOf(rows), y * size.width);
  }
  return { heights, notices: [...notices] };
}

function rowsOf(all: Laid[], crop: Crop, size: Size, notices: Set<string>): Rows {
  const { x: left, y: top, width, height } = crop;
  const sheets = all.filter(
    ({ sheet, x, y }) => x < left + width && x + sheet.width > left && y < top + height && y + sheet.height > top,
  );
  const whole = (rows: number[]): Rows => {
    const pieces = sheets.flatMap((laid) => fullPiece(laid, { left, width, rows }, notices));
    return joined(pieces, { width, height: rows.length }, notices);
  };
  if (size.width === width && size.height === height) return whole(spread(top, height, height));

  const step = { x: (width - 1) / (size.width - 1), y: (height - 1) / (size.height - 1) };
  if (sheets.some((laid) => levelFor(laid, step) > 0)) {
    // The overviews of neighbours share no grid, so each is brought to the result's before they are joined.
    const [columns, rows] = [spread(left, width, size.width), spread(top, height, size.height)];
    const pieces = sheets.flatMap((laid) => reducedPiece(laid, columns, rows, step, notices));
    return joined(pieces, size);
  }
  // An odd stride takes odd and even rows in turn.
  const widest = Math.floor(Math.min(step.y / MIN_ROWS_AVERAGED, (2 * width * height) / MAX_SAMPLES_READ));
  const stride = width * height > MAX_SAMPLES_READ ? Math.max(1, (widest - 1) | 1) : 1;
  const count = Math.ceil((height - 1) / stride) + 1;
  return reduced(
    whole(spread(top, height, count).map(Math.round)),
    tapsAt(spread(0, width, size.width), step.x, width),
    tapsAt(spread(0, count, size.height), (count - 1) / (size.height - 1), count),
  );
}

/** `count` positions, evenly from the first to the last of `samples`. */
function spread(first: number, samples: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => first + (i * (samples - 1)) / Math.max(1, count - 1));
}

/** The smallest image that has a sample for each of the result's. */
function levelFor({ sheet }: Laid, step: { x: number; y: number }): number {
  // The sizes of overviews are rounded, and a result often has one sample more than a power of two.
  const SLACK = 1.02;
  return sheet.levels.findLastIndex(
    ({ width, height }, level) =>
      level === 0 || (sheet.width / width <= SLACK * step.x && sheet.height / height <= SLACK * step.y),
  );
}

function fullPiece({ sheet, x, y }: Laid, swath: Swath, notices: Set<string>): Piece[] {
  const first = Math.max(x, swath.left);
  const width = Math.min(x + sheet.width, swath.left + swath.width) - first;
  const down = within(swath.rows, y, sheet.height);
  if (down.first < 0) return [];
  const rows = sheet.rows({ left: first - x, width, rows: down.positions }, 0, notices);
  return [{ left: first - swath.left, top: down.first, width, height: down.positions.length, rows }];
}

function reducedPiece(
  laid: Laid,
  columns: number[],
  rows: number[],
  step: { x: number; y: number },
  notices: Set<string>,
): Piece[] {
  const { sheet } = laid;
  const [xs, ys] = [within(columns, laid.x, sheet.width), within(rows, laid.y, sheet.height)];
  if (xs.first < 0 || ys.first < 0) return [];
  const level = levelFor(laid, step);
  const tapsIn = (positions: number[], each: number, full: number, count: number) =>
    tapsAt(
      positions.map((at) => ((at + 0.5) * count) / full - 0.5),
      (each * count) / full,
      count,
    );
  const across = tapsIn(xs.positions, step.x, sheet.width, sheet.levels[level].width);
  const down = tapsIn(ys.positions, step.y, sheet.height, sheet.levels[level].height);
  const [wide, tall] = [reachOf(across), reachOf(down)];
  const swath = { left: wide.first, width: wide.count, rows: spread(tall.first, tall.count, tall.count) };
  const source = reduced(sheet.rows(swath, level, notices), across, down);
  return [{ left: xs.first, top: ys.first, width: across.length, height: down.length, rows: source }];
}

/** The positions that fall in `count` cells from `start`, counted from there, and the index of the first. */
function within(positions: number[], start: number, count: number): { first: number; positions: number[] } {
  const inside = (at: number): boolean => at >= start - 0.5 && at < start + count - 0.5;
  return { first: positions.findIndex(inside), positions: positions.filter(inside).map((at) => at - start) };
}

/** Where pieces overlap it takes the mean of those that have a height, which favours no file. */
async function* joined(pieces: Piece[], { width, height }: Size, notices?: Set<string>): Rows {
  if (pieces.length === 1 && pieces[0].width === width && pieces[0].height === height) return yield* pieces[0].rows;
  const [row, counts] = [new Float32Array(width), new Uint16Array(width)];
  let difference = 0;
  for (let y = 0; y < height; y++) {
    row.fill(Number.NaN);
    counts.fill(0);
    for (const piece of pieces) {
      if (y < piece.top || y >= piece.top + piece.height) continue;
      difference = Math.max(difference, blend(row, counts, await nextOf(piece.rows), piece.left));
      // Lets go of its samples.
      if (y === piece.top + piece.height - 1) await piece.rows.return();
    }
    if (y === height - 1 && difference > OVERLAP_TOLERANCE) {
      notices?.add(`Where the files overlap they differ by up to ${tidy(difference)} m. Their mean was taken.`);
    }
    yield row;
  }
}

/** Gives the largest difference from what was there. */
function blend(row: Float32Array, counts: Uint16Array, part: Float32Array, left: number): number {
  let largest = 0;
  for (let i = 0, x = left; i < part.length; i++, x++) {
    if (Number.isNaN(part[i])) continue;
    if (counts[x]++ === 0) row[x] = part[i];
    else {
      largest = Math.max(largest, Math.abs(part[i] - row[x]));
      row[x] += (part[i] - row[x]) / counts[x];
    }
  }
  return largest;
}
