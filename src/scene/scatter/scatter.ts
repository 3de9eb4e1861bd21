import {
  CustomBlending,
  Group,
  IcosahedronGeometry,
  type IUniform,
  MaxEquation,
  Mesh,
  OneFactor,
  type ShaderMaterial,
  Vector3,
  ZeroFactor,
} from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import boulderFragment from '../../../shaders/boulder.frag?raw';
import boulderVertex from '../../../shaders/boulder.vert?raw';
import boulderShadow from '../../../shaders/boulder-shadow.frag?raw';
import common from '../../../shaders/scatter.glsl?raw';
import treeFragment from '../../../shaders/tree.frag?raw';
import treeVertex from '../../../shaders/tree.vert?raw';
import shadowFragment from '../../../shaders/tree-shadow.frag?raw';
import shadowVertex from '../../../shaders/tree-shadow.vert?raw';
import type { Placement } from '../../daleks/game.ts';
import { BOULDER_SITES, TREE_SITES } from '../../look/scatter.ts';
import type { Materials } from '../materials.ts';
import type { World } from '../world.ts';
import { Batch } from './batch.ts';
import { treePictures } from './tree-pictures.ts';

const CARD = [
  [-1, -1, 0],
  [1, -1, 0],
  [1, 1, 0],
  [-1, 1, 0],
];

/** Alpha chooses the samples that are covered, and must not lower the canvas's own, where the page would show through. */
const CUT_OUT = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendEquationAlpha: MaxEquation,
};

const SHADOW = { transparent: true, depthWrite: false };

/** The trees and boulders. They show in the natural view only. */
export class Scatter extends Group {
  private readonly trees = new Batch(CARD, [0, 1, 2, 0, 2, 3], TREE_SITES);
  private readonly boulders = boulderBatch();
  /** `clearing` in shaders/scatter.glsl. */
  private readonly cleared = { value: new Vector3() };
  private share = 1;
  private square?: Placement;
  private world?: World;

  constructor(materials: Materials) {
    super();
    const pictures = { value: treePictures() };
    const draw = (batch: Batch, vertex: string, fragment: string, own?: Record<string, IUniform>): ShaderMaterial => {
      const uniforms = { ...batch.uniforms, clearing: this.cleared, ...own };
      const mesh = new Mesh(batch, materials.create(common + vertex, fragment, uniforms));
      mesh.frustumCulled = false;
      this.add(mesh);
      return mesh.material;
    };
    draw(this.boulders, boulderVertex, boulderFragment, { flattened: { value: false } });
    draw(this.boulders, boulderVertex, boulderShadow, { flattened: { value: true } }).setValues(SHADOW);
    draw(this.trees, treeVertex, treeFragment, { pictures }).setValues(CUT_OUT);
    draw(this.trees, shadowVertex, shadowFragment, { pictures }).setValues(SHADOW);
    materials.onView((view) => {
      for (const child of this.children) child.visible = view === 'natural';
    });
  }

  /** The share that is drawn, 0…1. */
  get density(): number {
    return this.share;
  }

  set density(share: number) {
    this.share = share;
    this.trees.thin(share);
    this.boulders.thin(share);
  }

  /** Nothing stands inside this square. */
  get clearing(): Placement | undefined {
    return this.square;
  }

  set clearing(square: Placement | undefined) {
    this.square = square;
    if (square && this.world) {
      const { x, z } = this.world.toWorld({ x: square.x + square.side / 2, y: square.y + square.side / 2, height: 0 });
      this.cleared.value.set(x, z, (square.side / 2) * this.world.scale);
    } else this.cleared.value.set(0, 0, -1);
  }

  update(world: World): void {
    this.world = world;
    this.trees.setItems(world.surface.trees);
    this.boulders.setItems(world.surface.boulders);
    this.density = this.share;
    this.clearing = this.square;
  }
}

function boulderBatch(): Batch {
  const ball = mergeVertices(new IcosahedronGeometry().deleteAttribute('normal').deleteAttribute('uv'));
  const position = ball.getAttribute('position');
  const corners = Array.from({ length: position.count }, (_, i) =>
    new Vector3().fromBufferAttribute(position, i).toArray(),
  );
  return new Batch(corners, [...(ball.index?.array ?? [])], BOULDER_SITES);
}
