import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { strFromU8, strToU8 } from 'fflate';
import { InputError, quote } from '../../params/input-error.ts';
import { textOf } from '../text.ts';
import { plainDecimal } from './numbers.ts';

const [LF, CR, SPACE, HASH, POINT, COMMA] = strToU8('\n\r #.,');
const MAX_WORD = 400;

/** A text file's bytes in UTF-8, with no byte-order mark. */
export function utf8Of(file: Uint8Array): Uint8Array {
  const marked = getBOMEncoding(file);
  return marked === 'utf-8' ? file.subarray(3) : marked ? strToU8(textOf(file)) : file;
}

/** Reads the words of a text format straight from its bytes, which may be more than a string can hold. */
export class Words {
  readonly bytes: Uint8Array;
  /** Just past the last word read. */
  at = 0;
  private start = 0;

  constructor(file: Uint8Array) {
    this.bytes = utf8Of(file);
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
    return plainDecimal(this.bytes, this.start, this.at, POINT);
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
