import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** As shaders/piece.vert numbers them. `livery` is metal in the colour of the single piece. */
const FINISHES = { matt: 0, metal: 1, livery: 2, glow: 3 };

export type Paint = [colour: string, finish: keyof typeof FINISHES];
export type Point = [x: number, y: number, z: number];

/** Joins painted shapes into one geometry. A model stands on y = 0, faces +z and is measured in squares. */
export class Model {
  private readonly parts: BufferGeometry[] = [];

  /** `sides` is how many faces go round its largest shapes. */
  constructor(private readonly sides = 14) {}

  add(shape: BufferGeometry, [colour, finish]: Paint): void {
    const { count } = shape.getAttribute('position');
    const paint = [...new Color(colour).toArray(), FINISHES[finish]];
    const paints = Float32Array.from({ length: 4 * count }, (_, i) => paint[i % 4]);
    shape.deleteAttribute('uv').setAttribute('paint', new BufferAttribute(paints, 4));
    if (!shape.index) shape.setIndex([...Array(count).keys()]);
    this.parts.push(shape);
  }

  /** A cylinder, or with an `endRadius` a cone. */
  rod(from: Point, to: Point, radius: number, paint: Paint, endRadius = radius): void {
    const along = new Vector3(...to).sub(new Vector3(...from));
    const length = along.length();
    const shape = new CylinderGeometry(endRadius, radius, length, this.sidesFor(Math.max(radius, endRadius)));
    shape.translate(0, length / 2, 0);
    shape.applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()));
    this.add(shape.translate(...from), paint);
  }

  ball(centre: Point, radius: number, paint: Paint): void {
    const sides = this.sidesFor(radius);
    this.add(new SphereGeometry(radius, sides, Math.ceil(sides * 0.6)).translate(...centre), paint);
  }

  build(): BufferGeometry {
    return mergeGeometries(this.parts);
  }

  private sidesFor(radius: number): number {
    return radius > 0.07 ? this.sides : Math.ceil(this.sides / 2);
  }
}

/** Gives each face its own normal. */
export function faceted(shape: BufferGeometry): BufferGeometry {
  const faces = shape.index ? shape.toNonIndexed() : shape;
  faces.computeVertexNormals();
  return faces;
}
