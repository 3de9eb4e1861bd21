import type { Heightfield } from './heightfield.ts';

/** What the layers work on. A layer changes `heights` in place; any other array it replaces, as copies share them. */
export interface Land extends Heightfield {
  /** Metres. Absent when there is no sea. */
  seaLevel?: number;
}

/** What a recipe evaluates to. */
export interface Terrain extends Land {
  /** Depth of water in metres, the sea included; 0 where dry. */
  water: Float32Array;
}

export function copyLand(land: Land): Land {
  return { ...land, heights: land.heights.slice() };
}

/** Every distinct buffer among an object's own arrays. */
export function buffersOf(holder: object): ArrayBuffer[] {
  const arrays = Object.values(holder).filter(ArrayBuffer.isView);
  return [...new Set(arrays.map((array) => array.buffer as ArrayBuffer))];
}
