// A mask's controls, whose units and sliders depend on what it chooses by.
import type { GUI } from 'lil-gui';
import { type Mask, maskParams } from '../../layers/mask.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { choice, flag } from '../../terrain/params.ts';
import { parseParams } from '../../terrain/parse-params.ts';
import { scaledDefaults, scaleOf } from '../state/map-scale.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addControl, plainBinding } from './controls.ts';
import { addParams, bindingAt } from './recipe-controls.ts';

const CHOICES = choice(
  ['none', ...maskParams.by.choices],
  'Limits the layer to ground chosen by height, slope or noise.',
);

export function addMask(gui: GUI, store: Store, feed: TerrainFeed, index: number): void {
  const path = ['layers', index, 'mask'];
  const binding = bindingAt(store, path);
  const mask = (): Mask | undefined => binding.get() as Mask | undefined;
  const scales = scalesOf(feed.shown?.surface.range ?? { min: 0, max: 1000 });
  const choose = (by: unknown): void => {
    feed.showAlso({ maskOf: by === 'none' ? undefined : index });
    const sized = by === 'noise' && scaledDefaults(maskParams, scaleOf(store.recipe.extent));
    binding.set(
      by === 'none'
        ? undefined
        : parseParams(maskParams, { ...sized, by, min: scales[by as Mask['by']].middle }, 'mask'),
    );
  };
  addControl(
    gui,
    'mask',
    CHOICES,
    plainBinding(() => mask()?.by ?? 'none', choose),
  );

  const by = mask()?.by;
  if (!by) return;
  const { min, max, softness, scale, invert } = maskParams;
  const { unit, slider } = scales[by];
  addParams(gui, store, path, {
    min: { ...min, unit, slider },
    max: { ...max, unit, slider },
    softness,
    ...(by === 'noise' && { scale }),
    invert,
  });
  const preview = plainBinding(
    () => feed.extras.maskOf === index,
    (on) => feed.showAlso({ maskOf: on ? index : undefined }),
  );
  addControl(gui, 'showMask', flag(false, 'Tints the chosen ground in the view.'), preview);
}

function scalesOf({
  min,
  max,
}: Range): Record<Mask['by'], { unit?: string; slider: [number, number]; middle: number }> {
  const [low, high] = [Math.floor(min / 10) * 10, Math.floor(max / 10) * 10 + 10];
  return {
    height: { unit: 'm', slider: [low, high], middle: (low + high) / 2 },
    slope: { unit: '°', slider: [0, 70], middle: 15 },
    noise: { slider: [0, 1], middle: 0.5 },
  };
}
