// A bounded search for a win that needs no luck, and so no jump.
import { hash } from '../terrain/random.ts';
import { distance, indexOf, squaresAround } from './board.ts';
import type { Action, Game, Square } from './game.ts';
import { METEOR_RANGE, METEOR_REACH, playTurn, SCREWDRIVER_REACH } from './rules.ts';

/** Waiting comes first, so that it wins a tie and plans do not fidget. */
const MOVES: Action[] = ['stay', 'n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'];
/** The most screwdrivers and meteors of each try. */
const KITS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [Infinity, Infinity],
];
const METEOR_TARGETS = 3;
/** What a turn costs of the budget, besides one for each Dalek and a quarter for each rock. */
const TURN_COST = 25;
const FIRST_BEAM = 6;
/** Daleks this near hem the Doctor in. */
const NEAR = 3;

interface Node {
  game: Game;
  /** Lower is more promising. */
  danger: number;
  action?: Action;
  parent?: Node;
}

/**
 * Actions that win, or undefined if none is found within `budget`. It tries without gadgets, then with a meteor, then
 * with a screwdriver too, then with all, so charges that he carries do not hide a win that needs only a level's own.
 */
export function solve(game: Game, budget: number): Action[] | undefined {
  if (game.status !== 'playing') return undefined;
  const kits = KITS.map(([screwdrivers, meteors]) => ({
    screwdriver: Math.min(screwdrivers, game.charges.screwdriver),
    meteor: Math.min(meteors, game.charges.meteor),
    jump: 0,
  })).filter((kit, i, all) => i === 0 || kit.screwdriver + kit.meteor > all[i - 1].screwdriver + all[i - 1].meteor);
  for (const charges of kits) {
    const allowance = { left: budget / kits.length, pruned: true };
    for (let beam = FIRST_BEAM; allowance.left > 0 && allowance.pruned; beam *= 4) {
      const win = searchBeam({ ...game, charges }, beam, allowance);
      if (win) return actionsTo(win);
    }
  }
  return undefined;
}

/** Goes turn by turn, keeping the `beam` most promising positions that it has not seen before. */
function searchBeam(start: Game, beam: number, allowance: { left: number; pruned: boolean }): Node | undefined {
  const seen = new Set([keyOf(start)]);
  let nodes: Node[] = [{ game: start, danger: 0 }];
  allowance.pruned = false;
  for (let turns = 3 * (start.width + start.height); turns > 0 && nodes.length > 0; turns--) {
    const children: Node[] = [];
    for (const parent of nodes) {
      for (const action of optionsOf(parent.game)) {
        allowance.left -= TURN_COST + parent.game.daleks.length + parent.game.rocks.length / 4;
        if (allowance.left <= 0) return undefined;
        const game = playTurn(parent.game, action);
        if (game === parent.game || game.status === 'dead') continue;
        if (game.status === 'won') return { game, danger: 0, action, parent };
        const key = keyOf(game);
        if (seen.has(key)) continue;
        seen.add(key);
        children.push({ game, danger: dangerOf(game), action, parent });
      }
    }
    if (children.length > beam) allowance.pruned = true;
    nodes = children.sort((a, b) => a.danger - b.danger).slice(0, beam);
  }
  return undefined;
}

function optionsOf(game: Game): Action[] {
  const { charges, daleks, doctor } = game;
  if (charges.screwdriver + charges.meteor === 0) return MOVES;
  const options = [...MOVES];
  if (charges.screwdriver > 0 && daleks.some((dalek) => distance(dalek, doctor) <= SCREWDRIVER_REACH)) {
    options.push('screwdriver');
  }
  if (charges.meteor > 0) options.push(...meteorTargets(game).map((meteor) => ({ meteor })));
  return options;
}

/** The squares where a meteor would hit most, among those that hit different Daleks. */
function meteorTargets(game: Game): Square[] {
  const targets = new Map<number, { square: Square; hit: number[] }>();
  for (const dalek of game.daleks) {
    if (distance(dalek, game.doctor) > METEOR_RANGE + METEOR_REACH) continue;
    for (const square of squaresAround(game, dalek, METEOR_REACH)) {
      const away = distance(square, game.doctor);
      if (away <= METEOR_REACH || away > METEOR_RANGE) continue;
      const target = targets.get(indexOf(game, square)) ?? { square, hit: [] };
      target.hit.push(dalek.id);
      targets.set(indexOf(game, square), target);
    }
  }
  const best: { square: Square; hit: number[] }[] = [];
  for (const target of [...targets.values()].sort((a, b) => b.hit.length - a.hit.length)) {
    if (!best.some(({ hit }) => target.hit.every((id) => hit.includes(id)))) best.push(target);
    if (best.length === METEOR_TARGETS) break;
  }
  return best.map(({ square }) => square);
}

/** Counts the Daleks, the fast and the near for more. A charge in hand is worth a few of them. */
function dangerOf({ daleks, doctor, charges }: Game): number {
  let danger = -2.5 * (charges.screwdriver + charges.meteor);
  for (const dalek of daleks) danger += (dalek.fast ? 2 : 1) * (distance(dalek, doctor) <= NEAR ? 1.25 : 1);
  return danger;
}

/** Two positions rarely share a key, and then the search only overlooks one of them. */
function keyOf(game: Game): number {
  let key = hash(indexOf(game, game.doctor), game.rocks.length);
  for (const dalek of game.daleks) key = hash(key, 2 * indexOf(game, dalek) + Number(dalek.fast));
  // 30 bits keep it a small integer, which a Set holds without boxing.
  return hash(hash(key, game.charges.screwdriver), game.charges.meteor) >> 2;
}

function actionsTo(last: Node): Action[] {
  const actions: Action[] = [];
  for (let node: Node | undefined = last; node?.action; node = node.parent) actions.push(node.action);
  return actions.reverse();
}
