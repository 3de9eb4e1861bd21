import { BufferAttribute, DataTexture, FloatType, InstancedBufferGeometry, type IUniform, RGBAFormat } from 'three';

/** Texels to a row. A single row would be wider than some GPUs take. */
const WIDTH = 256;

/**
 * A grid of quads, with whole-number x and y as its positions, drawn once for each row of instance data. That data is
 * a texture, since three uploads attributes before a mesh hears which camera draws it.
 */
export class InstancedGrid extends InstancedBufferGeometry {
  readonly uniforms: { instances: IUniform<DataTexture> };
  private readonly stored: Float32Array;

  /** An instance is `texels` vec4s. */
  constructor(columns: number, rows: number, texels: number, capacity: number) {
    super();
    const positions: number[] = [];
    const corners: number[] = [];
    for (let y = 0, i = 0; y <= rows; y++) {
      for (let x = 0; x <= columns; x++, i++) {
        positions.push(x, y, 0);
        if (x < columns && y < rows) corners.push(i, i + columns + 1, i + 1, i + 1, i + columns + 1, i + columns + 2);
      }
    }
    this.setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
    this.setIndex(corners);
    const height = Math.ceil((texels * capacity) / WIDTH);
    this.stored = new Float32Array(4 * WIDTH * height);
    this.uniforms = { instances: { value: new DataTexture(this.stored, WIDTH, height, RGBAFormat, FloatType) } };
    this.instanceCount = 0;
  }

  setInstances(instances: number[][]): void {
    this.stored.set(instances.flat());
    this.uniforms.instances.value.needsUpdate = true;
    this.instanceCount = instances.length;
  }
}
