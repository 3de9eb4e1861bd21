import { MathUtils, type Ray, Vector3 } from 'three';
import { isOnBoard } from '../../daleks/board.ts';
import type { Game, Placement, Square } from '../../daleks/game.ts';
import { pickPlace } from '../picking.ts';
import type { World } from '../world.ts';

const OUTLINE_STEPS = 12;
/** Radians from straight overhead. */
const TILTS = { steepest: 0.05, lowest: 0.72 };
/** The far squares are seen at a lower angle than the middle, by up to this. */
const PERSPECTIVE = 0.3;
/** In squares: the part of a piece that a pointer can hit, and the middle of a square, which always means that square. */
const BODY = { radius: 0.3, height: 0.45 };
const MIDDLE = 0.3;

/** Where a game's board lies in the scene. */
export class Layout {
  /** World units in the side of a square. */
  readonly square: number;
  readonly corner: Vector3;

  constructor(
    private readonly world: World,
    private readonly game: Game,
    placement: Placement,
  ) {
    this.square = (placement.side * world.scale) / Math.max(game.width, game.height);
    this.corner = world.toWorld({ ...placement, height: 0 });
  }

  /** The middle of a square, on the ground or the water. */
  pointOf({ x, y }: Square): Vector3 {
    const point = new Vector3(x + 0.5, 0, y + 0.5).multiplyScalar(this.square).add(this.corner);
    return point.setY(this.world.topAt(point));
  }

  /** A net over the board and its rim, and the heads of pieces on its northern row. */
  outline(): Vector3[] {
    const points: Vector3[] = [];
    const along = (step: number, squares: number): number => MathUtils.lerp(-0.7, squares - 0.3, step / OUTLINE_STEPS);
    for (let row = 0; row <= OUTLINE_STEPS; row++) {
      for (let column = 0; column <= OUTLINE_STEPS; column++) {
        const point = this.pointOf({ x: along(column, this.game.width), y: along(row, this.game.height) });
        points.push(point);
        if (row === 0) points.push(point.clone().setY(point.y + 0.7 * this.square));
      }
    }
    return points;
  }

  /** The lowest view from the south in which no hill hides the middle of a square. */
  clearTilt(): number {
    const { width, height } = this.game;
    let steepest = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const level = this.pointOf({ x, y }).y;
        for (let gap = 0.4; gap < height; gap *= 1.6) {
          const run = gap * this.square;
          if (level + steepest * run >= this.world.bounds.max.y) break;
          steepest = Math.max(steepest, (this.pointOf({ x, y: y + gap }).y - level) / run);
        }
      }
    }
    return MathUtils.clamp(Math.PI / 2 - Math.atan(steepest) - PERSPECTIVE, TILTS.steepest, TILTS.lowest);
  }

  /** The square that a ray meets, or that of a piece whose lower body is in its way. */
  squareAt(ray: Ray): Square | undefined {
    const { game, square } = this;
    const place = pickPlace(this.world, ray);
    if (!place) return undefined;
    const { x, z } = this.world.toWorld(place).sub(this.corner).divideScalar(square);
    const ground = { x: Math.floor(x), y: Math.floor(z) };
    const onBoard = isOnBoard(game, ground) ? ground : undefined;
    if (onBoard && Math.hypot(x - ground.x - 0.5, z - ground.y - 0.5) < MIDDLE) return onBoard;

    const piece = [game.doctor, ...game.daleks, ...game.rocks].find((each) => {
      if (Math.abs(each.x - ground.x) > 1 || Math.abs(each.y - ground.y) > 1) return false;
      const foot = this.pointOf(each);
      const waist = foot.clone().setY(foot.y + BODY.height * square);
      return ray.distanceSqToSegment(foot, waist) < (BODY.radius * square) ** 2;
    });
    return piece ? { x: piece.x, y: piece.y } : onBoard;
  }
}
