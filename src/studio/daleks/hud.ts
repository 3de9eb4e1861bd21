// The game's part of the panel, and the banner that ends a game.
import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  CircleDot,
  X,
} from 'lucide';
import type { Gadget, Game, Step } from '../../daleks/game.ts';
import { button, el, find, iconButton } from '../page/dom.ts';
import type { Deal } from './deal.ts';
import { type Command, PAD } from './keys.ts';
import { count, FAST_RULE } from './narration.ts';
import './hud.css';

export interface HudListener {
  step(onScreen: Step): void;
  command(command: Command): void;
  setMode(mode: Deal['game']): void;
  setGuard(on: boolean): void;
  keepCraters(): void;
  showCampaigns(): void;
  share(): void;
  close(): void;
}

export interface HudState {
  deal: Deal;
  game: Game;
  best: number;
  guard: boolean;
  aiming: boolean;
  canUndo: boolean;
  hasCraters: boolean;
}

const PAD_ICONS = [
  ArrowUpLeft,
  ArrowUp,
  ArrowUpRight,
  ArrowLeft,
  CircleDot,
  ArrowRight,
  ArrowDownLeft,
  ArrowDown,
  ArrowDownRight,
];
const PAD_NAMES = ['Up left', 'Up', 'Up right', 'Left', 'Stay', 'Right', 'Down left', 'Down', 'Down right'];
const BASICS =
  'You are the Doctor, in the blue ring. After each of your moves, every Dalek steps toward you. Lure them into rocks and into each other, and never end a move on a red square.';
const RULES = {
  classic: BASICS,
  campaign: `${BASICS} Water (waves) and cliffs (triangles) block you and destroy them. ${FAST_RULE} Every level can be won without luck.`,
};

export class Hud {
  readonly settings = el('div');
  private readonly section = el('section', { id: 'game', ariaLabel: 'Daleks' });
  private readonly banner = el('div', { id: 'game-over', className: 'cluster' });
  private readonly rules = el('p', { className: 'quiet' });
  private readonly stats = el('p', { id: 'game-stats', className: 'cluster' });
  private readonly message = el('p', { id: 'game-message', role: 'status', ariaLive: 'polite' });
  private readonly guard = el('input', { type: 'checkbox' });
  private readonly modes: HTMLButtonElement[];
  private readonly gadgets: Record<Gadget, HTMLButtonElement>;
  private readonly undo: HTMLButtonElement;
  private readonly keep: HTMLButtonElement;

  constructor(private readonly listener: HudListener) {
    this.modes = (['classic', 'campaign'] as const).map((mode) =>
      Object.assign(
        button(mode === 'classic' ? 'Classic' : 'Campaign', () => listener.setMode(mode)),
        { value: mode },
      ),
    );
    this.gadgets = {
      jump: this.keyButton('Jump', '2', 'jump', 'Land on a random empty square, which may be next to a Dalek'),
      screwdriver: this.keyButton('Screwdriver', '3', 'screwdriver', 'Clear everything within 3 squares'),
      meteor: this.keyButton('Meteor', '4', 'meteor', 'Call a meteor down on a square'),
    };
    this.undo = this.keyButton('Take back', 'U', 'undo', 'Undo the last move');
    this.keep = button('Keep the craters', () => listener.keepCraters(), {
      className: 'filled',
      tip: 'Leave the game and add them to your recipe',
    });
    // A clicked button gives the focus back to the view, where Enter and Space belong to the game.
    for (const area of [this.section, this.banner]) {
      area.addEventListener('click', ({ target, detail }) => {
        if (detail > 0 && (target as Element).closest('button, label')) find('#view').focus({ focusVisible: false });
      });
    }
    this.guard.addEventListener('change', () => listener.setGuard(this.guard.checked));
    const pad = PAD.map(({ step, letter }, index) => {
      const element = iconButton(
        PAD_NAMES[index],
        PAD_ICONS[index],
        () => listener.step(step),
        `${PAD_NAMES[index]} (${letter})`,
      );
      element.classList.add('filled');
      element.append(el('small', { ariaHidden: 'true' }, letter));
      return element;
    });
    this.section.append(
      el(
        'header',
        {},
        el('h2', {}, 'Daleks'),
        ...this.modes,
        iconButton('Leave the game', X, () => listener.close()),
      ),
      this.message,
      el(
        'div',
        { className: 'moves' },
        el('div', { className: 'pad' }, ...pad),
        el('div', { className: 'gadgets' }, ...Object.values(this.gadgets)),
      ),
      el(
        'div',
        { className: 'actions' },
        this.undo,
        this.keyButton('Hint', 'H', 'hint', 'Ask the solver for a winning move'),
        this.keyButton('Last stand', 'L', 'lastStand', 'Stay where you are until the game ends'),
        this.keyButton('Restart', '1', 'restart', 'Play this deal again'),
        this.keyButton('New deal', 'N', 'next', 'Deal another game'),
        button('Challenge a friend', () => listener.share(), {
          className: 'filled',
          tip: 'A link to this terrain and deal',
        }),
        button('Saved games', () => listener.showCampaigns(), {
          className: 'filled',
          tip: 'Continue another campaign, or start a new one',
        }),
        this.keep,
      ),
      el('label', { title: 'Steps, gadgets and jumps alike' }, this.guard, 'Refuse fatal moves'),
      this.rules,
      this.settings,
    );
  }

