import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  Group,
  InstancedMesh,
  type IUniform,
  Object3D,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import board from '../../../shaders/board.glsl?raw';
import fragment from '../../../shaders/piece.frag?raw';
import vertex from '../../../shaders/piece.vert?raw';
import shadowFragment from '../../../shaders/piece-shadow.frag?raw';
import shadowVertex from '../../../shaders/piece-shadow.vert?raw';
import type { Materials } from '../materials.ts';
import type { Pose } from './poses.ts';

/** Every square of the largest board. */
const CAPACITY = 100 * 100;
const LIVERIES = { slow: new Color('#dc9a34'), fast: new Color('#9440ff') };

export interface Build {
  /** The radius and the height that cast the shadow, in squares. */
  girth: number;
  stature: number;
  /** How many times larger it is drawn from far away. */
  farSize: number;
}

/** All pieces of one kind and their shadows, in two draw calls. The shaders stand them on the land. */
export class Pieces extends Group {
  private readonly bodies: InstancedMesh<BufferGeometry, ShaderMaterial>;
  private readonly shadows: InstancedMesh<BufferGeometry, ShaderMaterial>;

  constructor(materials: Materials, corner: IUniform, model: BufferGeometry, { girth, stature, farSize }: Build) {
    super();
    const uniforms = {
      board: corner,
      girth: { value: girth },
      stature: { value: stature },
      farSize: { value: farSize },
    };
    this.bodies = new InstancedMesh(model, materials.create(board + vertex, fragment, uniforms), CAPACITY);
    this.bodies.instanceMatrix.setUsage(DynamicDrawUsage);
    this.bodies.setColorAt(0, LIVERIES.slow);
    const shade = materials.create(board + shadowVertex, shadowFragment, uniforms);
    shade.depthWrite = false;
    this.shadows = new InstancedMesh(new PlaneGeometry(1, 1, 3, 3).rotateX(-Math.PI / 2), shade, 0);
    this.shadows.instanceMatrix = this.bodies.instanceMatrix;
    // After the board and before the effects, so the bodies too go in the pass for see-through things.
    for (const [order, mesh] of [this.shadows, this.bodies].entries()) {
      mesh.material.transparent = true;
      this.add(Object.assign(mesh, { frustumCulled: false, renderOrder: order - 2, count: 0 }));
    }
  }

  setModel(model: BufferGeometry): void {
    this.bodies.geometry = model;
  }

  place(poses: Pose[]): void {
    const { bodies, shadows } = this;
    const piece = new Object3D();
    for (const [i, { x, y, turn, size, hop = 0, fall = 0, fast }] of poses.entries()) {
      piece.position.set(x + 0.5, hop, y + 0.5);
      piece.rotation.set(-fall, turn, 0, 'YXZ');
      piece.scale.setScalar(size);
      piece.updateMatrix();
      bodies.setMatrixAt(i, piece.matrix);
      bodies.setColorAt(i, fast ? LIVERIES.fast : LIVERIES.slow);
    }
    bodies.count = shadows.count = poses.length;
    for (const attribute of [bodies.instanceMatrix, bodies.instanceColor]) {
      if (!attribute || poses.length === 0) continue;
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, poses.length * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }
}
