import { bareClassicCrater, bareNaturalCrater } from '../craters/bare.ts';
import { DEPTH_PER_POWER, DRAWN_RATES, digClassicCraters, drawRate, MAX_POWER, MAX_RATE } from '../craters/classic.ts';
import { digNaturalCrater } from '../craters/natural.ts';
import { choice, flag, list, metres, number, optional, position, seed, whole } from '../params/params.ts';
import { Random, streamSeed } from '../terrain/random.ts';
import { defineLayer } from './define.ts';

/** Metres across a natural crater, for each unit of power. */
const DIAMETER_PER_POWER = 50;
const MIDDLE_RATE = (DRAWN_RATES[0] + DRAWN_RATES[1]) / 2;

const strike = {
  ...position,
  power: number({
    horizontal: true,
    min: 0,
    max: MAX_POWER,
    default: 6,
    slider: [1, 40],
    help: 'A natural crater is 50 m wide for each unit of power, and a classic one 10 m deep.',
  }),
  rate: optional(
    whole({
      min: 1,
      max: MAX_RATE,
      unit: 'm',
      slider: DRAWN_RATES,
      help: 'How much shallower each square of a classic crater is. Drawn from 5 to 15 unless given.',
    }),
  ),
  seed: optional(seed(undefined, "Picks the strike's outline or drawn rate. Its place in the list, unless given.")),
};

const params = {
  shape: choice(['natural', 'classic'], 'A natural crater has a bowl, a rim and ejecta; a classic one is a diamond.'),
  square: metres(8, [1, 128], 'The side of a square of a classic crater.'),
  bare: flag(false, 'Strips the craters and their ejecta of plants and snow. It changes no height.'),
  strikes: list('strike', strike, 'The meteors, in the order in which they land.'),
};

export const meteors = defineLayer({
  summary: 'Leaves a crater where each meteor strikes.',
  params,
  writes: ['bare'],
  *apply(land, { shape, square, strikes, ...options }, context) {
    if (options.bare) land.bare = land.bare?.slice() ?? new Float32Array(land.heights.length);
    const bare = options.bare ? land.bare : undefined;
    const seeds = strikes.map((given, index) => streamSeed(context.seed, given.seed ?? index));
    if (shape === 'classic') {
      const craters = strikes.map((given, i) => ({ ...given, rate: given.rate ?? drawRate(new Random(seeds[i])) }));
      digClassicCraters(land, craters, square);
      if (bare) for (const crater of craters) bareClassicCrater(land, bare, crater, square);
      return;
    }
    for (const [index, { x, y, power }] of strikes.entries()) {
      const crater = { x, y, diameter: DIAMETER_PER_POWER * power, wear: 0, seed: seeds[index] };
      digNaturalCrater(land, crater, true);
      if (bare) bareNaturalCrater(land, bare, crater);
      context.progress(index / strikes.length);
      yield;
    }
  },
});

/** Metres from a strike to the rim of its natural crater, or to a corner of its classic one. */
export function reachOf(shape: 'natural' | 'classic', power: number, square: number, rate = MIDDLE_RATE): number {
  return shape === 'classic' ? (DEPTH_PER_POWER * power * square) / rate : (DIAMETER_PER_POWER * power) / 2;
}
