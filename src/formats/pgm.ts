import { strToU8 } from 'fflate';
import { type GreyImage, whiteOf } from './grey-image.ts';

/** Binary PGM (P5). The header has no comment, because many small loaders cannot skip one. */
export function encodePgm({ width, height, bits, levels }: GreyImage): Uint8Array {
  const header = strToU8(`P5\n${width} ${height}\n${whiteOf(bits)}\n`);
  const bytes = new Uint8Array(header.length + levels.byteLength);
  bytes.set(header);
  if (bits === 8) {
    bytes.set(levels, header.length);
  } else {
    const bigEndian = new DataView(bytes.buffer, header.length);
    for (let i = 0; i < levels.length; i++) bigEndian.setUint16(2 * i, levels[i]);
  }
  return bytes;
}
