import type { Action, Game } from '../../daleks/game.ts';
import { playTurn } from '../../daleks/rules.ts';

/** One dealt game and the moves made in it. A saved match is its start and its moves. */
export class Match {
  /** A move is one action, or all those of a last stand. */
  readonly moves: Action[][] = [];
  private readonly games: Game[];
  private undone: Action[][] = [];

  constructor(readonly start: Game) {
    this.games = [start];
  }

  get game(): Game {
    return this.games[this.games.length - 1];
  }

  get canUndo(): boolean {
    return this.moves.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Returns the game after each action. */
  play(actions: Action[]): Game[] {
    const turns = this.preview(actions);
    this.undone = [];
    this.moves.push(actions);
    this.games.push(turns.at(-1) ?? this.game);
    return turns;
  }

  /** The stays that end the game. Daleks always close in, so that takes at most the board's width. */
  lastStand(): Action[] {
    let turns = 0;
    for (let game = this.game; game.status === 'playing' && turns <= game.width + game.height; turns++) {
      game = playTurn(game, 'stay');
    }
    return Array(turns).fill('stay');
  }

  /** The game after each action, without making the move. */
  preview(actions: Action[]): Game[] {
    const turns: Game[] = [];
    for (const action of actions) turns.push(playTurn(turns.at(-1) ?? this.game, action));
    return turns;
  }

  /** Returns whether there was a move to take back. */
  undo(): boolean {
    const move = this.moves.pop();
    if (!move) return false;
    this.games.pop();
    this.undone.push(move);
    return true;
  }

  /** Returns whether there was a move to make again. */
  redo(): boolean {
    const { undone } = this;
    const move = undone.pop();
    if (!move) return false;
    this.play(move);
    this.undone = undone;
    return true;
  }
}
