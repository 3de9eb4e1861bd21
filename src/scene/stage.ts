import { type PerspectiveCamera, type Ray, Raycaster, Scene, Vector2, WebGLRenderer } from 'three';
import type { Planting } from '../look/planting.ts';
import type { Surface } from '../look/surface.ts';
import { CameraRig, type Insets, type Subject, TOP_VIEW, WHOLE_BLOCK } from './camera.ts';
import { FrameLoop } from './frame-loop.ts';
import { LandObject } from './land-object.ts';
import { Lens } from './lens.ts';
import { Materials } from './materials.ts';
import { Neighbours } from './neighbours.ts';
import { Pacer } from './pacer.ts';
import { pickPlace } from './picking.ts';
import { Sky } from './sky.ts';
import { Walker } from './walker.ts';
import { Walls } from './walls.ts';
import type { Place, World } from './world.ts';

const MAX_PIXEL_RATIO = 2;

/** The 3D view. Other parts add objects to `scene`, placed by `world` and lit by `materials`, then ask `frames` to draw. */
export class Stage {
  readonly scene = new Scene();
  readonly materials = new Materials();
  readonly frames = new FrameLoop(() => this.world && this.pacer.draw());
  readonly land = new LandObject(this.materials);
  readonly neighbours = new Neighbours(this.materials);
  readonly walker: Walker;
  world?: World;
  /** What Reset view and Top view frame in place of the whole block. */
  subject?: Subject;
  private readonly renderer: WebGLRenderer;
  private readonly pacer: Pacer;
  private readonly rig: CameraRig;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private drawn = 0;
  private holds = 0;
  private waiting?: Surface;
  private waitingPlanting?: Planting;
  private readonly listeners = new Set<(world: World) => void>();
  private readonly drawListeners: (() => void)[] = [];

  /** Throws without WebGL 2. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.pacer = new Pacer(
      this.renderer.getContext() as WebGL2RenderingContext,
      (scale) => this.draw(scale),
      (isFinal) => canvas.toggleAttribute('data-settled', isFinal),
    );
    this.walker = new Walker(canvas, this.frames);
    this.rig = new CameraRig(canvas, () => this.frames.request());
    this.scene.add(this.land, new Walls(this.materials, this.land.ground), this.neighbours, new Sky(this.materials));
    canvas.dataset.frames = '0';
    canvas.addEventListener('webglcontextlost', () => this.materials.release());
    canvas.addEventListener('webglcontextrestored', () => this.frames.request());
    new ResizeObserver(() => this.fitViewport()).observe(canvas);
    this.fitViewport();
  }

  /** Whether the GPU keeps up at full resolution. */
  get drawsInFull(): boolean {
    return this.pacer.quality.scale === 1 && !this.pacer.quality.software;
  }

  private get camera(): PerspectiveCamera {
    return this.walker.active ? this.walker.camera : this.rig.camera;
  }

  show(surface: Surface): void {
    this.waiting = this.holds > 0 ? surface : undefined;
    this.waitingPlanting = undefined;
    if (this.waiting) return;
    this.land.scatter.isStale = true;
    this.world = this.land.show(surface, this.renderer.capabilities.maxTextureSize);
    this.land.position.copy(this.world.toWorld({ x: 0, y: 0, height: 0 }));
    this.land.scale.set(this.world.scale, this.world.lift, this.world.scale);
    this.rig.setWorld(this.world);
    this.walker.setWorld(this.world);
    this.frames.request();
    for (const listener of [...this.listeners]) listener(this.world);
  }

  /** The scatter of the latest surface. Until it comes, the earlier one stands on the new ground. */
  plant(planting: Planting): void {
    this.waitingPlanting = this.waiting && planting;
    if (this.waiting) return;
    this.land.scatter.plant(planting);
    this.frames.request();
  }

  /** Hears of each surface that is shown. Returns a function that stops it. */
  onShow(listener: (world: World) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Hears of each frame that is drawn. */
  onDraw(listener: () => void): void {
    this.drawListeners.push(listener);
  }

  lens(): Lens | undefined {
    return this.world && new Lens(this.world, this.camera, this.canvas.clientWidth, this.canvas.clientHeight);
  }

  /** Keeps the camera from following the land while a handle changes it. */
  holdCamera(holding: boolean): void {
    this.rig.isHeld = holding;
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
    const { waiting, waitingPlanting } = this;
    if (waiting) this.show(waiting);
    if (waitingPlanting) this.plant(waitingPlanting);
  }

  /** The ground under a pointer, in map metres. Over water it is the bed below the point on the surface. */
  pick(clientX: number, clientY: number, world = this.world): Place | undefined {
    return world && pickPlace(world, this.rayAt(clientX, clientY));
  }

  rayAt(clientX: number, clientY: number): Ray {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const pointer = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    const caster = new Raycaster();
    caster.setFromCamera(pointer, this.camera);
    return caster.ray;
  }

  /** The direction that is up on the screen, in radians clockwise from north. */
  bearing(): number {
    return this.rig.bearing();
  }

  walkAt(place: Place): void {
    this.rig.setEnabled(false);
    this.walker.standAt(place, this.bearing());
  }

  stopWalking(): void {
    this.walker.stop();
    this.rig.setEnabled(true);
    this.frames.request();
  }

  /** Leaves plain drags to a brush, or takes them back. */
  yieldDrags(yielding: boolean): void {
    this.rig.yieldDrags(yielding);
  }

  /** The view at full resolution, as a PNG. */
  screenshot(): Promise<Blob | null> {
    // The canvas holds its picture only until this task ends.
    this.draw(1);
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  resetView(): void {
    this.stopWalking();
    this.rig.frame(this.subject ?? WHOLE_BLOCK);
  }

  /** Straight down, with north up. */
  topView(): void {
    this.stopWalking();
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

  setHeadroom(pixels: number): void {
    this.rig.setHeadroom(pixels);
  }

  setInsets(insets: Insets): void {
    this.insets = insets;
    this.fitViewport();
  }

  private fitViewport(): void {
    this.walker.camera.aspect = this.canvas.clientWidth / this.canvas.clientHeight || 1;
    this.walker.camera.updateProjectionMatrix();
    this.rig.setViewport(this.canvas.clientWidth || 1, this.canvas.clientHeight || 1, this.insets);
    this.frames.request();
  }

  private draw(scale: number): void {
    const { canvas, renderer, world, camera } = this;
    if (!world || renderer.getContext().isContextLost()) return;
    // Resizing clears the canvas, so it waits until there is a frame to draw.
    const mostThatFits = renderer.capabilities.maxTextureSize / Math.max(canvas.clientWidth, canvas.clientHeight);
    const ratio = scale * Math.min(devicePixelRatio, this.pacer.quality.software ? 1 : MAX_PIXEL_RATIO, mostThatFits);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio) || 1);
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);

    this.neighbours.surround(world);
    this.land.scatter.density = this.pacer.quality.scatterAt(scale);
    renderer.render(this.scene, camera);
    canvas.dataset.drawCalls = String(renderer.info.render.calls);
    canvas.dataset.frames = String(++this.drawn);
    for (const listener of this.drawListeners) listener();
  }
}
