// A road's measures.
import { type Grid, longerExtent } from '../terrain/heightfield.ts';
import type { Motion } from '../terrain/rules.ts';
import type { Point } from './polyline.ts';

export interface Station extends Point {
  readonly height: number;
}

export interface Design {
  width: number;
  maxGrade: number;
  /** The rise of its banks in a metre. */
  bank: number;
  /** The motions that the map's rules copy it by. */
  images: readonly Motion[];
}

/** Metres from a road's middle to the edge of its level bed, which holds every corner of a cell under the road. */
export function bedRadius(width: number, spacing: number): number {
  return width / 2 + Math.SQRT2 * spacing;
}

/** Metres that a road keeps free on either side at every size: its bed on a grid of 513 samples. */
export function roomFor(width: number, map: Grid): number {
  return bedRadius(width, longerExtent(map) / 512);
}
