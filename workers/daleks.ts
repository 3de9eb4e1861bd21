// Places the board, deals campaign levels and searches for hints.
import { expose } from 'comlink';
import { dealLevel, type LevelChoice } from '../src/daleks/campaign.ts';
import type { Game, Placement } from '../src/daleks/game.ts';
import { placeBoard } from '../src/daleks/ground.ts';
import { Adviser, type Hint } from '../src/daleks/hints.ts';
import { LayerCache } from '../src/recipe/cache.ts';
import { evaluateInSteps, runSteps } from '../src/recipe/evaluate.ts';
import { gridOfRecipe, type Recipe, sizeOfGrid } from '../src/recipe/schema.ts';
import { type Outcome, outcomeOf } from '../src/studio/work/outcome.ts';
import { extentOf, regrid } from '../src/terrain/heightfield.ts';
import type { Terrain } from '../src/terrain/land.ts';
import { onProgress, report } from './reporter.ts';

/** Fixed, so that a link gives the same deal whatever size the view has. */
const CELLS = 256;
const CACHE_BYTES = 20_000_000;

const cache = new LayerCache(CACHE_BYTES);
const adviser = new Adviser();

function terrainOf(recipe: Recipe): Terrain {
  const size = sizeOfGrid(regrid(gridOfRecipe(recipe), CELLS));
  const progress = (done: number): void => report(0.8 * done, 'Surveying the land');
  return runSteps(evaluateInSteps({ ...recipe, size }, { cache, progress }));
}

const api = {
  onProgress,
  place(recipe: Recipe, boardSize: number): Promise<Outcome<Placement>> {
    return outcomeOf(() => placeBoard(terrainOf(recipe), extentOf(gridOfRecipe(recipe)), boardSize));
  },
  dealCampaign(recipe: Recipe, placement: Placement, choice: LevelChoice): Promise<Outcome<Game>> {
    return outcomeOf(() => {
      const terrain = terrainOf(recipe);
      report(0.8, 'Dealing the level');
      return dealLevel(terrain, placement, choice).game;
    });
  },
  hint(game: Game): Promise<Outcome<Hint | undefined>> {
    return outcomeOf(() => adviser.hint(game));
  },
};

export type DaleksApi = typeof api;
expose(api);
