import {
  BufferAttribute,
  DataTexture,
  InstancedBufferGeometry,
  type IUniform,
  RGBAIntegerFormat,
  UnsignedShortType,
} from 'three';

/** Copies of the model in one instance. A software renderer pays for each instance as for a draw call. */
const COPIES = 512;

/** A model drawn at each item of a list from src/look/scatter.ts. The list is a texture, one row an instance. */
export class Batch extends InstancedBufferGeometry {
  readonly uniforms = { items: { value: null } as IUniform<DataTexture | null>, shown: { value: 0 } };
  private count = 0;

  constructor(corners: number[][], triangles: number[]) {
    super();
    const copies = Array.from({ length: COPIES }, (_, copy) => copy);
    const positions = copies.flatMap(() => corners.flat());
    const owners = copies.flatMap((copy) => corners.map(() => copy));
    this.setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
    this.setAttribute('copy', new BufferAttribute(new Float32Array(owners), 1));
    this.setIndex(copies.flatMap((copy) => triangles.map((corner) => copy * corners.length + corner)));
    this.instanceCount = 0;
  }

  setItems(items: Uint16Array): void {
    this.count = items.length / 4;
    const rows = Math.ceil(this.count / COPIES);
    let texture = this.uniforms.items.value;
    if (!texture || texture.image.height < rows) {
      texture?.dispose();
      const room = rows + 8;
      texture = new DataTexture(new Uint16Array(4 * COPIES * room), COPIES, room, RGBAIntegerFormat, UnsignedShortType);
      this.uniforms.items.value = texture;
    }
    texture.image.data?.set(items);
    texture.needsUpdate = true;
  }

  /** Draws this share of the items. */
  thin(share: number): void {
    this.uniforms.shown.value = Math.round(this.count * share);
    this.instanceCount = Math.ceil(this.uniforms.shown.value / COPIES);
  }
}
