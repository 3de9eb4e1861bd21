import type { NaturalCrater } from '../craters/form.ts';
import { digNaturalCrater } from '../craters/natural.ts';
import { across, number, share, type ValuesOf, whole } from '../params/params.ts';
import { lerp, pow } from '../terrain/exact-math.ts';
import { extentOf, type Grid } from '../terrain/heightfield.ts';
import { hash, Random } from '../terrain/random.ts';
import { defineLayer } from './define.ts';

const params = {
  count: whole({ min: 0, max: 10_000, default: 3000, help: 'How many craters to scatter.' }),
  minDiameter: across(32, [10, 400], 'Diameter of the smallest crater.'),
  maxDiameter: across(1500, [100, 4000], 'No crater is wider than this.'),
  exponent: number({
    min: 0.5,
    max: 4,
    default: 1.7,
    help: 'The count of craters wider than D falls as D to this power. Lower gives more large ones.',
  }),
  age: share(0.95, 'How worn the oldest craters are. At 0 all are fresh.'),
};

export const bombardment = defineLayer({
  summary: 'Scatters craters of many sizes and ages, the young cutting through the old.',
  params,
  ordered: [['minDiameter', 'maxDiameter']],
  enlarged: ({ count }, times) => ({ count: Math.round(count * times * times) }),
  *apply(land, options, { seed, progress }) {
    for (const [index, crater] of drawCraters(land, options, seed).entries()) {
      digNaturalCrater(land, crater, false);
      progress(index / options.count);
      yield;
    }
  },
});

/** The craters, oldest first. */
export function drawCraters(grid: Grid, options: ValuesOf<typeof params>, seed: number): NaturalCrater[] {
  const { count, minDiameter, maxDiameter, exponent } = options;
  const random = new Random(seed);
  const extent = extentOf(grid);
  const rarest = pow(minDiameter / maxDiameter, exponent);
  const craters = Array.from({ length: count }, (_, index) => {
    const [x, y] = [random.next() * extent.x, random.next() * extent.y];
    const diameter = minDiameter / pow(lerp(1, rarest, random.next()), 1 / exponent);
    const stage = random.next();
    // Small craters wear away sooner, so they are younger than large ones in the same state.
    const time = stage * Math.sqrt(diameter);
    // A fresh crater loses its edge quickly and then fades slowly, so most are worn.
    const wear = options.age * Math.sqrt(stage);
    return { time, crater: { x, y, diameter, wear, seed: hash(~seed, index) } };
  });
  return craters.sort((a, b) => b.time - a.time).map(({ crater }) => crater);
}
