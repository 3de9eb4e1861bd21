// A game's craters as recipe layers.
import { reachOf } from '../layers/meteors.ts';
import { MAX_POWER } from '../terrain/craters/classic.ts';
import { METEOR_REACH } from './gadgets.ts';
import type { Game, Placement } from './game.ts';
import { centreOf } from './ground.ts';

/** The water that nearly fills a natural crater, as a share of diameter² × depth. */
const FILL = 0.25;

/** The layers that, added to the recipe, dig the game's craters and fill the flooded ones. */
export function craterLayers(game: Game, placement: Placement): object[] {
  if (game.craters.length === 0) return [];
  const radiusPerPower = reachOf('natural', 1, 0);
  const power = Math.min(MAX_POWER, ((METEOR_REACH + 0.5) * placement.side) / game.width / radiusPerPower);
  const diameter = 2 * radiusPerPower * power;
  const volume = FILL * diameter * diameter * Math.min(diameter / 5, 4 * Math.sqrt(diameter));
  const strikes = game.craters.map((crater) => ({ ...centreOf(placement, game.width, crater), power }));
  const sources = strikes.filter((_, i) => game.craters[i].flooded).map(({ x, y }) => ({ x, y, volume }));
  const meteors = { type: 'meteors', shape: 'natural', strikes };
  return sources.length > 0 ? [meteors, { type: 'pour', sources }] : [meteors];
}
