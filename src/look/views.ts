import { log } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';

/** The ways to draw the land. shaders/chart.frag knows them by their place in this list. */
export const VIEWS = ['natural', 'clay', 'height', 'slope', 'contours', 'drainage'] as const;

export type View = (typeof VIEWS)[number];

const MOST_CONTOURS = 50;

/** Metres between contours: 1, 2 or 5 times a power of ten. */
export function contourInterval({ min, max }: Range): number {
  const least = (max - min) / MOST_CONTOURS;
  if (!(least > 0)) return 1;
  const power = Math.floor(log(least) / Math.LN10);
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`)).find((step) => step >= least) ?? least;
}
