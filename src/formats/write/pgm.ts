import { strToU8 } from 'fflate';
import type { Bytes } from '../export-options.ts';
import type { Raster } from './raster.ts';

/** Binary PGM (P5). The header has no comment, because many small loaders cannot skip one. */
export function encodePgm({ width, height, samples }: Raster): Bytes {
  const narrow = samples instanceof Uint8Array;
  const header = strToU8(`P5\n${width} ${height}\n${narrow ? 255 : 65535}\n`);
  const bytes = new Uint8Array(header.length + samples.byteLength);
  bytes.set(header);
  if (narrow) {
    bytes.set(samples, header.length);
  } else {
    const bigEndian = new DataView(bytes.buffer, header.length);
    for (let i = 0; i < samples.length; i++) bigEndian.setUint16(2 * i, samples[i]);
  }
  return bytes;
}
