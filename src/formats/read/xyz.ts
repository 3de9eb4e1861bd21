// Tables of heights: a point on each line, in any order, or a row of the map on each line.
import { InputError } from '../../params/input-error.ts';
import { type Axis, axisOf, scattered } from './lattice.ts';
import { checkSize, cutShort, METRES, type StoredRaster } from './raster.ts';
import { decimalMarkOf, Table } from './table.ts';
import { utf8Of } from './words.ts';
import { type Columns, columnsOf } from './xyz-columns.ts';

const NO_DATA = -9999;
const COMMAS = 'The commas in the numbers were read as decimal marks, though they could part the thousands.';
const LAST_MISSING = 'The last points of the grid are missing, so the file may be cut short (truncated).';
/** A grid with fewer of its points than this share is taken for a cloud whose coordinates were rounded. */
const LEAST_FILLED = 0.01;

type Samples = Pick<StoredRaster, 'format' | 'width' | 'height' | 'samples' | 'place' | 'notices'>;

interface Points {
  x: Float64Array;
  y: Float64Array;
  z: Float32Array;
  /** The last line has no line break and is shorter than the one before, as if it were cut. */
  endsAbruptly: boolean;
}

export function readXyz(file: Uint8Array): StoredRaster {
  const table = Table.of(utf8Of(file));
  if (!table) {
    throw new InputError('The file has no line of three numbers or more, such as the x, y and height of a point');
  }
  const mark = decimalMarkOf(table);
  table.mark = mark ?? ',';
  const columns = columnsOf(table);
  const grid = columns.points ? gridOf(pointsIn(table, columns, columns.points)) : rowsIn(table, columns);
  const notices = [...(mark ? [] : [COMMAS]), ...columns.notices, ...(grid.notices ?? [])];
  return {
    ...grid,
    channels: 1,
    unit: columns.scale === 1 ? METRES : { scale: columns.scale, offset: 0 },
    noData: NO_DATA,
    notices,
  };
}

function* dataRows(table: Table, { firstLine, header }: Columns): Generator<void> {
  for (table.rewind(); table.next(); ) {
    // Tables that were joined repeat their header.
    const isHeader = table.line < firstLine || (header[0] && table.count === header.length && isRepeat(table, header));
    if (!isHeader) yield;
  }
}

function isRepeat(table: Table, header: string[]): boolean {
  return table.startsWithLetter() && table.text(0) === header[0];
}

function pointsIn(table: Table, columns: Columns, [xAt, yAt, zAt]: number[]): Points {
  let [x, y, z] = [new Float64Array(1024), new Float64Array(1024), new Float32Array(1024)];
  let [count, endsAbruptly, lastLength] = [0, false, 0];
  for (const _ of dataRows(table, columns)) {
    if (table.isUnfinished && !table.hasCell(Math.max(xAt, yAt, zAt))) {
      throw cutShort('table', `it ends in the middle of line ${table.line}`);
    }
    if (count === x.length) [x, y, z] = [doubled(x), doubled(y), doubled(z)];
    x[count] = table.number(xAt, 'an x coordinate');
    y[count] = table.number(yAt, 'a y coordinate');
    if (!Number.isFinite(x[count])) throw table.unexpected(xAt, 'an x coordinate');
    if (!Number.isFinite(y[count])) throw table.unexpected(yAt, 'a y coordinate');
    if (!table.hasCell(zAt)) throw table.unexpected(zAt, 'a height');
    if (table.count > columns.count) throw table.unexpected(columns.count, 'the end of the line');
    z[count++] = table.number(zAt, 'a height');
    endsAbruptly = table.isUnfinished && table.lengthOf(zAt) < lastLength;
    lastLength = table.lengthOf(zAt);
  }
  return { x: x.subarray(0, count), y: y.subarray(0, count), z: z.subarray(0, count), endsAbruptly };
}

