// A game's craters as recipe layers.

import { MAX_POWER } from '../craters/classic.ts';
import type { Layer } from '../layers/index.ts';
import { reachOf } from '../layers/meteors.ts';
import { METEOR_REACH } from './gadgets.ts';
import type { Game, Placement } from './game.ts';
import { centreOf } from './ground.ts';

/** The water that nearly fills a natural crater, as a share of diameter² × depth. */
const FILL = 0.25;

/** The layers that, added to `kept`, dig the game's craters and fill the flooded ones. None is dug twice. */
export function craterLayers(game: Game, placement: Placement, kept: Layer[] = []): object[] {
  const dug = kept.flatMap((layer) => (layer.type === 'meteors' ? layer.strikes : []));
  const craters = game.craters
    .map((crater) => ({ ...centreOf(placement, game.width, crater), flooded: crater.flooded }))
    .filter(({ x, y }) => !dug.some((strike) => strike.x === x && strike.y === y));
  if (craters.length === 0) return [];
  const radiusPerPower = reachOf('natural', 1, 0);
  const power = Math.min(MAX_POWER, ((METEOR_REACH + 0.5) * placement.side) / game.width / radiusPerPower);
  const diameter = 2 * radiusPerPower * power;
  const volume = FILL * diameter * diameter * Math.min(diameter / 5, 4 * Math.sqrt(diameter));
  const strikes = craters.map(({ x, y }) => ({ x, y, power }));
  const sources = craters.filter(({ flooded }) => flooded).map(({ x, y }) => ({ x, y, volume }));
  const meteors = { type: 'meteors', shape: 'natural', strikes };
  return sources.length > 0 ? [meteors, { type: 'pour', sources }] : [meteors];
}
