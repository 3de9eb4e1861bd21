import { MathUtils } from 'three';
import type { Game, Square } from '../../daleks/game.ts';

/** How a piece stands. `x` and `y` need not be whole, and `turn` is in radians anticlockwise from south. */
export interface Pose extends Square {
  turn: number;
  size: number;
  /** Squares above the ground. */
  hop?: number;
  /** Radians fallen backward. */
  fall?: number;
  fast?: boolean;
}

/** Daleks are kept by their id, rocks and wrecks by their square. */
export interface Poses {
  doctor: Pose;
  daleks: Map<number, Pose>;
  rocks: Map<number, Pose>;
  wrecks: Map<number, Pose>;
}

export const GLIDE_MS = 180;
const SETTLE_MS = 160;
const JUMP_MS = 460;
const ENDING_MS = 700;
const DOCTOR_SIZE = 1.25;
const DALEK_SIZE = 1.08;
/** Fast Daleks differ in build as well as in colour. */
const FAST_SIZE = 1.28;
const FULL_TURN = 2 * Math.PI;

const { lerp, smoothstep } = MathUtils;

function facing(from: Square, to: Square): number {
  return Math.atan2(to.x - from.x, to.y - from.y);
}

/** The pieces at rest. */
export function posesOf({ doctor, daleks, rocks, status, width }: Game): Poses {
  const poses: Poses = {
    doctor: { ...doctor, turn: 0, size: DOCTOR_SIZE },
    daleks: new Map(),
    rocks: new Map(),
    wrecks: new Map(),
  };
  // He lies across his square, with his feet in one corner.
  if (status === 'dead') {
    poses.doctor = { x: doctor.x - 0.4, y: doctor.y + 0.25, turn: -1, size: 1, hop: 0.14, fall: Math.PI / 2 };
  }
  for (const { id, x, y, fast } of daleks) {
    poses.daleks.set(id, { x, y, fast, turn: facing({ x, y }, doctor), size: fast ? FAST_SIZE : DALEK_SIZE });
  }
  for (const { x, y, wreck } of rocks) {
    const index = y * width + x;
    (wreck ? poses.wrecks : poses.rocks).set(index, { x, y, turn: 2.4 * index, size: 1 + 0.03 * (index % 5) });
  }
  return poses;
}

function between(from: Pose, to: Pose, share: number): Pose {
  const shortWay = MathUtils.euclideanModulo(to.turn - from.turn + Math.PI, FULL_TURN) - Math.PI;
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    turn: from.turn + shortWay * share,
    size: lerp(from.size, to.size, share),
    hop: lerp(from.hop ?? 0, to.hop ?? 0, share),
    fall: lerp(from.fall ?? 0, to.fall ?? 0, share),
    fast: to.fast,
  };
}

/** The way from the pieces as they stand, perhaps in mid-glide, to those of a game. */
export class Transition {
  readonly milliseconds: number;
  /** When the Doctor reaches his square. */
  readonly arrival: number;
  private readonly to: Poses;
  private readonly jumps: boolean;
  private readonly graves = new Map<number, Square>();

  constructor(
    private readonly from: Poses,
    private readonly game: Game,
  ) {
    this.to = posesOf(game);
    this.jumps = game.events.some(({ kind }) => kind === 'jump');
    for (const event of game.events) if (event.kind === 'destroyed') this.graves.set(event.id, event.at);
    this.arrival = this.jumps ? JUMP_MS : GLIDE_MS;
    const settles = this.graves.size > 0 ? SETTLE_MS : 0;
    this.milliseconds = this.arrival + (game.status === 'playing' ? settles : ENDING_MS);
  }

  at(time: number): Poses {
    const { from, to } = this;
    if (time >= this.milliseconds) return to;
    const glide = smoothstep(time, 0, GLIDE_MS);
    const settle = this.graves.size > 0 ? smoothstep(time, GLIDE_MS, GLIDE_MS + SETTLE_MS) : glide;
    const daleks = blend(from.daleks, to.daleks, glide, glide);
    for (const [id, grave] of this.graves) {
      const pose = from.daleks.get(id);
      if (pose) daleks.set(id, { ...between(pose, { ...pose, ...grave }, glide), size: pose.size * (1 - settle) });
    }
    return {
      doctor: this.doctorAt(time),
      daleks,
      rocks: blend(from.rocks, to.rocks, glide, glide),
      wrecks: blend(from.wrecks, to.wrecks, glide, settle),
    };
  }

  private doctorAt(time: number): Pose {
    const start = this.from.doctor;
    const standing = { ...this.game.doctor, turn: 0, size: DOCTOR_SIZE };
    if (time >= this.arrival) {
      const ending = (time - this.arrival) / ENDING_MS;
      if (this.game.status !== 'won') return between(standing, this.to.doctor, smoothstep(ending, 0, 0.5));
      const hop = 0.7 * Math.abs(Math.sin(ending * FULL_TURN));
      return { ...standing, hop, turn: FULL_TURN * smoothstep(ending, 0, 1) };
    }
    const share = smoothstep(time, 0, this.arrival);
    const arc = Math.sin(Math.PI * share);
    if (this.jumps) {
      const end = share < 0.5 ? start : standing;
      return { ...end, size: end.size * (1 - arc), hop: arc, turn: 2 * FULL_TURN * share };
    }
    const pose = between(start, standing, share);
    return start.x === standing.x && start.y === standing.y ? pose : { ...pose, hop: 0.2 * arc };
  }
}

/** Pieces that stay move, those that go shrink, and new ones grow. */
function blend(from: Map<number, Pose>, to: Map<number, Pose>, moved: number, grown: number): Map<number, Pose> {
  const poses = new Map<number, Pose>();
  if (moved < 1) {
    for (const [key, pose] of from) if (!to.has(key)) poses.set(key, { ...pose, size: pose.size * (1 - moved) });
  }
  for (const [key, pose] of to) {
    const start = from.get(key);
    poses.set(key, start ? between(start, pose, moved) : { ...pose, size: pose.size * grown });
  }
  return poses;
}
