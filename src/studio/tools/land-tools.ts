// Meteor, Flood and Pour. Each click becomes an entry in the recipe.
import { Droplet, Flame, Waves } from 'lucide';
import { meteors, reachOf } from '../../layers/meteors.ts';
import { pour } from '../../layers/pour.ts';
import type { LayerInput } from '../../recipe/schema.ts';
import { MeteorFall } from '../../scene/effects/meteor-fall.ts';
import { WaterSpread } from '../../scene/effects/water-spread.ts';
import type { Place } from '../../scene/world.ts';
import { indexAt } from '../../terrain/heightfield.ts';
import { tell } from '../page/notices.ts';
import { positionOn, randomSeed, withEntry } from '../state/edits.ts';
import type { Studio } from '../studio.ts';
import { defineTool, type Tool } from './tool.ts';

const FIRE = '#ffb347';
const WATER = '#7fd8ff';
/** The Pour ring shows the pond that the volume would make at this depth, in metres. */
const POND_DEPTH = 10;

export function landTools({ store, feed, stage, panel }: Studio): Tool[] {
  const fall = stage && new MeteorFall(stage);
  const spread = stage && new WaterSpread(stage);
  const record = (settings: LayerInput, list: string, place: Place, values: object): void => {
    const recipe = withEntry(store.recipe, settings, list, { ...positionOn(store.recipe, place), ...values });
    panel.layers.selected = recipe.layers.length - 1;
    store.commit(recipe);
  };
  const { shape, square, strikes } = meteors.params;

  return [
    defineTool({
      name: 'Meteor',
      icon: Flame,
      key: 'M',
      hint: 'Click the land to strike it.',
      params: { shape, power: strikes.item.power },
      reach: ({ shape, power }) => ({
        radius: reachOf(shape, power, Number(square.default)),
        diamond: shape === 'classic',
        colour: FIRE,
      }),
      act(place, values) {
        // A seed of its own keeps the crater's outline when an earlier strike is removed.
        const seed = randomSeed();
        record({ type: 'meteors', shape: values.shape, square: square.default }, 'strikes', place, {
          power: values.power,
          seed,
        });
        void fall?.play(place, this.reach(values).radius);
      },
    }),
    defineTool({
      name: 'Flood',
      icon: Waves,
      key: 'F',
      hint: 'Click to cover all the ground that lies downhill with a sheet of water.',
      params: {},
      reach: () => ({ radius: 0, colour: WATER }),
      act(place) {
        const surface = feed.shown?.surface;
        if (surface && surface.water[indexAt(surface, place.x, place.y)] > 0)
          return tell('That spot is under water already.');
        record({ type: 'flood' }, 'sources', place, {});
        spread?.play(place);
      },
    }),
    defineTool({
      name: 'Pour',
      icon: Droplet,
      key: 'P',
      hint: 'Click to pour water. It runs downhill and fills the hollows that it finds.',
      params: { volume: pour.params.sources.item.volume },
      reach: ({ volume }) => ({ radius: Math.sqrt(volume / (Math.PI * POND_DEPTH)), colour: WATER }),
      act(place, values) {
        record({ type: 'pour' }, 'sources', place, values);
        spread?.play(place);
      },
    }),
  ];
}
