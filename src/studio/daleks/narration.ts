// The game in words, for the panel and for screen readers.
import type { Action, Game, Square, Step } from '../../daleks/game.ts';
import { safeSteps } from '../../daleks/rules.ts';

const DIRECTIONS: Record<string, string> = { n: 'north', e: 'east', s: 'south', w: 'west' };

export const FAST_RULE = 'Violet Daleks step twice, so they catch you from two squares away.';

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

function direction(step: Step): string {
  return [...step].map((letter) => DIRECTIONS[letter]).join('-');
}

export function actionInWords(action: Action): string {
  if (typeof action !== 'string') return 'call a meteor down on the marked square';
  if (action === 'screwdriver') return 'use the screwdriver';
  if (action === 'jump') return 'jump';
  return action === 'stay' ? 'stay' : `step ${direction(action)}`;
}

/** What the last turn did, and how things stand. */
export function turnInWords(game: Game, action?: Action): string {
  const destroyed = game.events.filter((event) => event.kind === 'destroyed').length;
  const done = action && `You ${typeof action === 'string' ? actionInWords(action) : 'call down a meteor'}.`;
  const advice = game.daleks.some(({ fast }) => fast)
    ? FAST_RULE
    : 'Lure them into rocks and each other, and keep off the red.';
  const aim = game.turn === 0 && game.status === 'playing' && advice;
  return [done, action && destroyed > 0 && `${count(destroyed, 'Dalek')} destroyed.`, standing(game), aim]
    .filter(Boolean)
    .join(' ');
}

function standing(game: Game): string {
  if (game.status === 'won') return 'You win!';
  if (game.status === 'dead') return `Exterminated! ${causeOfDeath(game)}`;
  if (safeSteps(game).length > 0) return `${count(game.daleks.length, 'Dalek')} left, the nearest ${nearest(game)}.`;
  const ways = Object.entries(game.charges)
    .filter(([, left]) => left > 0)
    .map(([gadget]) => `the ${gadget}`);
  return `No safe move is left${ways.length > 0 ? ` on foot. Try ${ways.join(' or ')}` : '. Take a move back, or restart'}.`;
}

function causeOfDeath({ events }: Game): string {
  if (events.some(({ kind }) => kind === 'caught')) return 'A violet Dalek stepped twice and caught you.';
  if (events.some(({ kind }) => kind === 'jump')) return 'The jump landed you next to a Dalek.';
  return 'You ended your move within a square of a Dalek.';
}

function nearest({ doctor, daleks }: Game): string {
  const distance = ({ x, y }: Square): number => Math.max(Math.abs(x - doctor.x), Math.abs(y - doctor.y));
  const closest = daleks.reduce((best, dalek) => (distance(dalek) < distance(best) ? dalek : best));
  const [east, south] = [closest.x - doctor.x, closest.y - doctor.y];
  const parts = [
    south && `${Math.abs(south)} ${south < 0 ? 'north' : 'south'}`,
    east && `${Math.abs(east)} ${east < 0 ? 'west' : 'east'}`,
  ];
  return parts.filter(Boolean).join(' and ');
}
