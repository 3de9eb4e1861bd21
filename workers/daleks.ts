// Places the board, deals campaign levels and searches for hints.
import { expose } from 'comlink';
import { dealLevel, type LevelChoice } from '../src/daleks/campaign.ts';
import type { Game, Placement } from '../src/daleks/game.ts';
import { groundOf, placeBoard } from '../src/daleks/ground.ts';
import { Adviser, type Hint } from '../src/daleks/hints.ts';
import { LayerCache } from '../src/evaluate/cache.ts';
import { evaluateParsed } from '../src/evaluate/evaluate.ts';
import { withSamples } from '../src/recipe/resize.ts';
import { gridOfRecipe, type Recipe } from '../src/recipe/schema.ts';
import { extentOf } from '../src/terrain/heightfield.ts';
import type { Terrain } from '../src/terrain/land.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { onProgress, report } from './reporter.ts';
import { type PackedSources, unpackSources } from './sources.ts';

/** Fixed, so that a link gives the same deal whatever size the view has. */
const SAMPLES = 257;
const CACHE_BYTES = 20_000_000;

const cache = new LayerCache(CACHE_BYTES);
const adviser = new Adviser();

async function terrainOf(recipe: Recipe, packed: PackedSources): Promise<Terrain> {
  const sources = await unpackSources(packed);
  const progress = (done: number): void => report(0.8 * done, 'Surveying the land');
  return evaluateParsed(withSamples(recipe, SAMPLES), { sources, cache, progress });
}

const api = {
  onProgress,
  place(recipe: Recipe, sources: PackedSources, boardSize: number): Promise<Outcome<Placement>> {
    return outcomeOf(async () =>
      placeBoard(await terrainOf(recipe, sources), extentOf(gridOfRecipe(recipe)), boardSize),
    );
  },
  survey(recipe: Recipe, sources: PackedSources, placement: Placement, boardSize: number): Promise<Outcome<string>> {
    return outcomeOf(async () => groundOf(await terrainOf(recipe, sources), placement, boardSize));
  },
  dealCampaign(
    recipe: Recipe,
    sources: PackedSources,
    placement: Placement,
    choice: LevelChoice,
  ): Promise<Outcome<Game>> {
    return outcomeOf(async () => {
      const terrain = await terrainOf(recipe, sources);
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
