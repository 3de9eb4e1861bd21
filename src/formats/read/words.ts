import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { strFromU8, strToU8 } from 'fflate';
import { InputError, quote } from '../../params/input-error.ts';
import { textOf } from '../text.ts';

const [LF, CR, SPACE, HASH, MINUS, POINT, COMMA, ZERO] = strToU8('\n\r #-.,0');
const MAX_WORD = 400;
/** So many digits and their power of ten are exact as doubles, so one division rounds correctly. */
const EXACT_DIGITS = 15;

/** Reads the words of a text format straight from its bytes, which may be more than a string can hold. */
export class Words {
  readonly bytes: Uint8Array;
  /** Just past the last word read. */
  at: number;
  private start = 0;

  constructor(file: Uint8Array) {
    const marked = getBOMEncoding(file);
    this.bytes = marked && marked !== 'utf-8' ? strToU8(textOf(file)) : file;
    this.at = marked === 'utf-8' ? 3 : 0;
  }

  /** Moves to the next word, past space and # comments. False at the end of the file. */
  next(): boolean {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && (bytes[at] <= SPACE || bytes[at] === HASH)) {
      at = bytes[at] === HASH ? this.endOfLine(at) : at + 1;
    }
    this.start = at;
    // In 1.#QNAN the hash starts no comment.
    while (at < bytes.length && bytes[at] > SPACE && (bytes[at] !== HASH || isDecimalMark(bytes[at - 1]))) at++;
    this.at = at;
    return at > this.start;
  }

  /** Has `next` give the same word again. */
  back(): void {
    this.at = this.start;
  }

  endOfLine(from: number): number {
    let at = from;
    while (at < this.bytes.length && this.bytes[at] !== LF && this.bytes[at] !== CR) at++;
    return at;
  }

  text(): string {
    return strFromU8(this.bytes.subarray(this.start, Math.min(this.at, this.start + MAX_WORD)), true);
  }

  /** The word as a number, if it is a short plain decimal such as -12.5. Otherwise NaN. */
  decimal(): number {
    const { bytes, start, at: end } = this;
    const negative = bytes[start] === MINUS;
    let digits = 0;
    let value = 0;
    let divisor = 0;
    for (let at = negative ? start + 1 : start; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9 && digits++ < EXACT_DIGITS) {
        value = value * 10 + digit;
        divisor *= 10;
      } else if (bytes[at] === POINT && divisor === 0) divisor = 1;
      else return Number.NaN;
    }
    return digits === 0 ? Number.NaN : (negative ? -value : value) / (divisor || 1);
  }

  /** An error that names the word and its line. */
  unexpected(expected: string): InputError {
    let line = 1;
    for (let at = 0; at < this.start; at++) {
      if (this.bytes[at] === LF || (this.bytes[at] === CR && this.bytes[at + 1] !== LF)) line++;
    }
    return new InputError(`Line ${line} has ${quote(this.text())} where ${expected} should be`);
  }
}

function isDecimalMark(byte: number): boolean {
  return byte === POINT || byte === COMMA;
}
