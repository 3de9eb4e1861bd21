// The whole-map rules. Each says which places are images of one another, and so must be alike.

export const SYMMETRIES = ['mirror-x', 'mirror-y', 'half-turn', 'quarter-turn'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export interface Rules {
  wrap?: boolean;
  symmetry?: Symmetry;
}

/** The rules alone, or nothing if there are none. */
export function rulesOf({ wrap, symmetry }: Rules): Rules | undefined {
  return wrap || symmetry ? { wrap: !!wrap, symmetry } : undefined;
}

/** Takes (x, y) to (xx·x + xy·y + x0, yx·x + yy·y + y0). */
export type Motion = Record<'xx' | 'xy' | 'x0' | 'yx' | 'yy' | 'y0', number>;

/** The motions that take a map of this extent onto itself. The first leaves it where it is. */
export function motionsOf(symmetry: Symmetry | undefined, { x, y }: { x: number; y: number }): Motion[] {
  const motion = (xx: number, xy: number, yx: number, yy: number): Motion => {
    return { xx, xy, x0: xx + xy < 0 ? x : 0, yx, yy, y0: yx + yy < 0 ? y : 0 };
  };
  const others = {
    'mirror-x': [motion(-1, 0, 0, 1)],
    'mirror-y': [motion(1, 0, 0, -1)],
    'half-turn': [motion(-1, 0, 0, -1)],
    'quarter-turn': [motion(0, -1, 1, 0), motion(-1, 0, 0, -1), motion(0, 1, -1, 0)],
  };
  return [motion(1, 0, 0, 1), ...(symmetry ? others[symmetry] : [])];
}

export function moved<Point extends { x: number; y: number }>(point: Point, { xx, xy, x0, yx, yy, y0 }: Motion): Point {
  return { ...point, x: xx * point.x + xy * point.y + x0, y: yx * point.x + yy * point.y + y0 };
}