  open(): void {
    find('#panel').prepend(this.section);
    find('#panel').scrollTop = 0;
    find('#stage').append(this.stats, this.banner);
    this.stats.hidden = this.banner.hidden = true;
    document.body.classList.add('playing');
  }

  close(): void {
    for (const element of [this.section, this.stats, this.banner]) element.remove();
    document.body.classList.remove('playing');
  }

  say(text: string): void {
    this.message.textContent = text;
  }

  show({ deal, game, best, guard, aiming, canUndo, hasCraters }: HudState): void {
    const campaign = deal.game === 'campaign';
    const figures = {
      ...(campaign && { Level: deal.level }),
      Daleks: game.daleks.length,
      Turn: game.turn,
      Score: game.score,
      Best: best,
    };
    this.stats.replaceChildren(
      ...Object.entries(figures).map(([name, value]) => el('span', {}, `${name} `, el('b', {}, String(value)), ' ')),
    );
    this.stats.hidden = false;
    this.rules.textContent = RULES[deal.game];
    for (const mode of this.modes) mode.ariaPressed = String(mode.value === deal.game);
    for (const [gadget, element] of Object.entries(this.gadgets))
      element.dataset.left = String(game.charges[gadget as Gadget]);
    this.gadgets.meteor.hidden = !campaign;
    this.gadgets.meteor.ariaPressed = String(aiming);
    this.guard.checked = guard;
    this.undo.disabled = !canUndo;
    this.keep.hidden = !hasCraters;
    this.showEnd(game, campaign);
  }

  private showEnd({ status, turn }: Game, campaign: boolean): void {
    this.banner.hidden = status === 'playing';
    if (status === 'playing') return;
    const act = (label: string, command: Command, className: string): HTMLElement =>
      button(label, () => this.listener.command(command), { className });
    const choices =
      status === 'won'
        ? [act(campaign ? 'Next level' : 'Play again', 'next', 'primary')]
        : [act('Undo that move', 'undo', 'filled'), act('Try again', 'restart', 'primary')];
    this.banner.replaceChildren(
      el('strong', {}, status === 'won' ? `Victory in ${count(turn, 'turn')}!` : 'Exterminated!'),
      ...choices,
    );
  }

  private keyButton(label: string, key: string, command: Command, tip: string): HTMLButtonElement {
    const element = button(label, () => this.listener.command(command), {
      className: 'filled',
      tip: `${tip} (${key})`,
    });
    element.ariaKeyShortcuts = key;
    return element;
  }
}
