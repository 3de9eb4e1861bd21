import { Box3, MathUtils, MOUSE, PerspectiveCamera, TOUCH, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { fitWindow, outlineOf } from './framing.ts';
import type { World } from './world.ts';

/** CSS pixels of the canvas that panels cover. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** Radians down from straight overhead, and anticlockwise from south. */
interface View {
  tilt: number;
  turn: number;
}

/** A view, and the points that it must hold. */
export interface Shot {
  view: View;
  outline: Vector3[];
}

/** Chooses a shot of the land as it now is. */
export type Subject = (world: World) => Shot | undefined;

const HOME_VIEW: View = { tilt: 1.08, turn: 0.56 };
export const TOP_VIEW: View = { tilt: 1e-4, turn: 0 };
export const WHOLE_BLOCK: Subject = (world) => ({ view: HOME_VIEW, outline: outlineOf(world) });

const FIELD_OF_VIEW = 34;
/** In heights of the canvas. */
const FOCAL_LENGTH = 0.5 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
const MARGIN = 0.94;
const NEAREST = 0.05;
/** How far the box round a subject may change, as a share of its width, before it is framed anew. */
const DRIFT = 0.2;
const CLEARANCE = 0.006;
const KEY_TURN = 0.08;
const KEY_PAN = 30;
const KEY_ZOOM = 0.85;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The camera, and the mouse, touch and keys that move it. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  /** Set while even a large change of the subject must not move the camera. */
  isHeld = false;
  private readonly controls: OrbitControls;
  private world?: World;
  private viewport = { width: 1, height: 1, top: 0, right: 0, bottom: 0, left: 0 };
  /** The lens is shifted by this, so that the block is centred in the picture and still turns about its own middle. */
  private shift = new Vector2();
  /** What is kept framed as the canvas changes, until the user moves away from it. */
  private subject?: Subject = WHOLE_BLOCK;
  private readonly framed = new Box3();
  private headroom = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly changed: () => void,
  ) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.screenSpacePanning = false;
    this.controls.zoomToCursor = true;
    this.controls.minDistance = NEAREST;
    this.controls.maxPolarAngle = Math.PI / 2 - 0.03;
    this.controls.addEventListener('change', () => {
      this.subject = undefined;
      this.settle();
    });
    if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
    canvas.addEventListener('keydown', (event) => this.onKey(event));
  }

  setEnabled(enabled: boolean): void {
    this.controls.enabled = enabled;
  }

  /** While a brush has the left button and the first finger, the right button and two fingers orbit. */
  yieldDrags(yielding: boolean): void {
    this.controls.mouseButtons = yielding
      ? { MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE }
      : { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.DOLLY, RIGHT: MOUSE.PAN };
    this.controls.touches = yielding ? { TWO: TOUCH.DOLLY_ROTATE } : { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN };
  }

  setWorld(world: World): void {
    this.world = world;
    const size = world.bounds.getSize(new Vector3());
    this.controls.maxDistance = Math.max(this.controls.maxDistance, 4 * size.length());
    // A slider must not move the camera, but a subject of quite another shape would not fit an untouched view.
    if (this.subject && !this.isHeld && this.hasDrifted(this.subject(world))) this.frame(this.subject);
    else this.settle();
  }

  setViewport(width: number, height: number, insets: Insets): void {
    this.viewport = { width, height, ...insets };
    if (this.subject) this.frame(this.subject);
    else this.settle();
  }

  /** Leaves so many pixels free above what is framed. Unlike an inset, it moves no view that the user has chosen. */
  setHeadroom(pixels: number): void {
    if (pixels === this.headroom) return;
    this.headroom = pixels;
    if (this.subject) this.frame(this.subject);
  }

  /** Fits the subject into what the panels leave free. */
  frame(subject: Subject): void {
    const shot = this.world && subject(this.world);
    if (shot) {
      const { view, outline } = shot;
      const { width, height, top, right, bottom, left } = this.viewport;
      const { headroom } = this;
      const free = new Vector2(width - left - right, height - top - bottom - headroom).max(
        new Vector2(width / 4, height / 4),
      );
      const target = this.framed.setFromPoints(outline).getCenter(this.controls.target);
      target.y = outline.reduce((sum, { y }) => sum + y, 0) / outline.length;
      const backward = new Vector3().setFromSphericalCoords(1, view.tilt, view.turn);
      const { distance, middle } = fitWindow(
        outline,
        target,
        backward,
        free.multiplyScalar(MARGIN / (height * FOCAL_LENGTH)),
      );
      this.camera.position.copy(target).addScaledVector(backward, distance);
      this.controls.minDistance = Math.min(NEAREST, distance / 4);
      this.controls.maxDistance = 4 * Math.max(distance, 1);
      this.shift = middle.setY(middle.y + headroom / (2 * height * FOCAL_LENGTH));
      this.controls.update();
      this.settle();
    }
    this.subject = subject;
  }

  /** The direction that is up on the screen, in radians clockwise from north. */
  bearing(): number {
    return -this.controls.getAzimuthalAngle();
  }

  private hasDrifted(shot?: Shot): boolean {
    if (!shot) return false;
    const { min, max } = new Box3().setFromPoints(shot.outline);
    const drift = Math.max(min.distanceTo(this.framed.min), max.distanceTo(this.framed.max));
    return drift > DRIFT * Math.max(max.x - min.x, max.z - min.z);
  }

  /** Keeps the target over the map and the eye above the ground. */
  private settle(): void {
    if (!this.world) return;
    const { camera, world } = this;
    const { target } = this.controls;
    const stray = world.bounds.clampPoint(target, new Vector3()).sub(target).setY(0);
    target.add(stray);
    camera.position.add(stray);
    const buried = world.topAt(camera.position) + CLEARANCE - camera.position.y;
    if (buried > 0) {
      // The target rises too, or the eye would end up staring at its feet.
      camera.position.y += buried;
      target.y = Math.max(target.y, Math.min(target.y + buried, world.topAt(target)));
    }
    camera.lookAt(target);
    const gap = world.bounds.distanceToPoint(camera.position);
    camera.near = Math.max(gap / 4, CLEARANCE / 6);
    camera.far = gap + 3 * world.bounds.getSize(stray).length();
    const { width, height, top, right, bottom, left } = this.viewport;
    const shift = this.shift.clone().multiplyScalar(height * FOCAL_LENGTH);
    camera.setViewOffset(width, height, (right - left) / 2 + shift.x, (bottom - top) / 2 - shift.y, width, height);
    camera.updateMatrixWorld();
    this.changed();
  }

  private onKey(event: KeyboardEvent): void {
    if (!this.controls.enabled || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) this.controls.pan(arrow[0] * KEY_PAN, arrow[1] * KEY_PAN);
    else if (arrow) {
      this.controls.rotateLeft(arrow[0] * KEY_TURN);
      this.controls.rotateUp(arrow[1] * KEY_TURN);
    } else if (event.key === '+' || event.key === '=') this.controls.dollyIn(KEY_ZOOM);
    else if (event.key === '-' || event.key === '_') this.controls.dollyOut(KEY_ZOOM);
    else return;
    event.preventDefault();
  }
}
