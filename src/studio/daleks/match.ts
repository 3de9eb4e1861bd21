import type { Action, Game } from '../../daleks/game.ts';
import { playTurn } from '../../daleks/rules.ts';

/** One dealt game and the moves made in it. Undo forgets a move; a saved match is its start and its moves. */
export class Match {
  /** A move is one action, or all those of a last stand. */
  readonly moves: Action[][] = [];
  private readonly games: Game[];

  constructor(readonly start: Game) {
    this.games = [start];
  }

  get game(): Game {
    return this.games[this.games.length - 1];
  }

  /** Returns the game after each action. */
  play(actions: Action[]): Game[] {
    const turns: Game[] = [];
    for (const action of actions) turns.push(playTurn(turns.at(-1) ?? this.game, action));
    this.moves.push(actions);
    this.games.push(turns.at(-1) ?? this.game);
    return turns;
  }

  /** Stays until the game ends. Daleks always close in, so that takes at most the board's width. */
  lastStand(): Game[] {
    let turns = 0;
    for (let game = this.game; game.status === 'playing' && turns <= game.width + game.height; turns++) {
      game = playTurn(game, 'stay');
    }
    return this.play(Array(turns).fill('stay'));
  }

  undo(): void {
    if (this.moves.pop()) this.games.pop();
  }
}
