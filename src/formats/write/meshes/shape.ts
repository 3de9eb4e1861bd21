/** Triangles in metres: x east, y up and z south. */
export class Shape {
  /** Three numbers for each vertex. */
  readonly positions: number[] = [];
  /** Three vertices each, anticlockwise seen from outside. */
  readonly triangles: number[] = [];

  /** Adds a vertex, and gives its number. */
  vertex(x: number, y: number, z: number): number {
    return this.positions.push(x, y, z) / 3 - 1;
  }

  /** Adds a triangle that faces the sky, whichever way round its corners come. One with no area is left out. */
  upward(a: number, b: number, c: number): void {
    const from = (to: number, axis: number): number => this.positions[3 * to + axis] - this.positions[3 * a + axis];
    const area = from(b, 2) * from(c, 0) - from(b, 0) * from(c, 2);
    if (area > 0) this.triangles.push(a, b, c);
    if (area < 0) this.triangles.push(a, c, b);
  }

  /** `upward` for four corners in order round a quadrilateral. */
  upwardQuad(a: number, b: number, c: number, d: number): void {
    this.upward(a, b, d);
    this.upward(b, c, d);
  }
}
