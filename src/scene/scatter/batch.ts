import { BufferAttribute, DataTexture, FloatType, InstancedBufferGeometry, type IUniform, RGBAFormat } from 'three';

/** Copies of the model in one instance. A software renderer pays for each instance as for a draw call. */
const COPIES = 512;
/** So few cost nothing, and each would be missed. */
const NEVER_THINNED = 1000;

/** A model drawn at each item of a list from src/look/planting.ts. The list is a texture, one row an instance. */
export class Batch extends InstancedBufferGeometry {
  readonly uniforms: { items: IUniform<DataTexture>; shown: IUniform<number> } = {
    items: { value: itemTexture(1) },
    shown: { value: 0 },
  };
  count = 0;

  /** `positions` has three numbers for each corner. */
  constructor(positions: ArrayLike<number>, triangles: ArrayLike<number>) {
    super();
    const corners = positions.length / 3;
    const repeated = new Float32Array(COPIES * positions.length).map((_, at) => positions[at % positions.length]);
    const owners = new Float32Array(COPIES * corners).map((_, at) => Math.floor(at / corners));
    const index = new Uint16Array(COPIES * triangles.length).map(
      (_, at) => Math.floor(at / triangles.length) * corners + triangles[at % triangles.length],
    );
    this.setAttribute('position', new BufferAttribute(repeated, 3));
    this.setAttribute('copy', new BufferAttribute(owners, 1));
    this.setIndex(new BufferAttribute(index, 1));
    this.instanceCount = 0;
  }

  setItems(items: Float32Array): void {
    this.count = items.length / 4;
    this.uniforms.items.value.dispose();
    const texture = itemTexture(Math.ceil(this.count / COPIES) || 1);
    (texture.image.data as Float32Array).set(items);
    this.uniforms.items.value = texture;
  }

  /** Draws this share of the items. */
  thin(share: number): void {
    this.uniforms.shown.value = Math.max(Math.round(this.count * share), Math.min(this.count, NEVER_THINNED));
    this.instanceCount = Math.ceil(this.uniforms.shown.value / COPIES);
  }
}

function itemTexture(rows: number): DataTexture {
  const texture = new DataTexture(new Float32Array(4 * COPIES * rows), COPIES, rows, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}
