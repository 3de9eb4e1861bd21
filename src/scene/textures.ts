import {
  DataArrayTexture,
  DataTexture,
  DataUtils,
  FloatType,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  RepeatWrapping,
  type TypedArray,
} from 'three';
import { cragTile, facetTile, NOISE_SIDE, whiteNoise } from '../look/noise.ts';

/** Exact floats, for texelFetch: many devices cannot filter them. */
export function exactTexture(width: number, height: number): DataTexture {
  return new DataTexture(null, width, height, RedFormat, FloatType);
}

/** Floats kept at half precision, which every device can filter. */
export function smoothTexture(width: number, height: number): DataTexture {
  // three decides by the type, and not by the internal format, whether a texture may be filtered.
  const texture = new DataTexture(null, width, height, RedFormat, HalfFloatType);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearFilter;
  return texture;
}

export function byteTexture(width: number, height: number): DataTexture {
  const texture = new DataTexture(null, width, height);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  return texture;
}

/** One byte a sample. */
export function maskTexture(width: number, height: number): DataTexture {
  return Object.assign(byteTexture(width, height), { format: RedFormat });
}

/** `count` such masks, for the price of one sampler. */
export function maskStack(width: number, height: number, count: number): DataArrayTexture {
  const texture = new DataArrayTexture(null, width, height, count);
  const filters = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true };
  return Object.assign(texture, filters, { format: RedFormat });
}

export function fill(texture: DataTexture | DataArrayTexture, data: TypedArray): void {
  texture.image.data = texture.type === HalfFloatType ? halfFloats(data) : data;
  texture.needsUpdate = true;
}

function halfFloats(values: TypedArray): Uint16Array {
  const halves = new Uint16Array(values.length);
  for (let i = 0; i < halves.length; i++) halves[i] = DataUtils.toHalfFloat(values[i]);
  return halves;
}

/** Four channels of white noise. Its mipmaps fade it to grey, so detail made from it never shimmers. */
export function noiseTexture(): DataTexture {
  return tilingTexture(new Uint8Array(4 * NOISE_SIDE * NOISE_SIDE).map((_, i) => whiteNoise(i)));
}

export function rockTextures(): Record<'cragMap' | 'facetMap', { value: DataTexture }> {
  const crag = cragTile(NOISE_SIDE);
  return { cragMap: { value: tilingTexture(crag) }, facetMap: { value: tilingTexture(facetTile(crag, NOISE_SIDE)) } };
}

function tilingTexture(bytes: TypedArray): DataTexture {
  const texture = byteTexture(NOISE_SIDE, NOISE_SIDE);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  fill(texture, bytes);
  return texture;
}
