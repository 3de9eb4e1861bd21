// The game's work that is too slow for the page: placing the board, dealing checked levels, and hints.
import type { Remote } from 'comlink';
import type { DaleksApi } from '../../../workers/daleks.ts';
import { type Outcome, unwrap } from '../../../workers/outcome.ts';
import { boardSizeOf, type Carried } from '../../daleks/campaign.ts';
import { dealClassic } from '../../daleks/deal.ts';
import type { Action, Game } from '../../daleks/game.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { Job } from '../page/notices.ts';
import { sourcesOf } from '../state/sources.ts';
import { daleksClient } from '../work/clients.ts';
import { boardOf, type Deal, placementOf } from './deal.ts';

export class Dealer {
  private readonly client = daleksClient((done, label) => this.job?.report(done, label));
  private job?: Job;

  /** The deal with its board on the driest and gentlest region. */
  async place(deal: Deal, recipe: Recipe): Promise<Deal> {
    const sources = await sourcesOf(recipe);
    const size = deal.game === 'classic' ? deal.size : boardSizeOf(deal.level);
    return {
      ...deal,
      ...boardOf(await this.ask('Finding level ground', (api) => api.place(recipe, sources, size)), recipe),
    };
  }

  /** The water and cliffs under the board of a campaign's deal. */
  async survey(deal: Deal, recipe: Recipe): Promise<string> {
    const sources = await sourcesOf(recipe);
    return this.ask('Surveying the land', (api) =>
      api.survey(recipe, sources, placementOf(deal, recipe), boardSizeOf(deal.level)),
    );
  }

  async deal(deal: Deal, recipe: Recipe, carried?: Carried): Promise<Game> {
    const { size, rocks, daleks, seed, level } = deal;
    this.cancel();
    if (deal.game === 'classic') return dealClassic({ size, rocks, daleks, seed });
    const sources = await sourcesOf(recipe);
    return this.ask('Dealing', (api) =>
      api.dealCampaign(recipe, sources, placementOf(deal, recipe), { seed, level, carried }),
    );
  }

  hint(game: Game): Promise<{ action: Action; turns: number } | undefined> {
    return this.ask('Searching for a win', (api) => api.hint(game));
  }

  cancel(): void {
    this.client.abort();
  }

  /** The newest question wins. */
  private async ask<Value>(label: string, call: (api: Remote<DaleksApi>) => Promise<Outcome<Value>>): Promise<Value> {
    const job = new Job(label, () => this.cancel());
    this.job = job;
    try {
      return await this.client.runLatest((api) => call(api).then(unwrap));
    } finally {
      job.end();
      if (this.job === job) this.job = undefined;
    }
  }
}
