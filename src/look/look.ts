import { choice, number, optional, share, type ValuesOf } from '../params/params.ts';

/** How the land is coloured and lit. None of it changes a height. */
export const lookParams = {
  palette: choice(['temperate', 'alpine', 'desert', 'volcanic', 'lunar'], 'The colours of ground, water and sky.'),
  sunAzimuth: number({
    min: 0,
    max: 360,
    default: 250,
    unit: '°',
    help: 'Where the sun stands, clockwise from north.',
  }),
  sunElevation: number({ min: 2, max: 90, default: 28, unit: '°', help: 'Height of the sun above the horizon.' }),
  exaggeration: number({
    min: 0.1,
    max: 20,
    default: 1,
    slider: [0.25, 4],
    help: 'Stretches the heights in the view only.',
  }),
  snow: share(0.2, 'Share of the height of the land, from the top down, that lies under snow.'),
  forest: share(0.5, 'How much of the ground that could bear trees does.'),
  upland: optional(
    number({
      min: 1,
      max: 10_000,
      unit: 'm',
      slider: [50, 1000],
      help: 'Land with less relief than this stays greener at its top.',
    }),
  ),
  haze: share(0.3, 'How far the distance fades into the sky.'),
};

export type Look = ValuesOf<typeof lookParams>;
