// Whether a pointer's move keeps to the land, or skips part of it: off the map, or over a ridge that hides the ground.
import type { Place } from '../../scene/world.ts';

/** A point of the screen, in CSS pixels, and the land that is seen there. */
export interface Sighting {
  clientX: number;
  clientY: number;
  place: Place;
}

export type PickPlace = (clientX: number, clientY: number) => Place | undefined;

const FINEST_PIXELS = 0.05;

/** Whether the land under the straight way between two points of the screen has a gap of more than `gap` metres. */
export function skipsLand(from: Sighting, to: Sighting, pick: PickPlace, gap: number): boolean {
  if (Math.hypot(to.place.x - from.place.x, to.place.y - from.place.y) <= gap) return false;
  if (Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) < FINEST_PIXELS) return true;
  const [clientX, clientY] = [(from.clientX + to.clientX) / 2, (from.clientY + to.clientY) / 2];
  const place = pick(clientX, clientY);
  if (!place) return true;
  const middle = { clientX, clientY, place };
  return skipsLand(from, middle, pick, gap) || skipsLand(middle, to, pick, gap);
}
