import { type Camera, Frustum, Matrix4, type Object3D, type OrthographicCamera, Vector3 } from 'three';

/** An orthographic camera gets the detail of an eye that stands this many heights of its view away. */
const ORTHOGRAPHIC_DISTANCE = 1.6;

/** A camera as an object sees it, in that object's own units. */
export class Sight {
  /** `eyePosition` in shaders/eye.glsl. */
  readonly eye = new Vector3();
  /** How far away everything counts as being. Only for an orthographic camera. */
  readonly distance?: number;
  private readonly toView: Matrix4;

  constructor(
    private readonly camera: Camera,
    object: Object3D,
  ) {
    this.toView = new Matrix4().multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld);
    const fromView = this.toView.clone().invert();
    if ((camera as OrthographicCamera).isOrthographicCamera) {
      const height = this.eye.setFromMatrixColumn(fromView, 1).length() * this.projectedHeight;
      this.distance = ORTHOGRAPHIC_DISTANCE * height;
      this.eye.setFromMatrixColumn(fromView, 2).setLength(this.distance);
    } else this.eye.setFromMatrixPosition(fromView);
  }

  /** The height of the view over its distance. */
  get spread(): number {
    return this.distance === undefined ? this.projectedHeight : 1 / ORTHOGRAPHIC_DISTANCE;
  }

  /** What is in view of a copy of the object that is moved by `shift`. */
  frustum(shift: Vector3): Frustum {
    const { projectionMatrix, coordinateSystem, reversedDepth } = this.camera;
    const toClip = new Matrix4().makeTranslation(shift).premultiply(this.toView).premultiply(projectionMatrix);
    return new Frustum().setFromProjectionMatrix(toClip, coordinateSystem, reversedDepth);
  }

  private get projectedHeight(): number {
    return 2 / Math.abs(this.camera.projectionMatrix.elements[5]);
  }
}
