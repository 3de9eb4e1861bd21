// The terms on which a route is searched for, from easy country to the hardest.
import type { Grid } from '../terrain/heightfield.ts';
import type { Limits } from './route.ts';

/** What a route may do. */
export interface Licence extends Pick<Limits, 'haste' | 'earthwork' | 'deepest' | 'deepestHairpin'> {
  /** It climbs at this share of the greatest grade. The rest lets the profile follow ground that the sketch lacks. */
  share: number;
  /** Its legs keep samples of their own even on the fine sketch's grid. */
  isRoomy?: boolean;
  /** Its legs may come so near that their edges share samples. */
  isCramped?: boolean;
  /** It is searched from its end. A way out of a hollow is found sooner than a way in. */
  isBackwards?: boolean;
}

export const LIGHT_WORKS: Licence = {
  share: 0.78,
  haste: 4,
  earthwork: 200,
  deepest: 0.3,
  deepestHairpin: 0.8,
  isRoomy: true,
};
/** Tried as well when a way lies more than `deepMedianOn` off the sketch for half of its length. */
export const CAREFUL_WORKS: Licence = { share: 0.75, haste: 2, earthwork: 450, deepest: 0.4, deepestHairpin: 1.2 };
/** Metres. The ground that a sketch misses adds to the earthworks, so a coarser one can spare less. */
export const deepMedianOn = ({ spacing }: Grid): number => Math.max(3.2 - spacing / 18, 1);
/** Tried in turn when light works find no way. */
export const HEAVY_WORKS: Licence[] = [
  { share: 0.84, haste: 3, earthwork: 400, deepest: 0.6, deepestHairpin: 1.5 },
  { share: 0.9, haste: 3, earthwork: 400, deepest: 1.3, deepestHairpin: 2.5, isCramped: true },
  { share: 0.9, haste: 3, earthwork: 400, deepest: 0.8, deepestHairpin: 2, isCramped: true, isBackwards: true },
];
