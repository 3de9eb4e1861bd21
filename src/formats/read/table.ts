// Rows of numbers in text, read straight from the bytes: a survey's table may be longer than a string can be.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, quote } from '../../params/input-error.ts';
import { type DecimalMark, numberIn, plainDecimal } from './numbers.ts';

const [TAB, LF, CR, END_OF_FILE, SPACE, QUOTE, HASH, SLASH, NINE] = [9, 10, 13, 26, 32, 34, 35, 47, 57];
/** In the order of their claim: a comma may also be a decimal mark, and a space may pad any of the others. */
const SEPARATORS = [...';\t|, '].map((character) => character.charCodeAt(0));
const MAX_CELL_BYTES = 200;
const PROBED_ROWS = 200;
const PROBED_CELLS = 50;
/** Longer than any row of the largest grid. */
const MAX_CELLS = 20_000;

/** A cursor over the rows of a table. Empty rows and comments are passed over. */
export class Table {
  readonly bytes: Uint8Array;
  readonly separator: number;
  mark: DecimalMark = '.';
  /** Counted from 1. */
  line = 0;
  /** How many cells the row has, less empty ones at its end. */
  count = 0;
  /** With those. */
  width = 0;
  private at = 0;
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  constructor(bytes: Uint8Array, separator: number) {
    this.bytes = bytes;
    this.separator = separator;
  }

  /** With the separator that parts the first rows into the most numbers, and the fewest other things. */
  static of(bytes: Uint8Array): Table | undefined {
    const tables = SEPARATORS.map((separator) => new Table(bytes, separator));
    const scores = tables.map((table) =>
      table.probe(() => (table.isNumeric() ? table.shareOfNumbers() : 0)).reduce((sum, share) => sum + share, 0),
    );
    const best = Math.max(...scores);
    return best > 0 ? tables[scores.indexOf(best)] : undefined;
  }

  /** What `look` gives for each of the first rows. It leaves the cursor at the start. */
  probe<T>(look: () => T): T[] {
    const results: T[] = [];
    for (this.rewind(); results.length < PROBED_ROWS && this.next(); ) results.push(look());
    this.rewind();
    return results;
  }

  rewind(): void {
    [this.at, this.line] = [0, 0];
  }

  next(): boolean {
    while (this.at < this.bytes.length && this.bytes[this.at] !== END_OF_FILE) {
      this.split();
      const first = this.bytes[this.starts[0]];
      if (this.count > 0 && ((first !== HASH && first !== SLASH) || this.isNumeric())) return true;
    }
    return false;
  }

  /** The row is the file's last, and no line break ends it. */
  get isUnfinished(): boolean {
    return this.at > this.bytes.length;
  }

  /** At least three cells, of which most hold numbers. The third of a point may be empty. */
  isNumeric(): boolean {
    return (
      this.width >= 3 && this.count >= 2 && this.shareOfNumbers() >= 0.6 && !/^(#\s|\/\/)/.test(`${this.text(0)} `)
    );
  }

  /** Among the first cells that hold anything. A dash is a void in a row of data, but no sign of one. */
  private shareOfNumbers(): number {
    const cells = Array.from({ length: Math.min(this.count, PROBED_CELLS) }, (_, at) => this.text(at)).filter(Boolean);
    const numbers = cells.filter((cell) => cell !== '-' && (numberIn(cell, '.') ?? numberIn(cell, ',')) !== undefined);
    return cells.length > 0 ? numbers.length / cells.length : 1;
  }

  hasCell(column: number): boolean {
    return column < this.width;
  }

  lengthOf(column: number): number {
    return column < this.count ? this.ends[column] - this.starts[column] : 0;
  }

  startsWithLetter(): boolean {
    return this.bytes[this.starts[0]] > NINE;
  }

  cells(): string[] {
    return Array.from({ length: this.count }, (_, column) => this.text(column));
  }

  text(column: number): string {
    if (column >= this.count) return '';
    const start = this.starts[column];
    const text = legacyHookDecode(
      this.bytes.subarray(start, Math.min(this.ends[column], start + MAX_CELL_BYTES)),
      'utf-8',
    );
    // A byte that is not UTF-8 is, within a number, Windows' no-break space.
    return text.replaceAll('\uFFFD', ' ').trim();
  }

  /** NaN for an empty cell. */
  number(column: number, expected: string): number {
    if (column >= this.count) return Number.NaN;
    const plain = plainDecimal(this.bytes, this.starts[column], this.ends[column], this.mark.charCodeAt(0));
    if (!Number.isNaN(plain)) return plain;
    const text = this.text(column);
    const value = text === '' ? Number.NaN : numberIn(text, this.mark);
    if (value === undefined) throw this.unexpected(column, expected);
    return value;
  }

  unexpected(column: number, expected: string): InputError {
    const text = this.text(column);
    return new InputError(`Line ${this.line} has ${text ? quote(text) : 'nothing'} where ${expected} should be`);
  }

  private split(): void {
    const { bytes, separator, starts, ends } = this;
    const { length } = bytes;
    const byBlanks = separator === SPACE;
    const isPadding = (byte: number): boolean => byte === SPACE || (byte === TAB && separator !== TAB);
    let { at } = this;
    this.count = 0;
    for (let cell = 0; ; cell++) {
      while (isPadding(bytes[at])) at++;
      const isQuoted = bytes[at] === QUOTE;
      const start = isQuoted ? ++at : at;
      while (isQuoted && at < length && bytes[at] !== QUOTE && bytes[at] !== LF && bytes[at] !== CR) at++;
      let end = at;
      for (; at < length; at++) {
        const byte = bytes[at];
        if (byte === separator || byte === LF || byte === CR || (byBlanks && byte === TAB)) break;
        if (byte > SPACE && !(isQuoted && byte === QUOTE)) end = at + 1;
      }
      if (cell < MAX_CELLS) {
        starts[cell] = start;
        ends[cell] = end;
        if (end > start) this.count = cell + 1;
      }
      this.width = byBlanks ? this.count : cell + 1;
      if (at >= length || bytes[at] === LF || bytes[at] === CR) break;
      at++;
    }
    this.at = at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
    this.line++;
  }
}

/** The mark that the first rows show to be decimal. Nothing where each could as well part the thousands, as in 1,094. */
export function decimalMarkOf(table: Table): DecimalMark | undefined {
  const cells = table.probe(() => (table.isNumeric() ? table.cells().slice(0, PROBED_CELLS) : [])).flat();
  const votes = { '.': 0, ',': 0 };
  for (const cell of cells) {
    const [, whole, mark, fraction] = /^[+-]?(.*)([.,])(\d*)(e[+-]?\d+)?$/i.exec(cell) ?? [];
    if (!mark) continue;
    const other = mark === '.' ? ',' : '.';
    if (whole.includes(mark)) votes[other]++;
    else if (fraction.length !== 3 || !/^[1-9]\d{0,2}$/.test(whole)) votes[mark as DecimalMark]++;
  }
  if (votes['.'] + votes[','] > 0) return votes[','] > votes['.'] ? ',' : '.';
  return cells.some((cell) => cell.includes(',')) ? undefined : '.';
}
