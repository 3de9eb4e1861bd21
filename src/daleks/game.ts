// A game is plain JSON data that is never changed in place: a turn makes the next one.

/** A column from the west and a row from the north, both from 0. */
export interface Square {
  x: number;
  y: number;
}

export interface Dalek extends Square {
  /** Stays the same for the whole game. */
  id: number;
  /** Steps twice a turn. */
  fast: boolean;
}

export interface Rock extends Square {
  /** Left by Daleks that met. It acts as any rock does. */
  wreck: boolean;
}

export const STEPS = {
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [-1, -1],
  stay: [0, 0],
} as const;

export type Step = keyof typeof STEPS;
export type Action = Step | 'screwdriver' | 'jump' | { meteor: Square };
export type Gadget = 'screwdriver' | 'jump' | 'meteor';

/** What happened in a turn, for effects and announcements. */
export type GameEvent =
  | { kind: 'screwdriver'; at: Square }
  | { kind: 'jump'; from: Square; at: Square }
  | { kind: 'meteor'; at: Square; flooded: boolean }
  /** A fast Dalek reached the Doctor with its second step. */
  | { kind: 'caught'; id: number; at: Square }
  | { kind: 'destroyed'; id: number; at: Square; by: 'rock' | 'dalek' | 'water' | 'cliff' | 'screwdriver' | 'meteor' };

export interface Crater extends Square {
  flooded: boolean;
}

export interface Game {
  width: number;
  height: number;
  doctor: Square;
  daleks: Dalek[];
  rocks: Rock[];
  status: 'playing' | 'won' | 'dead';
  /** Turns played. */
  turn: number;
  /** Decides where jumps land. */
  seed: number;
  /** Uses left. */
  charges: Record<Gadget, number>;
  /** In the campaign, one character a square, row by row: `.` open, `~` water, `^` cliff. */
  ground?: string;
  craters: Crater[];
  score: number;
  /** Of the last turn, in order. */
  events: GameEvent[];
}

/** Where a square board lies on the map: its north-west corner and its side, in metres. */
export interface Placement {
  x: number;
  y: number;
  side: number;
}
