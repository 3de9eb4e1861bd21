// Where floods and poured streams start. The land carries them, so that their water can spread again over new ground.

interface Place {
  readonly x: number;
  readonly y: number;
}

export interface SheetSpring extends Place {
  readonly kind: 'sheet';
  readonly depth: number;
  /** A sheet stops at the water that came before it, and passes under any that came later. */
  readonly stopsAtLakes: boolean;
  readonly stopsAtRivers: boolean;
}

export interface StreamSpring extends Place {
  readonly kind: 'stream';
  readonly width: number;
}

/** Keeps the hollow round it full. */
export interface FillSpring extends Place {
  readonly kind: 'fill';
}

export type Spring = SheetSpring | StreamSpring | FillSpring;

export function addSprings(holder: { springs?: readonly Spring[] }, added: readonly Spring[]): void {
  holder.springs = [...(holder.springs ?? []), ...added];
}
