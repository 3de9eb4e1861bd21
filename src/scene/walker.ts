import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { FrameLoop } from './frame-loop.ts';
import type { Place, World } from './world.ts';

const FIELD_OF_VIEW = 58;
const EYE_METRES = 1.8;
/** In world units, so that the eye clears the mesh on a map of any extent. */
const LOWEST_EYE = 0.0009;
/** World units a second: a stroll would take an hour to cross the map. */
const PACE = 0.025;
const HURRY = 4;
const TURN_PER_SECOND = 1.4;
const STEEPEST_LOOK = 1.4;

/** Forward, rightward and turning left, by the key's place on the keyboard. */
const KEYS: Record<string, [number, number, number]> = {
  KeyW: [1, 0, 0],
  ArrowUp: [1, 0, 0],
  KeyS: [-1, 0, 0],
  ArrowDown: [-1, 0, 0],
  KeyA: [0, -1, 0],
  KeyD: [0, 1, 0],
  ArrowLeft: [0, 0, 1],
  ArrowRight: [0, 0, -1],
};

/** A camera at eye height. Dragging looks around, and keys walk. */
export class Walker {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, LOWEST_EYE / 5, 4);
  active = false;
  private world?: World;
  private readonly held = new Set<string>();
  private hurried = false;
  private striding = false;
  private readonly stopListeners: (() => void)[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly frames: FrameLoop,
  ) {
    this.camera.rotation.order = 'YXZ';
    let last: PointerEvent | undefined;
    canvas.addEventListener('pointerdown', (event) => {
      last = event;
    });
    canvas.addEventListener('pointermove', (event) => {
      if (!this.active || !last || event.buttons === 0 || event.pointerId !== last.pointerId) return;
      const perPixel = MathUtils.degToRad(FIELD_OF_VIEW) / canvas.clientHeight;
      this.turn((event.clientX - last.clientX) * perPixel, (event.clientY - last.clientY) * perPixel);
      last = event;
    });
    window.addEventListener('keyup', (event) => this.held.delete(event.code), { capture: true });
    window.addEventListener('blur', () => this.held.clear());
  }

  setWorld(world: World): void {
    this.world = world;
    if (this.active) this.settle();
  }

  /** `bearing` is in radians clockwise from north; a walker who is already out keeps theirs. */
  standAt(place: Place, bearing: number): void {
    if (!this.world) return;
    if (!this.active) this.camera.rotation.set(0, -bearing, 0);
    this.active = true;
    this.camera.position.copy(this.world.toWorld(place));
    this.settle();
  }

  stop(): void {
    if (!this.active) return;
    this.active = false;
    for (const listener of this.stopListeners) listener();
  }

  /** Hears when a walk ends, whatever ended it. */
  onStop(listener: () => void): void {
    this.stopListeners.push(listener);
  }

  /** Returns whether the key walks. */
  press({ code, shiftKey }: KeyboardEvent): boolean {
    this.hurried = shiftKey;
    if (!this.active || !(code in KEYS)) return false;
    this.held.add(code);
    if (!this.striding) this.stride(1 / 30, performance.now());
    return true;
  }

  private stride(seconds: number, now: number): void {
    this.striding = this.active && this.held.size > 0;
    if (!this.striding) return;
    for (const code of this.held) {
      const [forward, rightward, leftTurn] = KEYS[code];
      const step = new Vector3(rightward, 0, -forward).applyAxisAngle(this.camera.up, this.camera.rotation.y);
      this.camera.position.addScaledVector(step, seconds * PACE * (this.hurried ? HURRY : 1));
      this.turn(leftTurn * seconds * TURN_PER_SECOND, 0);
    }
    requestAnimationFrame((next) => this.stride(MathUtils.clamp((next - now) / 1000, 0, 0.2), next));
  }

  private turn(leftward: number, upward: number): void {
    const { rotation } = this.camera;
    rotation.set(MathUtils.clamp(rotation.x + upward, -STEEPEST_LOOK, STEEPEST_LOOK), rotation.y + leftward, 0);
    this.settle();
  }

  private settle(): void {
    const { world, camera } = this;
    if (!world) return;
    const eye = Math.max(EYE_METRES * world.lift, LOWEST_EYE);
    world.bounds.clampPoint(camera.position, camera.position);
    // The highest ground within a pace, or a slope would cut through the picture.
    const around = [-eye, eye].flatMap((x) =>
      [-eye, eye].map((z) => world.topAt(new Vector3(x, 0, z).add(camera.position))),
    );
    camera.position.y = Math.max(...around) + eye;
    camera.updateMatrixWorld();
    this.frames.request();
  }
}
