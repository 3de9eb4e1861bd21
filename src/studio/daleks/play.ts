// The studio's game mode: which deal is on the table, and how it is saved, shared and left.
import { type Carried, carriedInto, carryOver } from '../../daleks/campaign.ts';
import { craterLayers } from '../../daleks/craters.ts';
import type { Step } from '../../daleks/game.ts';
import type { Layer } from '../../layers/index.ts';
import { parseParams } from '../../params/parse.ts';
import { parseLayer, RECIPE_VERSION } from '../../recipe/schema.ts';
import type { Stage } from '../../scene/stage.ts';
import { showLink } from '../dialogs/share.ts';
import { find } from '../page/dom.ts';
import { attempt, tell } from '../page/notices.ts';
import { claimKeys, REDO_KEYS, refreshShortcutButtons, UNDO_KEYS } from '../page/shortcuts.ts';
import { setGameFields } from '../state/address.ts';
import { randomSeed, withLayers } from '../state/edits.ts';
import type { Studio } from '../studio.ts';
import { onTrueClick } from '../tools/clicks.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import { offerCampaign, showCampaigns } from './campaigns.ts';
import { type Deal, dealFromFields, dealParams, fieldsOf, placementOf } from './deal.ts';
import { Dealer } from './dealer.ts';
import { Hud } from './hud.ts';
import { type Command, gameKeys } from './keys.ts';
import { Lobby } from './lobby.ts';
import { Match } from './match.ts';
import { bestScore, isEarned, newId, type Saved, SavedGames, type Sitting } from './saves.ts';
import { addSettings } from './settings.ts';
import { Table } from './table.ts';

const INSETS = { top: 46, right: 8, bottom: 8, left: 8 };

export class Play {
  private deal: Deal = parseParams(dealParams, {}, '');
  /** Of the saved game that is on the table. */
  private id = newId();
  private table?: Table;
  private active = false;
  private readonly saves = new SavedGames(
    () => localStorage,
    () => sessionStorage,
  );
  private readonly dealer = new Dealer();
  private readonly lobby = new Lobby(this.saves, this.dealer);
  private readonly hud: Hud;
  private readonly refreshSettings: () => void;

  constructor(
    private readonly studio: Studio,
    private readonly stage: Stage,
    private readonly toolbox: Toolbox,
  ) {
    this.hud = new Hud({
      step: (step) => this.step(step),
      command: (command) => this.command(command),
      setMode: (game) => game !== this.deal.game && attempt(() => this.switchTo(game)),
      setGuard: (guard) => {
        if (this.table) this.table.guard = guard;
        this.changed();
      },
      keepCraters: () => attempt(() => this.keepCraters()),
      showCampaigns: () =>
        showCampaigns(this.saves.list().filter(isEarned), this.id, {
          resume: (campaign) => this.bringHere(campaign),
          delete: ({ id }) => this.saves.delete(id),
          start: () => attempt(() => this.begin({ ...this.deal, game: 'campaign', level: 1, seed: randomSeed() })),
        }),
      share: () =>
        showLink(
          'Challenge a friend',
          'The link opens this terrain with the same deal.',
          studio.store.recipe,
          fieldsOf(this.deal),
        ),
      close: () => this.close(),
    });
    this.refreshSettings = addSettings(this.hud.settings, {
      deal: () => this.deal,
      preview: (deal) => this.table?.moveBoard(placementOf(deal, studio.store.recipe)),
      change: (deal) => attempt(() => this.adjust(deal)),
    });
    const view = find('#view');
    view.addEventListener('pointermove', ({ clientX, clientY, buttons }) => {
      if (this.active && buttons === 0) this.table?.point(this.table.view.squareAt(clientX, clientY));
    });
    onTrueClick(
      view,
      ({ clientX, clientY }) => this.active && this.table?.click(this.table.view.squareAt(clientX, clientY)),
    );
    studio.store.subscribe((cause) => {
      if (!this.active || cause === 'link') return;
      if (cause === 'open') return this.close();
      this.table?.moveBoard(placementOf(this.deal, studio.store.recipe));
      if (cause === 'edit') this.changed();
    });
  }

  /** Opens a link's deal, or else resumes or deals a game on the open terrain. */
  async open(fields?: URLSearchParams): Promise<void> {
    this.studio.panel.layers.solo.end();
    const { recipe } = this.studio.store;
    const linked = fields && dealFromFields(fields);
    const saved = await (linked ? this.lobby.linkedTo(recipe, linked) : this.lobby.latest(recipe));
    if (saved) return this.sitAt(saved, saved.guard);
    const fresh: Deal = { ...this.deal, game: 'classic', level: 1, seed: randomSeed() };
    await this.begin(linked ?? (await this.dealer.place(fresh, recipe)));
    this.mentionCampaign();
  }

  close(): void {
    if (!this.active) return;
    this.active = false;
    this.dealer.cancel();
    this.table?.clear();
    this.hud.close();
    claimKeys();
    this.toolbox.setAvailable(true);
    this.studio.feed.showOnTop([]);
    setGameFields(this.studio.store.recipe, new URLSearchParams());
    this.stage.setInsets({ top: 0, right: 0, bottom: 0, left: 0 });
    this.stage.resetView();
  }

  private async switchTo(mode: Deal['game']): Promise<void> {
    this.dealer.cancel();
    const saved = await this.lobby.latest(this.studio.store.recipe, mode);
    if (saved) return this.sitAt(saved);
    await this.begin({ ...this.deal, game: mode, level: 1 });
    if (mode === 'campaign') this.mentionCampaign();
  }

