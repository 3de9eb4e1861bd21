// geotiff undoes predictors as if every file were little-endian, and gives wrong heights for the others.
import { type GeoTIFFImage, getDecoder, type Pool } from 'geotiff';

const [NONE, DIFFERENCES, FLOAT_PLANES] = [1, 2, 3];

/** Stands in for geotiff's pool of workers, which is its one hook into the decoding of a single image. */
export function decodersFor(image: GeoTIFFImage): Pool {
  const size = image.getBitsPerSample() / 8;
  const stride = size * (image.planarConfiguration === 2 ? 1 : image.getSamplesPerPixel());
  const bindParameters = (compression: number, parameters: Parameters<typeof getDecoder>[1]) => {
    const ours = parameters.predictor === DIFFERENCES && Number.isInteger(size);
    let decoder: ReturnType<typeof getDecoder> | undefined;
    return {
      async decode(packed: ArrayBuffer): Promise<ArrayBufferLike> {
        decoder ??= getDecoder(compression, ours ? { ...parameters, predictor: NONE } : parameters);
        const block = await (await decoder).decode(packed);
        if (ours) accumulate(new Uint8Array(block), stride * image.getTileWidth(), stride, size, image.littleEndian);
        if (parameters.predictor === FLOAT_PLANES && !image.littleEndian) swapBytes(new Uint8Array(block), size);
        return block;
      },
    };
  };
  return { bindParameters } as unknown as Pool;
}

function swapBytes(bytes: Uint8Array, size: number): void {
  for (let at = 0; at < bytes.length; at += size) bytes.subarray(at, at + size).reverse();
}

/** Adds to each sample of `size` bytes the one `stride` bytes before it in its row, byte by byte with a carry. */
function accumulate(bytes: Uint8Array, rowBytes: number, stride: number, size: number, little: boolean): void {
  for (let row = 0; row + rowBytes <= bytes.length; row += rowBytes) {
    for (let sample = row + stride; sample < row + rowBytes; sample += size) {
      for (let k = 0, sum = 0; k < size; k++) {
        const at = sample + (little ? k : size - 1 - k);
        sum = (sum >> 8) + bytes[at] + bytes[at - stride];
        bytes[at] = sum;
      }
    }
  }
}
