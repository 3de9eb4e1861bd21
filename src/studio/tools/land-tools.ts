// Meteor, Flood and Pour. Each click becomes an entry in the recipe.
import { Droplet, Flame, Waves } from 'lucide';
import { flood } from '../../layers/flood.ts';
import { meteors, reachOf } from '../../layers/meteors.ts';
import { pour } from '../../layers/pour.ts';
import type { Surface } from '../../look/surface.ts';
import type { LayerInput, Recipe } from '../../recipe/schema.ts';
import { MeteorFall } from '../../scene/effects/meteor-fall.ts';
import { WaterSpread } from '../../scene/effects/water-spread.ts';
import type { Place } from '../../scene/world.ts';
import { indexAt } from '../../terrain/heightfield.ts';
import { tell } from '../page/notices.ts';
import { positionOn, randomSeed, withEntry } from '../state/edits.ts';
import { scaleOf } from '../state/map-scale.ts';
import type { Studio } from '../studio.ts';
import { defineTool, type Tool } from './tool.ts';
import { reportOnWater, type Wish } from './water-report.ts';

const FIRE = '#ffb347';
const WATER = '#7fd8ff';
/** The Pour ring shows the pond that the volume would make at this depth, in metres, on a map of the usual extent. */
const POND_DEPTH = 10;

export function landTools({ store, feed, stage, panel }: Studio): Tool[] {
  const fall = stage && new MeteorFall(stage);
  const spread = stage && new WaterSpread(stage);
  const record = (settings: LayerInput, list: string, place: Place, values: object): void => {
    const recipe = withEntry(store.recipe, settings, list, { ...positionOn(store.recipe, place), ...values });
    panel.layers.selected = [recipe.layers.length - 1];
    store.commit(recipe);
  };
  let awaited: { recipe: Recipe; before: Surface; wish: Wish } | undefined;
  const addWater = (settings: LayerInput, place: Place, wish: Wish): void => {
    // While earlier edits are on their way, there is nothing to compare the result with.
    const before = feed.state === 'ready' ? feed.shown?.surface : undefined;
    record(settings, 'sources', place, typeof wish === 'string' ? {} : wish);
    awaited = before && { recipe: store.recipe, before, wish };
    spread?.play(place);
  };
  feed.subscribe(({ surface, draft }) => {
    if (draft || !awaited) return;
    const report = awaited.recipe === store.recipe && reportOnWater(awaited.before, surface, awaited.wish);
    awaited = undefined;
    if (report) tell(report);
  });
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
        record({ type: 'meteors', shape: values.shape, square: square.default, bare: true }, 'strikes', place, {
          power: values.power,
          seed,
        });
        void fall?.play(place, reachOf(values.shape, values.power, Number(square.default)));
      },
    }),
    defineTool({
      name: 'Flood',
      icon: Waves,
      key: 'F',
      hint: 'Click a crater or another hollow to fill it. A sheet covers all the ground that lies downhill.',
      params: { mode: { ...flood.params.mode, default: 'fill' as const } },
      reach: () => ({ radius: 0, colour: WATER }),
      act(place, { mode }) {
        const surface = feed.shown?.surface;
        // Fill may yet raise the water there.
        if (mode === 'sheet' && surface && surface.water[indexAt(surface, place.x, place.y)] > 0)
          return tell('That spot is under water already.');
        addWater({ type: 'flood', mode }, place, mode);
      },
    }),
    defineTool({
      name: 'Pour',
      icon: Droplet,
      key: 'P',
      hint: 'Click to pour water. It runs downhill and fills the hollows that it finds.',
      params: { volume: pour.params.sources.item.volume },
      reach: ({ volume }) => ({
        radius: Math.sqrt(volume / (Math.PI * POND_DEPTH * Math.sqrt(scaleOf(store.recipe.extent)))),
        colour: WATER,
      }),
      act: (place, values) => addWater({ type: 'pour', streams: true }, place, values),
    }),
  ];
}
