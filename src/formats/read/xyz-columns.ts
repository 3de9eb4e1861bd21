// What the columns of a table mean, from its header or else from its first rows.
import { InputError, quote } from '../../params/input-error.ts';
import { numberIn } from './numbers.ts';
import type { Table } from './table.ts';
import { lengthNamed } from './tiff-units.ts';

export interface Columns {
  /** The line of the first row of data. */
  firstLine: number;
  header: string[];
  count: number;
  /** The columns of x, y and the height. Absent where each line is a row of the map. */
  points?: number[];
  /** How many columns come before the heights of such a row. */
  labels: number;
  /** Metres in the unit that the header gives the heights. */
  scale: number;
  notices: string[];
}

const NAMES = [
  /^(x|e|east(ing)?|lon(g|gitude)?|lng|rechts(wert)?|ost(wert)?|est|este)$/,
  /^(y|n|north(ing)?|lat(itude)?|hoch(wert)?|nord(wert)?|norte)$/,
  /^(z|h|ele(v|vation)?|height|alt(itude)?|h(ö|oe|o)he|hoogte|cota|value|dem|dtm|dsm)$/,
];
/** Points have at most a number, a place, a colour, an intensity and a normal. */
const MAX_POINT_COLUMNS = 11;

export function columnsOf(table: Table): Columns {
  const rows = table.probe(() => ({
    line: table.line,
    cells: table.cells(),
    count: table.width,
    isNumeric: table.isNumeric(),
  }));
  let first = rows.findIndex(({ isNumeric }) => isNumeric);
  // Data frames head their columns 0, 1, 2 and so on.
  const numbered = rows[first].cells.filter((cell, at) => cell || at > 0);
  if (numbered.every((cell, at) => cell === String(at)) && first + 1 < rows.length) first++;
  const above = rows.slice(0, first).map(({ cells }) => cells);
  const data = rows.slice(first);
  const header = above.findLast((cells) => namedIn(cells).filter((at) => at >= 0).length > 1) ?? above.at(-1) ?? [];
  const named = namedIn(header);
  const hasNames = named[0] >= 0 && named[1] >= 0;
  const count = Math.max(data[0].count, hasNames ? header.length : 0);
  const columns = { firstLine: data[0].line, header, count, labels: 0, scale: 1, notices: [] };

  const isCounter = (at: number): boolean =>
    data.every(({ cells }, row) => Number(cells[at]) === Number(data[0].cells[at]) + row);
  if (hasNames) {
    const others = header.map((_, at) => at).filter((at) => !named.includes(at) && header[at] && !isCounter(at));
    const z = named[2] >= 0 ? named[2] : (others.find((at) => at > Math.max(...named)) ?? others[0] ?? 2);
    if (z >= count || named.slice(0, 2).includes(z))
      throw new InputError('The table has no column for the heights, such as z');
    const notices =
      named[2] < 0 && others.length > 1 ? [`The heights were read from the column ${quote(header[z])}.`] : [];
    return { ...columns, points: [named[0], named[1], z], scale: lengthNamed(header[z] ?? '') ?? 1, notices };
  }
  if (data.every(({ cells }) => cells.length <= 3) || data[0].count <= 3) return { ...columns, points: [0, 1, 2] };

  const isGrid = (at: number): boolean => {
    const [xs, ys] = [at, at + 1].map((column) =>
      data.map(({ cells }) => numberIn(cells[column] ?? '', table.mark) ?? 0),
    );
    const pairs = new Set(xs.map((x, row) => `${x} ${ys[row]}`)).size;
    const lines = Math.min(new Set(xs).size, new Set(ys).size);
    return pairs > 0.9 * data.length && lines <= 0.75 * data.length && isEven(xs) && isEven(ys);
  };
  // Points may be numbered in a first column.
  const start = count <= MAX_POINT_COLUMNS ? (isCounter(0) ? [1, 0] : [0, 1]).find(isGrid) : undefined;
  if (start === undefined)
    return { ...columns, labels: Number(header[0] === '' && header.length === data[0].cells.length) };
  const notices = [`Columns ${start + 1}, ${start + 2} and ${start + 3} were read as x, y and the height.`];
  return { ...columns, points: [start, start + 1, start + 2], notices };
}

/** Whether most of the distinct values lie one step from the next. */
function isEven(values: number[]): boolean {
  const lines = Float64Array.from(new Set(values)).sort();
  const gaps = lines
    .subarray(1)
    .map((line, i) => line - lines[i])
    .sort();
  return gaps.length < 2 || gaps[gaps.length >> 1] < 1.4 * gaps[0];
}

/** The columns of x, y and z, or -1. A name may have more words, as in "POINT_X" and "Height (m)". */
function namedIn(header: string[]): number[] {
  const words = header.map((name) =>
    name
      .toLowerCase()
      .replace(/\bh he\b/, 'hohe')
      .split(/[^\p{L}]+/u),
  );
  return NAMES.map((pattern) => {
    const find = (isLong: boolean): number =>
      words.findIndex((each) =>
        each.some((word) => pattern.test(word) && (word.length > 1 || /[xyz]/.test(word)) === isLong),
      );
    return find(true) >= 0 ? find(true) : find(false);
  });
}
