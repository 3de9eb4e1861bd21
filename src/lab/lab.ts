import { DEPTH_PER_POWER, drawRate } from '../craters/classic.ts';
import { meteorStrikeAt } from '../craters/strike-at.ts';
import { Random, streamSeed } from '../terrain/random.ts';
import { floodAt } from '../water/flood-at.ts';

export const LAB_SIZE = 8;
/** What the text map prints for water. */
export const WATER_MARK = 22;

export interface Lab {
  /** Metres, by row and column. */
  ground: number[][];
  wet: boolean[][];
}

export type Square = [row: number, column: number];

export function squaresOf<Value>(value: Value): Value[][] {
  return Array.from({ length: LAB_SIZE }, () => Array(LAB_SIZE).fill(value));
}

export function createLab(): Lab {
  return { ground: squaresOf(0), wet: squaresOf(false) };
}

/** Gives each meteor's rate: the `given` ones in turn, over and over, or else random ones. */
export function rateSource(seed: number, given?: number[]): () => number {
  const random = new Random(streamSeed(seed, 'lab'));
  let used = 0;
  return () => (given ? given[used++ % given.length] : drawRate(random));
}

/** Strikes, and says what happened. */
export function strike({ ground }: Lab, [row, column]: Square, power: number, rate: number): string {
  meteorStrikeAt(ground, row, column, power, rate);
  const level = Math.min(0, -DEPTH_PER_POWER * power);
  return `Meteor Strike At (${row},${column}) of ${level} Meters, Increasing at ${rate} Meters. Done.`;
}

/** Floods, and says what happened. `onWet` hears of each square that the water reaches, in order. */
export function flood(lab: Lab, [row, column]: Square, onWet?: (...square: Square) => void): string {
  floodAt(lab.ground, lab.wet, row, column, onWet);
  return `Flood At (${row},${column}) done`;
}

/** The map as text, under its column numbers. The columns widen when a number would touch its neighbour. */
export function formatMap({ ground, wet }: Lab): string {
  const rows = ground.map((levels, row) => levels.map((level, column) => (wet[row][column] ? WATER_MARK : level)));
  const width = Math.max(5, ...rows.flat().map((value) => String(value).length + 1));
  const line = (label: string, values: number[]): string =>
    label.padStart(2) + values.map((value) => String(value).padStart(width)).join('');
  return [line('', [...rows.keys()]), ...rows.map((values, row) => line(String(row), values))].join('\n');
}
