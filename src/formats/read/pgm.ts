// PGM and its colour sibling PPM, as text (P2, P3) or as bytes (P5, P6).
import { InputError } from '../../params/input-error.ts';
import { checkSize, cutShort, type StoredRaster } from './raster.ts';
import { Words } from './words.ts';

const [LF, CR, HASH] = [10, 13, 35];

export function readPgm(file: Uint8Array): StoredRaster {
  const words = new Words(file);
  words.next();
  const magic = words.text();
  if (!/^P[2356]$/.test(magic)) throw words.unexpected("a PGM's P2 or P5");
  const [width, height, white] = ['width', 'height', 'maxval'].map((name) => {
    if (!words.next()) throw cutShort('PGM', `its header has no ${name}`);
    if (!/^\d+$/.test(words.text())) throw words.unexpected(`the ${name}`);
    return Number(words.text());
  });
  checkSize(width, height);
  if (white < 1 || white > 65535) throw new InputError(`A PGM's maxval must be from 1 to 65535, not ${white}`);
  const channels = /[36]/.test(magic) ? 3 : 1;
  const read = /[23]/.test(magic) ? textSamples : binarySamples;
  const samples = read(words, width * height * channels, white);
  return {
    format: `${channels === 1 ? 'PGM' : 'PPM'} (${magic}), maxval ${white}`,
    width,
    height,
    channels,
    samples,
    white,
  };
}

function textSamples(words: Words, count: number, white: number): Uint16Array {
  if (words.bytes.length - words.at < 2 * count) throw cutShort('PGM', `it has no room for ${count} samples`);
  const samples = new Uint16Array(count);
  for (let i = 0; i < count; i++) {
    if (!words.next()) throw cutShort('PGM', `it has ${i} of ${count} samples`);
    const level = words.decimal();
    if (!(Number.isInteger(level) && level >= 0 && level <= white)) {
      throw words.unexpected(`a whole number from 0 to the maxval of ${white}`);
    }
    samples[i] = level;
  }
  // A file may hold several images, of which the first counts.
  if (words.next() && !/^P\d$/.test(words.text())) throw words.unexpected(`the end of the header's ${count} samples`);
  return samples;
}

function binarySamples(words: Words, count: number, white: number): Uint16Array {
  const { bytes } = words;
  const length = white > 255 ? 2 * count : count;
  const start = endOfHeader(words, length);
  if (start + length > bytes.length) {
    throw cutShort('PGM', `it has ${Math.max(0, bytes.length - start)} of ${length} bytes of samples`);
  }
  const rest = bytes.subarray(start + length);
  if (rest.some((byte) => byte > 32) && !/^\s*P\d/.test(String.fromCharCode(...rest.subarray(0, 8)))) {
    throw new InputError(
      `The PGM is damaged: it has ${rest.length} bytes more than its header's size and maxval allow`,
    );
  }
  const samples = new Uint16Array(count);
  for (let i = 0; i < count; i++) {
    samples[i] = white > 255 ? bytes[start + 2 * i] * 256 + bytes[start + 2 * i + 1] : bytes[start + i];
    if (samples[i] > white) throw new InputError(`The PGM has a sample of ${samples[i]}, above its maxval of ${white}`);
  }
  return samples;
}

/** One byte of space ends the header. A pixel may look like a line break or a comment, so the length decides. */
function endOfHeader(words: Words, length: number): number {
  const { bytes, at } = words;
  const exact = bytes.length - length;
  const first = bytes[at] === HASH ? words.endOfLine(at) : at;
  const crlf = bytes[first] === CR && bytes[first + 1] === LF && first + 1 !== exact;
  const start = first + (crlf ? 2 : 1);
  for (let end = start; end < exact && (bytes[end] === HASH || bytes[end] === 32); ) {
    end = bytes[end] === HASH ? words.endOfLine(end) : end + 1;
    if (bytes[end] === CR && end + 1 < exact) end++;
    if (bytes[end] !== LF && bytes[end] !== CR) continue;
    if (++end === exact) return exact;
  }
  return start;
}
