import {
  Color,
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
import modelFragment from '../../../shaders/model.frag?raw';
import modelVertex from '../../../shaders/model.vert?raw';
import common from '../../../shaders/scatter.glsl?raw';
import solidShadow from '../../../shaders/solid-shadow.frag?raw';
import treeFragment from '../../../shaders/tree.frag?raw';
import treeVertex from '../../../shaders/tree.vert?raw';
import shadowFragment from '../../../shaders/tree-shadow.frag?raw';
import shadowVertex from '../../../shaders/tree-shadow.vert?raw';
import type { Placement } from '../../daleks/game.ts';
import { modelParts } from '../../look/model-meshes.ts';
import { palettes } from '../../look/palettes.ts';
import type { ListName, Planting } from '../../look/planting.ts';
import type { Materials } from '../materials.ts';
import type { World } from '../world.ts';
import { Batch } from './batch.ts';
import { treePictures } from './tree-pictures.ts';

const CARD = [
  [-1, -1, 0],
  [1, -1, 0],
  [1, 1, 0],
  [-1, 1, 0],
].flat();

/** Alpha chooses the samples that are covered, and must not lower the canvas's own, where the page would show through. */
const CUT_OUT = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendEquationAlpha: MaxEquation,
};

const SHADOW = { transparent: true, depthWrite: false };

/** The trees, the boulders and all else that stands on the ground. They show in the natural view only. */
export class Scatter extends Group {
  private readonly batches: Record<ListName, Batch>;
  /** `clearing` and `stale` in shaders/scatter.glsl. */
  private readonly cleared = { value: new Vector3() };
  private readonly stale = { value: false };
  private share = 1;
  private isInView = true;
  private square?: Placement;
  private world?: World;

  constructor(materials: Materials) {
    super();
    const draw = (batch: Batch, vertex: string, fragment: string, own?: Record<string, IUniform>): ShaderMaterial => {
      const uniforms = { ...batch.uniforms, clearing: this.cleared, stale: this.stale, ...own };
      const mesh = new Mesh(batch, materials.create(common + vertex, fragment, uniforms));
      mesh.frustumCulled = false;
      this.add(mesh);
      return mesh.material;
    };
    const solid = (batch: Batch, vertex: string, fragment: string, own?: Record<string, IUniform>): Batch => {
      draw(batch, vertex, fragment, { ...own, flattened: { value: false } });
      draw(batch, vertex, solidShadow, { flattened: { value: true } }).setValues(SHADOW);
      return batch;
    };
    const [posts, blocks] = (['post', 'block'] as const).map((model) => {
      // These two are the same in every palette.
      const [{ positions, triangles, colour }] = modelParts(model, palettes.temperate);
      const modelColour = { value: new Color(colour) };
      return solid(new Batch(positions, triangles), modelVertex, modelFragment, { modelColour });
    });
    const boulders = solid(boulderBatch(), boulderVertex, boulderFragment);
    const trees = new Batch(CARD, [0, 1, 2, 0, 2, 3]);
    const pictures = { value: treePictures() };
    draw(trees, treeVertex, treeFragment, { pictures }).setValues(CUT_OUT);
    draw(trees, shadowVertex, shadowFragment, { pictures }).setValues(SHADOW);
    this.batches = { trees, boulders, posts, blocks };
    materials.onView((view) => {
      this.isInView = view === 'natural';
      this.refresh();
    });
  }

  /** Set while the sites are those of an earlier ground. Those that it has drowned or stripped are left out. */
  set isStale(isStale: boolean) {
    this.stale.value = isStale;
  }

  /** The share that is drawn, 0…1. */
  get density(): number {
    return this.share;
  }

  set density(share: number) {
    this.share = share;
    for (const batch of Object.values(this.batches)) batch.thin(share);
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
    this.clearing = this.square;
  }

  plant(planting: Planting): void {
    for (const [list, batch] of Object.entries(this.batches)) batch.setItems(planting[list as ListName]);
    this.isStale = false;
    this.density = this.share;
    this.refresh();
  }

  /** An empty batch is hidden, so that its shaders are never compiled. */
  private refresh(): void {
    for (const mesh of this.children as Mesh<Batch>[]) mesh.visible = this.isInView && mesh.geometry.count > 0;
  }
}

function boulderBatch(): Batch {
  const ball = mergeVertices(new IcosahedronGeometry().deleteAttribute('normal').deleteAttribute('uv'));
  return new Batch(ball.getAttribute('position').array, ball.index?.array ?? []);
}
