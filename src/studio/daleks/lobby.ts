// Which game to play on a terrain: a saved one that belongs there, or a new one beside them.
import { type Carried, carriedInto, carryOver } from '../../daleks/campaign.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { type Deal, fieldsOf } from './deal.ts';
import type { Dealer } from './dealer.ts';
import { Match } from './match.ts';
import { isEarned, landOf, newId, type Saved, type SavedGames, type Sitting } from './saves.ts';

/** A level still suits an edited land where this share of its squares have kept their ground. */
const LIKENESS = 0.8;

export class Lobby {
  constructor(
    private readonly saves: SavedGames,
    private readonly dealer: Pick<Dealer, 'deal' | 'place' | 'survey'>,
  ) {}

  /** The latest game that belongs on this terrain, of one mode or of either. */
  latest(recipe: Recipe, mode?: Deal['game']): Promise<Saved | undefined> {
    const games = this.saves.list().filter(({ deal }) => !mode || deal.game === mode);
    return this.firstSuiting(recipe, games);
  }

  /** The game that a link's deal has already begun. A save that names no land is known by its deal alone. */
  async linkedTo(recipe: Recipe, linked: Deal): Promise<Saved | undefined> {
    const games = this.saves.list().filter(({ deal }) => String(fieldsOf(deal)) === String(fieldsOf(linked)));
    return (await this.firstSuiting(recipe, games)) ?? games.find(({ land }) => land === undefined);
  }

  /** With an `id`, the deal takes that game's place. */
  async deal(recipe: Recipe, deal: Deal, id = newId(), carried?: Carried): Promise<Sitting> {
    return { id, deal, match: new Match(await this.dealer.deal(deal, recipe, carried)) };
  }

  /** A campaign whose level does not suit this terrain is dealt the level that it has reached. */
  async bringTo(recipe: Recipe, campaign: Saved): Promise<Sitting> {
    if (await this.firstSuiting(recipe, [campaign])) return campaign;
    const { id, deal, match } = campaign;
    const won = match.game.status === 'won';
    const placed = await this.dealer.place({ ...deal, level: deal.level + Number(won) }, recipe);
    return this.deal(recipe, placed, id, won ? carryOver(match.game) : carriedInto(match.start, deal.level));
  }

  /** The first that was played on this very land, or whose level still suits it. */
  private async firstSuiting(recipe: Recipe, games: Saved[]): Promise<Saved | undefined> {
    const here = landOf(recipe);
    const hasOwnCampaign = games.some((game) => game.land === here && isEarned(game));
    for (const game of games) {
      const { ground } = game.match.start;
      if (game.land === here || (game.land === undefined && !ground)) return game;
      if (!ground || hasOwnCampaign) continue;
      if (likeness(ground, await this.dealer.survey(game.deal, recipe)) >= LIKENESS) return game;
    }
    return undefined;
  }
}

function likeness(a: string, b: string): number {
  return [...a].filter((square, index) => square === b[index]).length / a.length;
}