function doubled<Values extends Float32Array | Float64Array>(values: Values): Values {
  const more = new (values.constructor as new (length: number) => Values)(2 * values.length);
  more.set(values);
  return more;
}

function gridOf({ x, y, z, endsAbruptly }: Points): Samples {
  const [across, up] = [axisOf(x, 'x'), axisOf(y, 'y')];
  const [width, height] = [across.count, up.count];
  if (z.length < LEAST_FILLED * width * height) throw scattered();
  checkSize(width, height);
  const samples = new Float32Array(width * height).fill(Number.NaN);
  const indexOn = ({ first, step }: Axis, value: number): number => Math.round((value - first) / step);
  const cellOf = (i: number): number => (height - 1 - indexOn(up, y[i])) * width + indexOn(across, x[i]);
  const isGiven = new Uint8Array(samples.length);
  for (let i = 0; i < z.length; i++) {
    const cell = cellOf(i);
    const [known, isVoid] = [samples[cell], Number.isNaN(z[i]) || z[i] === NO_DATA];
    isGiven[cell] = 1;
    if (isVoid || known === z[i]) continue;
    if (!Number.isNaN(known)) {
      const heights = [known, z[i]].map((value) => Number(value.toPrecision(7))).join(' and ');
      throw new InputError(`The point at ${x[i]}, ${y[i]} has two heights, ${heights}. A grid has one for each.`);
    }
    samples[cell] = z[i];
  }
  if (areApart(isGiven, width)) throw scattered();
  const isCut = lacksOnlyItsEnd(z.length, isGiven, cellOf, width);
  if (isCut && endsAbruptly)
    throw cutShort('table', 'its last line is incomplete, and the points after it are missing');
  const cell = { x: across.step, y: up.step };
  const place = { west: across.first - cell.x / 2, north: up.first + (height - 0.5) * cell.y, cell };
  return { format: 'XYZ grid', width, height, samples, place, notices: isCut ? [LAST_MISSING] : [] };
}

/** Whether most points have no neighbour. Any coordinates lie on a grid that is fine enough. */
function areApart(isGiven: Uint8Array, width: number): boolean {
  let balance = 0;
  for (let i = 0; i < isGiven.length; i++) {
    if (isGiven[i]) balance += isGiven[i - 1] || isGiven[i + 1] || isGiven[i - width] || isGiven[i + width] ? 1 : -1;
  }
  return balance < 0;
}

/** Whether the only missing points are those that would follow the last, in its row or column. */
function lacksOnlyItsEnd(
  count: number,
  isGiven: Uint8Array,
  cellOf: (point: number) => number,
  width: number,
): boolean {
  const [missing, step] = [isGiven.length - count, cellOf(1) - cellOf(0)];
  if (missing <= 0 || ![1, width].includes(Math.abs(step))) return false;
  for (let k = 1; k <= missing; k++) if (isGiven[cellOf(count - 1) + k * step] !== 0) return false;
  return true;
}

function rowsIn(table: Table, columns: Columns): Samples {
  const { labels } = columns;
  let count = 0;
  for (const _ of dataRows(table, columns)) count = Math.max(count, table.count);
  const width = count - labels;
  const rows: Float32Array[] = [];
  for (const _ of dataRows(table, columns)) {
    checkSize(width, Math.max(2, rows.length + 1));
    if (!table.hasCell(count - 1)) {
      // A line of text is named for what it says.
      if (!table.isUnfinished) table.number(labels, 'a height');
      const detail = `${table.count - labels} heights, and the longest row has ${width}`;
      if (table.isUnfinished) throw cutShort('table', `its last row has ${detail}`);
      throw new InputError(`Line ${table.line} has ${detail}`);
    }
    rows.push(new Float32Array(width).map((_, x) => table.number(labels + x, 'a height')));
  }
  checkSize(width, rows.length);
  const samples = new Float32Array(width * rows.length);
  for (const [y, row] of rows.entries()) samples.set(row, y * width);
  return { format: 'Table of heights', width, height: rows.length, samples };
}
