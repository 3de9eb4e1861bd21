// How a natural crater sits in the ground that it meets.
import { cosTurns, lerp, sinTurns, smoothstep } from '../terrain/exact-math.ts';
import { type Heightfield, valueAt } from '../terrain/heightfield.ts';
import { type CraterForm, type NaturalCrater, REACH } from './form.ts';

const SPOKES = Array.from({ length: 32 }, (_, i) => ({ east: cosTurns(i / 32), south: sinTurns(i / 32) }));
/** The least share of its depth that a level crater holds as water. */
const LEAST_HELD = 0.5;

/** The plane that best fits the ground under the rim, in metres and metres per radius. */
export interface Site {
  height: number;
  tiltEast: number;
  tiltSouth: number;
  /** How much deeper than on flat ground the floor has to lie. */
  sinking: number;
}

/** How much of the older relief is gone at `r` outlines from the centre. */
export function erased(r: number): number {
  return smoothstep(1.5, 0.7, r);
}

/** How much of a hillside's tilt is cut and filled away around a level crater. */
export function levelled(r: number): number {
  return 0.45 * smoothstep(REACH, 1, r);
}

export function surveySite(field: Heightfield, crater: NaturalCrater, form: CraterForm, level: boolean): Site {
  const groundAt = (east: number, south: number, radii: number): number => {
    const metres = (radii * crater.diameter) / 2;
    return valueAt(field, field.heights, crater.x + east * metres, crater.y + south * metres);
  };
  let [height, tiltEast, tiltSouth, middle] = [0, 0, 0, 0];
  for (const { east, south } of SPOKES) {
    const ground = groundAt(east, south, 1) / SPOKES.length;
    height += ground;
    tiltEast += 2 * east * ground;
    tiltSouth += 2 * south * ground;
    middle += groundAt(east, south, 0.3) / SPOKES.length;
  }
  // A meteor that lands in a hollow deepens it.
  let sinking = Math.max(0, height + form.rim - 0.75 * form.depth - middle);
  for (const { east, south } of level ? SPOKES : []) {
    const radii = form.outline(east, south);
    const tilt = radii * (tiltEast * east + tiltSouth * south);
    const underRim = lerp(groundAt(east, south, radii), height + tilt, erased(1)) - levelled(1) * tilt;
    sinking = Math.max(sinking, height - underRim - (1 - LEAST_HELD) * form.depth);
  }
  return { height, tiltEast, tiltSouth, sinking };
}
