// These packages have no types of their own.
declare module 'pako' {
  export const constants: { Z_RLE: number; Z_SYNC_FLUSH: number };
  export class Deflate {
    constructor(options: { raw: boolean; level: number; strategy: number });
    onData(piece: Uint8Array): void;
    push(bytes: Uint8Array, flush: number): boolean;
  }
  export class Inflate {
    onData(chunk: Uint8Array): void;
    push(data: Uint8Array, last: boolean): boolean;
    err: number;
    msg: string;
    ended: boolean;
  }
}

declare module 'lerc' {
  interface Decoded {
    /** One array for each blob, which holds `dimCount` values a pixel. */
    pixels: (Uint8Array | Int16Array | Float32Array | Float64Array)[];
    dimCount: number;
    /** 0 where a pixel of the first blob has no value. */
    mask?: Uint8Array;
  }
  const Lerc: { decode(blobs: ArrayBufferLike, options: { returnPixelInterleavedDims: boolean }): Decoded };
  export default Lerc;
}
