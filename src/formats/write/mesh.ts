/// <reference path="./delatin.d.ts" />
import Delatin from 'delatin';
import { InputError } from '../../params/input-error.ts';
import { roughly } from '../../terrain/digits.ts';
import { type Heightfield, rangeOf } from '../../terrain/heightfield.ts';

/** Enough for every sample of a 1025 × 1025 grid. */
const MAX_TRIANGLES = 2_100_000;
const STEPS_PER_REPORT = 4096;
const DEFAULT_SHARE_OF_RELIEF = 0.001;
/** Relative to the heights, an error below this is rounding, which would split even a plane to the last sample. */
const ROUNDING = 1e-12;

interface MeshOptions {
  maxError?: number;
  maxTriangles?: number;
  progress?(done: number): void;
}

export interface Mesh {
  /** The column and the row of each vertex. */
  places: number[];
  /** Three vertices each, anticlockwise seen from above. */
  triangles: number[];
  /** Its error and the grid that it was made from, in words. */
  summary: string;
  warnings: string[];
}

/** Few triangles that miss no sample by more than `maxError` metres. Only the default error gives way to the limit. */
export function meshOf(
  { width, height, heights }: Heightfield,
  { maxError, maxTriangles = MAX_TRIANGLES, progress }: MeshOptions = {},
): Mesh {
  const { min, max } = rangeOf(heights);
  const wanted = maxError ?? roughly(DEFAULT_SHARE_OF_RELIEF * (max - min));
  const goal = Math.max(wanted, ROUNDING * Math.max(-min, max));
  const mesh = new Delatin(heights, width, height);
  // A step adds two triangles at most.
  for (let step = 0, done = 0; mesh.getMaxError() > goal && mesh.triangles.length / 3 + 2 <= maxTriangles; step++) {
    // Halving the error takes about twice the triangles.
    done = Math.max(done, goal / mesh.getMaxError(), mesh.triangles.length / 3 / maxTriangles);
    if (step % STEPS_PER_REPORT === 0) progress?.(done);
    mesh.refine();
  }

  const stopped = mesh.getMaxError() > goal;
  // A hundredth more, so that three digits never understate it.
  const error = stopped ? roughly(1.01 * mesh.getMaxError()) : wanted;
  const limit = `A mesh may have ${maxTriangles} triangles, which bring this terrain within ${error} m`;
  if (stopped && maxError !== undefined)
    throw new InputError(`${limit}, not ${maxError} m. Allow that error, or choose a smaller size.`);
  return {
    places: mesh.coords,
    triangles: mesh.triangles,
    summary: `within ${error} m of ${width} × ${height} samples`,
    warnings: stopped ? [`${limit}.`] : [],
  };
}
