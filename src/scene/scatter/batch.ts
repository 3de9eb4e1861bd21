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
  readonly uniforms: { items: IUniform<DataTexture>; shown: IUniform<number> };
  private readonly stored: Uint16Array;
  private count = 0;

  constructor(corners: number[][], triangles: number[], capacity: number) {
    super();
    const rows = Math.ceil(capacity / COPIES);
    this.stored = new Uint16Array(4 * COPIES * rows);
    const texture = new DataTexture(this.stored, COPIES, rows, RGBAIntegerFormat, UnsignedShortType);
    this.uniforms = { items: { value: texture }, shown: { value: 0 } };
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
    this.stored.set(items);
    this.uniforms.items.value.needsUpdate = true;
  }

  /** Draws this share of the items. */
  thin(share: number): void {
    this.uniforms.shown.value = Math.round(this.count * share);
    this.instanceCount = Math.ceil(this.uniforms.shown.value / COPIES);
  }
}
