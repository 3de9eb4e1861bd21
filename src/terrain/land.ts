import type { Heightfield } from './heightfield.ts';

/** What the layers work on. A layer changes `heights` in place; any other array it replaces, as copies share them. */
export interface Land extends Heightfield {
  /** Metres. Absent when there is no sea. */
  seaLevel?: number;
  /** Depth in metres of the water that lies level: lakes and pours, without the sea. */
  standing?: Float32Array;
  /** Depth in metres of the water that follows the ground: floods and rivers. */
  running?: Float32Array;
  /** From 0 to 1: how far loose deposits cover the rock. */
  sediment?: Float32Array;
  /** From 0 to 1: how far fresh craters have stripped the ground of plants and snow. */
  bare?: Float32Array;
}

/** What a recipe evaluates to. */
export interface Terrain extends Omit<Land, 'standing'> {
  /** Depth of water in metres: of a lake, of the sea or else of `running` water; 0 where dry. */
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

/** Takes `fresh` as the land's sediment, raised to what lay there before. */
export function addSediment(land: Land, fresh: Float32Array): void {
  const earlier = land.sediment;
  if (earlier) for (let i = 0; i < fresh.length; i++) fresh[i] = Math.max(fresh[i], earlier[i]);
  land.sediment = fresh;
}
