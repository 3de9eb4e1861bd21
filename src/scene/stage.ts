import { Frustum, Matrix4, type Ray, Raycaster, Scene, Vector2, WebGLRenderer } from 'three';
import type { Surface } from '../look/surface.ts';
import { CameraRig, FOCAL_LENGTH, type Insets, type Subject, TOP_VIEW, WHOLE_BLOCK } from './camera.ts';
import { FrameLoop } from './frame-loop.ts';
import { Ground } from './ground.ts';
import { Materials } from './materials.ts';
import { selectPatches } from './patches.ts';
import { pickPlace } from './picking.ts';
import { pixelsPerQuad } from './quality.ts';
import { Sky } from './sky.ts';
import { Walls } from './walls.ts';
import { type Place, World } from './world.ts';

const MAX_PIXEL_RATIO = 2;

/** The 3D view. Other parts add objects to `scene`, placed by `world` and lit by `materials`, then ask `frames` to draw. */
export class Stage {
  readonly scene = new Scene();
  readonly materials = new Materials();
  readonly frames = new FrameLoop(() => this.draw());
  readonly ground = new Ground(this.materials);
  world?: World;
  /** What Reset view and Top view frame in place of the whole block. */
  subject?: Subject;
  private readonly renderer: WebGLRenderer;
  private readonly pixelsPerQuad: number;
  private readonly rig: CameraRig;
  private readonly walls = new Walls(this.materials);
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private drawn = 0;
  private holds = 0;
  private waiting?: Surface;
  private readonly listeners = new Set<(world: World) => void>();

  /** Throws without WebGL 2. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.pixelsPerQuad = pixelsPerQuad(this.renderer.getContext());
    this.rig = new CameraRig(canvas, () => this.frames.request());
    this.scene.add(this.ground, this.walls, new Sky(this.materials));
    canvas.dataset.frames = '0';
    canvas.addEventListener('webglcontextlost', () => this.materials.release());
    canvas.addEventListener('webglcontextrestored', () => this.frames.request());
    new ResizeObserver(() => this.fitViewport()).observe(canvas);
    this.fitViewport();
  }

  show(surface: Surface): void {
    this.waiting = this.holds > 0 ? surface : undefined;
    if (this.waiting) return;
    this.world = new World(surface);
    this.materials.update(this.world);
    this.rig.setWorld(this.world);
    this.frames.request();
    for (const listener of [...this.listeners]) listener(this.world);
  }

  /** Hears of each surface that is shown. Returns a function that stops it. */
  onShow(listener: (world: World) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  nextSurface(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.onShow(() => {
        stop();
        resolve();
      });
    });
  }

  /** Keeps the present land on show until an effect is over. */
  async holdFor(effect: Promise<void>): Promise<void> {
    this.holds++;
    await effect;
    this.holds--;
    if (this.waiting) this.show(this.waiting);
  }

  /** The ground under a pointer, in map metres. Over water it is the bed below the point on the surface. */
  pick(clientX: number, clientY: number): Place | undefined {
    return this.world && pickPlace(this.world, this.rayAt(clientX, clientY));
  }

  rayAt(clientX: number, clientY: number): Ray {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const pointer = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    const caster = new Raycaster();
    caster.setFromCamera(pointer, this.rig.camera);
    return caster.ray;
  }

  /** The direction that is up on the screen, in radians clockwise from north. */
  bearing(): number {
    return this.rig.bearing();
  }

  resetView(): void {
    this.rig.frame(this.subject ?? WHOLE_BLOCK);
  }

  /** Straight down, with north up. */
  topView(): void {
    const subject = this.subject ?? WHOLE_BLOCK;
    this.rig.frame((world) => {
      const shot = subject(world);
      return shot && { ...shot, view: TOP_VIEW };
    });
  }

  /** Call it when the subject has changed. A camera that the user has not moved follows a large change. */
  followSubject(): void {
    if (this.world) this.rig.setWorld(this.world);
  }

  setInsets(insets: Insets): void {
    this.insets = insets;
    this.fitViewport();
  }

  private fitViewport(): void {
    this.rig.setViewport(this.canvas.clientWidth || 1, this.canvas.clientHeight || 1, this.insets);
    this.frames.request();
  }

  private draw(): void {
    const { canvas, renderer, world } = this;
    if (!world || renderer.getContext().isContextLost()) return;
    // Resizing clears the canvas, so it waits until there is a frame to draw.
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio) || 1);
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);

    const { camera } = this.rig;
    const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const quadAngle = this.pixelsPerQuad / (height * FOCAL_LENGTH);
    const patches = selectPatches(world, camera.position, quadAngle, new Frustum().setFromProjectionMatrix(toClip));
    this.ground.cover(patches);
    this.walls.cover(patches, world.surface);
    renderer.render(this.scene, camera);
    canvas.dataset.drawCalls = String(renderer.info.render.calls);
    canvas.dataset.frames = String(++this.drawn);
  }
}
