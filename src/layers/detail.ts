import { withScratch } from '../kernels/module.ts';
import { detailed } from '../landforms/detail.ts';
import { across, share } from '../params/params.ts';
import { defineLayer } from './define.ts';
import { keepWeathered } from './rock.ts';

export const detail = defineLayer({
  summary: 'Adds the gullies and rock that a survey is too coarse to show, and keeps all its larger shapes.',
  params: {
    scale: across(
      30,
      [5, 120],
      "The survey's spacing. Only finer shapes are added, so the map's samples must be closer.",
    ),
    amount: share(0.5, 'How deep the gullies and how high the crags are.'),
    rock: share(0.5, 'How much of the steep ground is bare rock.'),
    sharpness: share(0.5, 'How crisp ridges and valley bottoms are made.'),
  },
  usesSea: true,
  writes: ['rock', 'scree'],
  apply(land, options, { seed, progress, wants }) {
    if (options.scale <= land.spacing) return;
    withScratch(() => keepWeathered(land, detailed(land, options, seed, progress), wants));
  },
});
