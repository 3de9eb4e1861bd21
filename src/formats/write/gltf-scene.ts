// Builds a glTF scene: metres, with X east, Y up and Z south.
import {
  type Accessor,
  Document,
  Logger,
  type Material,
  type Primitive,
  TextureInfo,
  WebIO,
} from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import type { Colour } from '../../look/colours.ts';
import type { Palette } from '../../look/palettes.ts';
import { waterFinish } from '../../look/water-colour.ts';
import { cosTurns, sinTurns } from '../../terrain/exact-math.ts';
import { extentOf, type Grid } from '../../terrain/heightfield.ts';
import type { Bytes } from '../export-options.ts';
import type { Coordinates } from './coordinates.ts';
import type { Part } from './meshes/models.ts';
import type { Shape } from './meshes/shape.ts';
import type { WaterShapes } from './meshes/water.ts';

type Floats = Float32Array<ArrayBuffer>;

export interface GroundMesh {
  positions: Floats;
  normals: Floats;
  uvs: Floats;
  triangles: number[];
}

/** Sites in a recipe's metres, and their turns in degrees clockwise. */
export type Instances = Record<'x' | 'y' | 'height' | 'scale' | 'turn', Float32Array>;

export class GltfScene {
  private readonly gltf = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  private readonly buffer = this.gltf.createBuffer();
  private readonly scene = this.gltf.createScene();
  private readonly place: Coordinates['of'];

  /** `place` takes water and sites from a recipe's metres into the scene. */
  constructor(place: Coordinates['of']) {
    this.place = place;
    this.gltf.getRoot().setDefaultScene(this.scene);
  }

  addGround(name: string, { positions, normals, uvs, triangles }: GroundMesh, png: Uint8Array): void {
    const texture = this.gltf.createTexture('colour').setMimeType('image/png').setImage(png);
    const material = this.material('ground').setBaseColorTexture(texture);
    const { CLAMP_TO_EDGE } = TextureInfo.WrapMode;
    material.getBaseColorTextureInfo()?.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
    const ground = this.primitive(positions, triangles, material)
      .setAttribute('NORMAL', this.accessor('VEC3', normals))
      .setAttribute('TEXCOORD_0', this.accessor('VEC2', uvs));
    this.scene.addChild(this.gltf.createNode(name).setMesh(this.gltf.createMesh('terrain').addPrimitive(ground)));
  }

  /** The UVs span the map, for a material of the user's own. */
  addWater(shapes: WaterShapes, grid: Grid, palette: Palette): void {
    if (shapes.length === 0) return;
    const { colour, opacity, roughness } = waterFinish(palette);
    const material = this.material('water', colour)
      .setAlpha(opacity)
      .setAlphaMode('BLEND')
      .setRoughnessFactor(roughness);
    const extent = extentOf(grid);
    for (const [name, shape] of shapes) {
      const count = shape.positions.length / 3;
      const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float32Array(size * count));
      for (let vertex = 0; vertex < count; vertex++) {
        const [x, height, y] = shape.positions.slice(3 * vertex, 3 * vertex + 3);
        positions.set(this.place({ x, y, height }), 3 * vertex);
        normals[3 * vertex + 1] = 1;
        uvs.set([x / extent.x, y / extent.y], 2 * vertex);
      }
      const surface = this.primitive(positions, shape.triangles, material)
        .setAttribute('NORMAL', this.accessor('VEC3', normals))
        .setAttribute('TEXCOORD_0', this.accessor('VEC2', uvs));
      this.scene.addChild(this.gltf.createNode(name).setMesh(this.gltf.createMesh(name).addPrimitive(surface)));
    }
  }

  /**
   * The model stays 1 high and each instance scales it to `tall`. So a reader that lacks the extension shows one small
   * model at the origin, and not a whole tree.
   */
  addInstances(name: string, parts: Part[], tall: number, { x, y, height, scale, turn }: Instances): void {
    if (x.length === 0) return;
    const [translations, rotations, scales] = [3, 4, 3].map((size) => new Float32Array(size * x.length));
    for (let n = 0; n < x.length; n++) {
      translations.set(this.place({ x: x[n], y: y[n], height: height[n] }), 3 * n);
      const half = -turn[n] / 720;
      rotations.set([0, sinTurns(half), 0, cosTurns(half)], 4 * n);
      scales.fill(tall * scale[n], 3 * n, 3 * n + 3);
    }
    const instances = this.gltf
      .createExtension(EXTMeshGPUInstancing)
      .createInstancedMesh()
      .setAttribute('TRANSLATION', this.accessor('VEC3', translations))
      .setAttribute('ROTATION', this.accessor('VEC4', rotations))
      .setAttribute('SCALE', this.accessor('VEC3', scales));
    const mesh = this.gltf.createMesh(name);
    for (const part of parts) mesh.addPrimitive(this.faceted(part.shape, this.material(part.name, part.colour)));
    this.scene.addChild(this.gltf.createNode(name).setMesh(mesh).setExtension('EXT_mesh_gpu_instancing', instances));
  }

  encode(): Promise<Bytes> {
    return new WebIO().registerExtensions([EXTMeshGPUInstancing]).writeBinary(this.gltf);
  }

  /** Without normals, a reader shades each triangle flat. */
  private faceted({ positions, triangles }: Shape, material: Material): Primitive {
    return this.primitive(Float32Array.from(positions), triangles, material);
  }

  private primitive(positions: Floats, triangles: number[], material: Material): Primitive {
    return this.gltf
      .createPrimitive()
      .setAttribute('POSITION', this.accessor('VEC3', positions))
      .setIndices(this.accessor('SCALAR', Uint32Array.from(triangles)))
      .setMaterial(material);
  }

  private material(name: string, colour: Colour = Float32Array.of(1, 1, 1)): Material {
    const [red, green, blue] = colour.map((value) => Math.min(value, 1));
    return this.gltf.createMaterial(name).setBaseColorFactor([red, green, blue, 1]).setMetallicFactor(0);
  }

  private accessor(type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4', array: Floats | Uint32Array<ArrayBuffer>): Accessor {
    return this.gltf.createAccessor().setType(type).setArray(array).setBuffer(this.buffer);
  }
}
