import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

/** A grid of quads, with whole-number x and y as its positions, drawn once for each row of instance data. */
export class InstancedGrid extends InstancedBufferGeometry {
  private readonly instances: InstancedInterleavedBuffer;

  /** `attributes` names the vec4s that make up one instance. */
  constructor(columns: number, rows: number, attributes: string[], capacity: number) {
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
    const stride = 4 * attributes.length;
    this.instances = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.instances.setUsage(DynamicDrawUsage);
    for (const [k, name] of attributes.entries()) {
      this.setAttribute(name, new InterleavedBufferAttribute(this.instances, 4, 4 * k));
    }
  }

  setInstances(instances: number[][]): void {
    this.instances.set(instances.flat(), 0);
    this.instances.needsUpdate = true;
    this.instanceCount = instances.length;
  }
}
