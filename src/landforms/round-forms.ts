import { kernels } from '../kernels/module.ts';
import { type Canvas, inStrips } from '../kernels/strips.ts';
import { cosTurns, sinTurns, smoothstep } from '../terrain/exact-math.ts';
import { valueAt } from '../terrain/heightfield.ts';

/** In the order of assembly/round-forms.ts. */
const KINDS = ['hill', 'volcano', 'mesa', 'basin'] as const;
/** No ground changes further than this many radii from the centre. */
const FURTHEST = 1.25;

export interface RoundForm {
  kind: (typeof KINDS)[number];
  x: number;
  y: number;
  radius: number;
  height: number;
  /** Degrees clockwise. */
  turn: number;
  /** A share of the radius. */
  crater: number;
}

/** Whether it stands on ground that it levels, and so must see the ground at its centre. */
export function levelsGround(kind: string): boolean {
  return kind === 'volcano' || kind === 'mesa';
}

/** How far a volcano or a mesa withstands erosion, from its foot at 0 to its centre at 1. */
export function resistanceOf({ kind, crater }: RoundForm): (inward: number) => number {
  const top = kind === 'mesa' ? 0.3 : 0.9 * (1 - crater);
  return (inward) => 0.6 * smoothstep(0, 0.3 * top, inward) + 0.37 * smoothstep(0.3 * top, top, inward);
}

export function raiseRoundForm(canvas: Canvas, form: RoundForm, seed: number): void {
  const { kind, x, y, radius, height, turn, crater } = form;
  const { land } = canvas;
  const far = FURTHEST * radius;
  const base = levelsGround(kind) ? valueAt(land, land.heights, x, y) : 0;
  const placing = [x / radius, y / radius, cosTurns(turn / 360), sinTurns(turn / 360)] as const;
  inStrips(canvas, { west: x - far, east: x + far, north: y - far, south: y + far }, (strip) =>
    kernels().raiseRoundForm(
      ...strip,
      land.spacing / radius,
      KINDS.indexOf(kind),
      ...placing,
      height,
      base,
      crater,
      seed,
    ),
  );
}
