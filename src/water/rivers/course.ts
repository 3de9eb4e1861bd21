// What is known of a river before and after it is fitted to the ground.
import type { Line } from './line.ts';

/** A river's way down its valley, with points about half a width apart. Lists of courses hold each after the one that it joins. */
export interface Course extends Line {
  /** Metres. */
  width: number[];
  depth: number[];
  /** The first point with water. Above it lies a dry gully. */
  spring: number;
  /** The course that it ends in, and the point of that course. */
  joins?: { course: number; at: number };
  reachesSea?: boolean;
  /** The arms of its delta, if it has one. The first starts at its last point. */
  arms?: Course[];
  seed: number;
}

/** A course on the ground. Its own points are the channel's, and each has its counterpart on the valley's `axis`. */
export interface River extends Course {
  axis: Line;
  /** Metres between the axis's points. */
  step: number[];
  /** From 0 in a gorge to 1 on a broad and gentle floor. */
  freedom: number[];
  /** The height of the water's surface. */
  level: number[];
  /** Set where there are lakes: the level at which one holds the river, or −Infinity. */
  pool?: number[];
  /** How many of its points are drawn: it may meet the river that it joins before its own end. */
  count: number;
}
