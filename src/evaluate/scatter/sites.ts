import type { StandingKind } from '../../recipe/scatter-kinds.ts';

/** All the sites of one kind, as one array for each number. */
export interface Sites {
  kind: StandingKind;
  /** Metres east and south of the north-west corner. */
  x: Float32Array;
  y: Float32Array;
  /** Of the ground there, in metres. */
  height: Float32Array;
  /** Multiplies the kind's height. */
  scale: Float32Array;
  /** Degrees clockwise from north, seen from above: from 0 up to 360. */
  turn: Float32Array;
}

/** Sites that may yet be struck out. The arrays may be longer than `count`. */
export interface Candidates {
  count: number;
  x: Float32Array;
  y: Float32Array;
  /** Each one's own random bits. */
  random: Int32Array;
}
