import type { Fields, PublicFields } from './fields.ts';
import type { Heightfield, Sources } from './heightfield.ts';
import type { Path } from './paths.ts';
import type { Spring } from './springs.ts';

/** A polygon that has been levelled. */
export interface Pad {
  readonly corners: readonly { readonly x: number; readonly y: number }[];
  readonly level: number;
  /** How far its banks rise in a metre. */
  readonly bank: number;
}

/** What the layers work on. A layer changes `heights` in place; a field it replaces, as copies share them. */
export interface Land extends Heightfield, Fields {
  /** Metres. Absent when there is no sea. */
  seaLevel?: number;
  paths?: readonly Path[];
  pads?: readonly Pad[];
  /** From 0 to 1, where a layer acted, by its name. Only those that will be read. */
  footprints?: Readonly<Record<string, Float32Array>>;
  /** Within a group: the land that it set aside, which nothing changes. */
  outer?: Land;
  /** Set within a group that starts from flat ground. */
  startedFlat?: boolean;
  springs?: readonly Spring[];
  /** On a map that wraps and has no sea: the level of the lakes in its lowest hollows, where its rivers end. */
  sinkLevel?: number;
  /** Set where it does not rain everywhere: 1 or 0 for each sample, given the sample that each drains to. */
  rain?(receivers: Int32Array): Int32Array;
  /** The masks of the layers that a later step replays, in order: the ground that chose them may be gone by then. */
  replayedMasks?: readonly Float32Array[];
}

/** What a recipe evaluates to. */
export interface Terrain extends Heightfield, PublicFields {
  /** Metres. Absent when there is no sea. */
  seaLevel?: number;
  /** Set when the map tiles. */
  wrap?: boolean;
  /** Depth of water in metres: of a lake, of the sea or else of `running` water; 0 where dry. */
  water: Float32Array;
  /** See `Land`. */
  footprints?: Land['footprints'];
  /** The pictures that the masks of its recipe's materials and scatter use, if any do. */
  sources?: Sources;
  /** Each river, stream and road, as built. */
  paths?: readonly Path[];
  /** Each pad, if there are any. */
  pads?: readonly Pad[];
}

export function copyLand(land: Land): Land {
  return { ...land, heights: land.heights.slice() };
}

/** Every distinct buffer among an object's own arrays and lists of arrays. */
export function buffersOf(holder: object): ArrayBuffer[] {
  const arrays = Object.values(holder).flat().filter(ArrayBuffer.isView);
  return [...new Set(arrays.map((array) => array.buffer as ArrayBuffer))];
}
