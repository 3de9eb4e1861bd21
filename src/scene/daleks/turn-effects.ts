import type { Game, Square } from '../../daleks/game.ts';
import { type Burst, Bursts, DUST } from '../effects/bursts.ts';
import type { Stage } from '../stage.ts';
import type { Grid } from './grid.ts';
import type { Layout } from './layout.ts';

const BLAST: Burst = { hot: '#fff2a8', cold: '#ff9a2e', gravity: 0.1, puffSize: 0.22, milliseconds: 750 };
const SPLASH: Burst = { hot: '#ffffff', cold: '#d4efff', gravity: 1, puffSize: 0.14, milliseconds: 700 };
const SONIC: Burst = { hot: '#eafff2', cold: '#4dff9a', gravity: -0.3, puffSize: 0.08, milliseconds: 650 };
const VORTEX: Burst = { hot: '#ffffff', cold: '#c4e8ff', gravity: -1.6, puffSize: 0.13, milliseconds: 1000 };
const DEATH: Burst = { hot: '#e8fbff', cold: '#ff3524', gravity: -0.3, puffSize: 0.1, milliseconds: 900 };
const CONFETTI = ['#ffd23c', '#35c8ff', '#ff5fa2'].map(
  (cold, i): Burst => ({ hot: '#ffffff', cold, gravity: 0.35, puffSize: 0.07, milliseconds: 1300 + 250 * i }),
);
const ENDS = { rock: BLAST, dalek: BLAST, meteor: BLAST, cliff: DUST, water: SPLASH, screwdriver: SONIC };
/** Each burst is a draw call, so on a crowded board only those nearest the Doctor play. */
const MAX_BURSTS = 16;

/** The bursts and waves that show what happened in a turn. */
export class TurnEffects {
  private readonly bursts: Bursts;

  constructor(
    stage: Stage,
    private readonly grid: Grid,
  ) {
    this.bursts = new Bursts(stage);
  }

  /** As the turn begins. */
  gadgets({ events }: Game, layout: Layout): void {
    for (const event of events) {
      if (event.kind === 'screwdriver') this.grid.wave([event.at], 3.5, '#4dff9a');
      if (event.kind !== 'jump') continue;
      this.grid.wave([event.from, event.at], 1.8, '#4db8ff');
      for (const end of [event.from, event.at]) this.burst(layout, end, 1.3, VORTEX);
    }
  }

  /** As the Daleks reach their squares. */
  collisions({ events, doctor, width }: Game, layout: Layout): void {
    const gap = ({ x, y }: Square): number => Math.hypot(x - doctor.x, y - doctor.y);
    const destroyed = events.filter((event) => event.kind === 'destroyed');
    const bySquare = new Map(destroyed.map((event) => [event.at.y * width + event.at.x, event]));
    const nearest = [...bySquare.values()].sort((a, b) => gap(a.at) - gap(b.at)).slice(0, MAX_BURSTS);
    for (const { at, by } of nearest) this.burst(layout, at, 1.15, ENDS[by]);
  }

  ending({ status, doctor, width }: Game, layout: Layout): void {
    if (status === 'dead') {
      this.grid.wave([doctor], 2.5, '#ff3524');
      this.burst(layout, doctor, 1.5, DEATH);
    } else if (status === 'won') {
      this.grid.wave([doctor], 0.4 * width, '#ffd23c');
      for (const [i, burst] of CONFETTI.entries()) this.burst(layout, doctor, (2.5 + i) * Math.sqrt(width / 20), burst);
    }
  }

  private burst(layout: Layout, at: Square, squares: number, burst: Burst): void {
    const origin = layout.pointOf(at);
    this.bursts.play(origin.setY(origin.y + 0.45 * layout.square), squares * layout.square, burst);
  }
}
