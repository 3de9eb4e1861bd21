// A match on the screen: turns the player's moves into turns, and shows them.
import { isOnBoard } from '../../daleks/board.ts';
import type { Action, Game, Placement, Square, Step } from '../../daleks/game.ts';
import { isFatal, METEOR_REACH, refusalOf } from '../../daleks/rules.ts';
import { BoardView } from '../../scene/daleks/board-view.ts';
import { MeteorFall } from '../../scene/effects/meteor-fall.ts';
import { prefersStillness } from '../../scene/effects/motion.ts';
import type { Stage } from '../../scene/stage.ts';
import { valueAt } from '../../terrain/heightfield.ts';
import { turned } from './keys.ts';
import { marksOf, type Pointing, stepFrom, stepTo } from './marks.ts';
import type { Match } from './match.ts';
import { actionInWords, count, turnInWords } from './narration.ts';

interface TableListener {
  say(text: string): void;
  changed(): void;
}

const LAST_STAND_TURN_MS = 190;

const TO_ALLOW = 'Untick “Refuse fatal moves” to allow it.';

export class Table {
  readonly view: BoardView;
  guard = false;
  private pointing: Pointing = { aiming: false };
  private readonly fall: MeteorFall;
  private replay?: number;

  constructor(
    public match: Match,
    private placement: Placement,
    private readonly stage: Stage,
    private readonly listener: TableListener,
  ) {
    this.view = new BoardView(stage);
    this.fall = new MeteorFall(stage);
  }

  get aiming(): boolean {
    return this.pointing.aiming;
  }

  lay(match: Match, placement: Placement): void {
    this.match = match;
    this.placement = placement;
    this.show([match.game]);
  }

  moveBoard(placement: Placement): void {
    this.placement = placement;
    this.draw([this.match.game], false);
  }

  clear(): void {
    clearTimeout(this.replay);
    this.view.hide();
  }

  /** A direction as seen on the screen: a step, or a nudge of the meteor's aim. */
  press(onScreen: Step): void {
    const step = turned(onScreen, this.view.heading());
    const target = this.aiming ? this.pointing.cursor : undefined;
    if (!target) this.act(step);
    else if (step === 'stay') this.act({ meteor: target });
    else if (isOnBoard(this.match.game, stepFrom(target, step))) this.point(stepFrom(target, step));
  }

  point(square?: Square): void {
    const { cursor } = this.pointing;
    if ((square?.x === cursor?.x && square?.y === cursor?.y) || (this.aiming && !square)) return;
    this.mark({ cursor: square });
  }

  click(square?: Square): void {
    if (!square) return;
    const action = this.aiming ? { meteor: square } : stepTo(this.match.game, square);
    if (action) this.act(action);
    else if (this.match.game.status === 'playing')
      this.listener.say('Choose a square next to the Doctor, or his own to stay.');
  }

  aim(on: boolean): void {
    const { game } = this.match;
    if (on && (game.status !== 'playing' || game.charges.meteor === 0)) {
      this.listener.say('You have no meteor to call down.');
      return;
    }
    const { hint } = this.pointing;
    this.mark({ aiming: on, cursor: on ? (typeof hint === 'object' ? hint.meteor : game.doctor) : undefined });
    this.listener.say(
      on ? 'Click a square to strike, or aim with the keys and press Enter. Esc cancels.' : turnInWords(game),
    );
    this.listener.changed();
  }

  act(action: Action): void {
    const { game } = this.match;
    if (game.status !== 'playing') return;
    const warning =
      action === 'jump' ? 'That jump would be fatal: it lands too near a Dalek.' : 'That move would be fatal.';
    const guarded = this.guard && isFatal(game, action) ? `${warning} ${TO_ALLOW}` : undefined;
    const refusal = refusalOf(game, action) ?? guarded;
    if (refusal) {
      this.listener.say(refusal);
      return;
    }
    if (typeof action === 'object') this.dropMeteor(action.meteor);
    this.show(this.match.play([action]), action);
  }

  lastStand(): void {
    if (this.match.game.status !== 'playing') return;
    const stays = this.match.lastStand();
    if (this.guard && this.match.preview(stays).at(-1)?.status === 'dead')
      this.listener.say(`A last stand here would be fatal. ${TO_ALLOW}`);
    else this.show(this.match.play(stays), 'stay');
  }

  undo(): void {
    if (this.match.undo()) this.show([this.match.game]);
    else this.listener.say('There is no move to take back.');
  }

  redo(): void {
    if (this.match.redo()) this.show([this.match.game], this.match.moves.at(-1)?.at(-1));
    else this.listener.say('There is no move to make again.');
  }

  showHint(hint?: { action: Action; turns: number }): void {
    this.mark({ hint: hint?.action });
    this.listener.say(
      hint
        ? `Hint: ${actionInWords(hint.action)}. That wins in ${count(hint.turns, 'turn')}.`
        : 'No hint: the search found no sure win from here. It is bounded, so there may still be one.',
    );
  }

  private mark(change: Partial<Pointing>): void {
    this.pointing = { ...this.pointing, ...change };
    this.view.setMarks(marksOf(this.match.game, this.pointing));
  }

  private show(turns: Game[], action?: Action): void {
    this.pointing = { aiming: false };
    this.draw(prefersStillness() ? turns.slice(-1) : turns, action !== undefined);
    this.listener.say(turnInWords(this.match.game, action));
    this.listener.changed();
  }

  /** The match is ahead of the picture and never waits for it: the next move cuts a replay short. */
  private draw([game, ...later]: Game[], animate: boolean): void {
    clearTimeout(this.replay);
    this.view.show(game, this.placement, marksOf(game, this.pointing), animate);
    if (later.length > 0) this.replay = window.setTimeout(() => this.draw(later, true), LAST_STAND_TURN_MS);
  }

  private dropMeteor(square: Square): void {
    const surface = this.stage.world?.surface;
    const side = this.placement.side / this.match.game.width;
    const [x, y] = [this.placement.x + (square.x + 0.5) * side, this.placement.y + (square.y + 0.5) * side];
    if (surface)
      void this.fall.play({ x, y, height: valueAt(surface, surface.heights, x, y) }, (METEOR_REACH + 0.5) * side);
  }
}
