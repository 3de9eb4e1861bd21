// Which saved game belongs on the open terrain.
import type { Recipe } from '../../recipe/schema.ts';
import type { Deal } from './deal.ts';
import { isEarned, landOf, type Saved } from './saves.ts';

/** A level still suits an edited land where this share of its squares have kept their ground. */
const LIKENESS = 0.8;

/**
 * The first of `games` that was played on this very land, or whose level still suits it. `survey` gives the ground that
 * a deal's board would have here.
 */
export async function gameFor(
  recipe: Recipe,
  games: Saved[],
  survey: (deal: Deal) => Promise<string>,
): Promise<Saved | undefined> {
  const here = landOf(recipe);
  const hasOwnCampaign = games.some((game) => game.land === here && isEarned(game));
  for (const game of games) {
    const { ground } = game.match.start;
    if (game.land === here || (game.land === undefined && !ground)) return game;
    if (ground && !hasOwnCampaign && likeness(ground, await survey(game.deal)) >= LIKENESS) return game;
  }
  return undefined;
}

function likeness(a: string, b: string): number {
  return [...a].filter((square, index) => square === b[index]).length / a.length;
}