  /** For when a new game has opened, where the player may have expected their campaign. */
  private mentionCampaign(): void {
    const campaign = this.saves.list().find(isEarned);
    if (campaign) offerCampaign(campaign, () => this.bringHere(campaign));
  }

  private bringHere(campaign: Saved): Promise<void> {
    return attempt(async () => this.sitAt(await this.lobby.bringTo(this.studio.store.recipe, campaign)));
  }

  private async begin(deal: Deal): Promise<void> {
    this.sitAt(await this.lobby.deal(this.studio.store.recipe, deal));
  }

  private async redeal(deal: Deal, carried?: Carried): Promise<void> {
    this.sitAt(await this.lobby.deal(this.studio.store.recipe, deal, this.id, carried));
  }

  private sitAt({ id, deal, match }: Sitting, guard?: boolean): void {
    this.id = id;
    this.lay(deal, match, guard);
  }

  private lay(deal: Deal, match: Match, guard = this.table?.guard ?? false): void {
    const placement = placementOf(deal, this.studio.store.recipe);
    const moved =
      !this.active || JSON.stringify(placement) !== JSON.stringify(placementOf(this.deal, this.studio.store.recipe));
    if (!this.active) {
      this.active = true;
      this.hud.open();
      this.toolbox.setAvailable(false);
      this.stage.setInsets(INSETS);
      claimKeys(
        gameKeys(
          (step) => this.step(step),
          (command) => this.command(command),
        ),
        [
          {
            keys: UNDO_KEYS,
            does: 'Take back the move',
            run: () => this.command('undo'),
            isEnabled: () => this.table?.match.canUndo === true,
          },
          {
            keys: REDO_KEYS,
            does: 'Make the move again',
            run: () => this.command('redo'),
            isEnabled: () => this.table?.match.canRedo === true,
          },
        ],
      );
      find('#view').focus({ focusVisible: false });
    }
    this.deal = deal;
    this.table ??= new Table(match, placement, this.stage, {
      say: (text) => this.hud.say(text),
      changed: () => this.changed(),
    });
    this.table.guard = guard;
    this.table.lay(match, placement);
    if (moved) this.table.view.frame();
    setGameFields(this.studio.store.recipe, fieldsOf(deal));
    this.refreshSettings();
  }

  /** A classic game does not depend on the land, so it goes on when only its board moves. A won level stays won. */
  private async adjust(deal: Deal): Promise<void> {
    const same = (['size', 'rocks', 'daleks', 'seed'] as const).every((name) => deal[name] === this.deal[name]);
    const goesOn = deal.game === 'classic' ? same : this.table?.match.game.status === 'won';
    try {
      if (this.table && goesOn) this.lay(deal, this.table.match);
      else await this.redeal(deal, this.carriedIn());
    } finally {
      this.table?.moveBoard(placementOf(this.deal, this.studio.store.recipe));
      this.refreshSettings();
    }
  }

  private carriedIn(): Carried | undefined {
    return this.table && carriedInto(this.table.match.start, this.deal.level);
  }

  private step(step: Step): void {
    this.table?.press(step);
  }

  private command(command: Command): void {
    const { table, deal } = this;
    if (!table) return;
    const { game, start } = table.match;
    const commands: Record<Command, () => unknown> = {
      restart: () => this.lay(deal, new Match(start)),
      jump: () => table.act('jump'),
      screwdriver: () => table.act('screwdriver'),
      meteor: () => table.aim(!table.aiming),
      undo: () => table.undo(),
      redo: () => table.redo(),
      lastStand: () => table.lastStand(),
      hint: async () => {
        const hint = game.status === 'playing' ? await this.dealer.hint(game) : undefined;
        if (table.match.game === game && game.status === 'playing') table.showHint(hint);
      },
      next: () =>
        deal.game === 'campaign' && game.status === 'won'
          ? this.redeal({ ...deal, level: deal.level + 1 }, carryOver(game))
          : this.redeal({ ...deal, seed: randomSeed() }, this.carriedIn()),
      confirm: () =>
        table.aiming
          ? table.press('stay')
          : game.status !== 'playing' && this.command(game.status === 'won' ? 'next' : 'restart'),
      cancel: () => table.aiming && table.aim(false),
    };
    void attempt(commands[command]);
  }

  private craters(): Layer[] {
    const { recipe } = this.studio.store;
    const layers = this.table ? craterLayers(this.table.match.game, placementOf(this.deal, recipe), recipe.layers) : [];
    return layers.map((layer) => parseLayer(layer, 'craters', RECIPE_VERSION));
  }

  private keepCraters(): void {
    const { store } = this.studio;
    // Before closing, so that the game is saved as belonging to the cratered land.
    store.commit(withLayers(store.recipe, [...store.recipe.layers, ...this.craters()]));
    this.close();
    tell('The craters are now part of your recipe. Play Daleks continues your campaign.');
  }

  private changed(): void {
    const { table, deal } = this;
    if (!table) return;
    const { match, guard, aiming } = table;
    const { game } = match;
    const craters = this.craters();
    this.studio.feed.showOnTop(craters);
    const best = bestScore(deal.game, game.score);
    this.hud.show({
      deal,
      game,
      best,
      guard,
      aiming,
      canUndo: match.canUndo,
      hasCraters: craters.length > 0,
    });
    refreshShortcutButtons();
    this.id = this.saves.save({ id: this.id, deal, match, guard }, this.studio.store.recipe);
  }
}
