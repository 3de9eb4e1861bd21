import type { Action, Game } from './game.ts';
import { playTurn } from './rules.ts';
import { solve } from './solver.ts';

export interface Hint {
  action: Action;
  /** Turns to the win, this one included. */
  turns: number;
}

/** Many times the dealer's budget, so that every campaign level starts with a hint. */
const BUDGET = 14_000_000;

/** Gives hints from one plan for as long as the player follows it. Fresh searches could lead round in a circle. */
export class Adviser {
  private plan = new Map<string, Hint>();

  hint(game: Game): Hint | undefined {
    const position = positionOf(game);
    if (!this.plan.has(position)) this.planFrom(game);
    return this.plan.get(position);
  }

  private planFrom(start: Game): void {
    const actions = solve(start, BUDGET);
    if (!actions) return;
    this.plan = new Map();
    let game = start;
    for (const [played, action] of actions.entries()) {
      this.plan.set(positionOf(game), { action, turns: actions.length - played });
      game = playTurn(game, action);
    }
  }
}

/** Everything that a win depends on. */
function positionOf({ width, height, ground, status, doctor, daleks, rocks, charges }: Game): string {
  return JSON.stringify([width, height, ground, status, doctor, daleks, rocks, charges]);
}
