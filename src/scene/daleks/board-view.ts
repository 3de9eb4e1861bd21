import { Group, Vector3 } from 'three';
import type { Game, Placement, Square } from '../../daleks/game.ts';
import type { Shot } from '../camera.ts';
import { prefersStillness } from '../effects/motion.ts';
import type { Stage } from '../stage.ts';
import { Grid } from './grid.ts';
import { Layout } from './layout.ts';
import { dalekModel, doctorModel, rockModel, wreckModel } from './models.ts';
import { Pieces } from './pieces.ts';
import { GLIDE_MS, type Poses, posesOf, Transition } from './poses.ts';
import type { Marks } from './squares.ts';
import { TurnEffects } from './turn-effects.ts';

export type { Marks };

/** More Daleks than this are drawn with the coarse model. */
const CROWD = 400;

/** Shows a game of Daleks on the land. */
export class BoardView {
  private readonly group = new Group();
  /** `board` in shaders/board.glsl. */
  private readonly corner = { value: new Vector3() };
  private readonly dalekModels = { fine: dalekModel(true), coarse: dalekModel(false) };
  private readonly pieces: Record<keyof Poses, Pieces>;
  private readonly grid: Grid;
  private readonly effects: TurnEffects;
  private shown?: { game: Game; placement: Placement; scale?: number };
  private poses?: Poses;
  private transition?: Transition;
  /** Effects that wait for their moment in the transition. */
  private cues: { time: number; play: (layout: Layout) => void }[] = [];

  constructor(private readonly stage: Stage) {
    const { materials } = stage;
    this.grid = new Grid(stage, this.corner);
    this.effects = new TurnEffects(stage, this.grid);
    this.pieces = {
      doctor: new Pieces(materials, this.corner, doctorModel(), { girth: 0.17, stature: 1, farSize: 3.2 }),
      daleks: new Pieces(materials, this.corner, this.dalekModels.fine, { girth: 0.35, stature: 1, farSize: 1.35 }),
      rocks: new Pieces(materials, this.corner, rockModel(), { girth: 0.37, stature: 0.5, farSize: 1.25 }),
      wrecks: new Pieces(materials, this.corner, wreckModel(), { girth: 0.4, stature: 0.35, farSize: 1.25 }),
    };
    this.group.add(this.grid.mesh, ...Object.values(this.pieces));
    stage.onShow(() => this.lay());
  }

  /** With `animate` the pieces move on from wherever they are, and the game's events play. */
  show(game: Game, placement: Placement, marks: Marks, animate: boolean): void {
    const { game: before, scale } = this.shown ?? {};
    this.shown = { game, placement, scale: this.stage.world?.scale };
    this.stage.scene.add(this.group);
    this.stage.subject = this.shot;
    this.stage.land.scatter.clearing = placement;
    this.lay();
    this.setMarks(marks);
    // When the map's extent changes, the placement that fits it comes after the land.
    if (before && scale !== this.shown.scale) this.stage.followSubject();
    if (game === before) return;

    this.pieces.daleks.setModel(this.dalekModels[game.daleks.length > CROWD ? 'coarse' : 'fine']);
    if (animate && this.poses && before?.width === game.width && !prefersStillness()) {
      // What the interrupted turn still owes plays now. Going back, as undo does, plays no events.
      const forward = game.turn > before.turn;
      if (forward) this.playCues(Infinity);
      this.glide(this.poses, forward ? game : { ...game, events: [] });
    } else {
      this.transition = undefined;
      this.cues = [];
      this.pose(posesOf(game));
    }
  }

  setMarks(marks: Marks): void {
    if (!this.shown) return;
    this.grid.mark(this.shown.game, marks);
    this.stage.frames.request();
  }

  squareAt(clientX: number, clientY: number): Square | undefined {
    return this.layout()?.squareAt(this.stage.rayAt(clientX, clientY));
  }

  /** Looks north over the whole board, and keeps it framed until the user moves the camera. */
  frame(): void {
    if (this.shown) this.stage.resetView();
  }

  /** The direction that is up on the screen, in eighths of a turn clockwise from north. */
  heading(): number {
    return (Math.round(this.stage.bearing() / (Math.PI / 4)) + 8) % 8;
  }

  /** Also gives the camera back to the whole land. */
  hide(): void {
    if (!this.shown) return;
    this.shown = this.poses = this.transition = this.stage.subject = undefined;
    this.cues = [];
    this.group.removeFromParent();
    this.stage.land.scatter.clearing = undefined;
    this.stage.resetView();
  }

  private readonly shot = (): Shot | undefined => {
    const layout = this.layout();
    return layout && { view: { tilt: layout.clearTilt(), turn: 0 }, outline: layout.outline() };
  };

  private layout(): Layout | undefined {
    const { shown, stage } = this;
    return shown && stage.world && new Layout(stage.world, shown.game, shown.placement);
  }

  private lay(): void {
    const layout = this.layout();
    if (layout) this.corner.value.set(layout.corner.x, layout.corner.z, layout.square);
  }

  private glide(from: Poses, game: Game): void {
    const transition = new Transition(from, game);
    this.transition = transition;
    this.cues = [
      { time: 0, play: (layout) => this.effects.gadgets(game, layout) },
      { time: GLIDE_MS, play: (layout) => this.effects.collisions(game, layout) },
      { time: transition.arrival, play: (layout) => this.effects.ending(game, layout) },
    ];
    // Timed from now, not from the next frame, so that pieces still advance when a turn comes with every frame.
    const start = performance.now();
    void this.stage.frames.animate(transition.milliseconds, (progress) => {
      if (this.transition !== transition) return;
      const time = Math.max(progress * transition.milliseconds, performance.now() - start);
      this.pose(transition.at(time));
      this.playCues(time);
    });
  }

  private playCues(time: number): void {
    const layout = this.layout();
    while (layout && this.cues.length > 0 && this.cues[0].time <= time) this.cues.shift()?.play(layout);
  }

  private pose(poses: Poses): void {
    this.poses = poses;
    this.pieces.doctor.place([poses.doctor]);
    for (const kind of ['daleks', 'rocks', 'wrecks'] as const) this.pieces[kind].place([...poses[kind].values()]);
    this.grid.ringDoctor(poses.doctor.fall && this.shown ? this.shown.game.doctor : poses.doctor);
  }
}
