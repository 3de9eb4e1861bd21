import { BufferAttribute, BufferGeometry } from 'three';
import { checkedField } from '../evaluate/given.ts';
import { InputError } from '../params/input-error.ts';
import { whole } from '../params/params.ts';
import { parseParams } from '../params/parse.ts';
import { normalAt } from '../terrain/ground-at.ts';
import { type Heightfield, MAX_SIZE } from '../terrain/heightfield.ts';

export interface TerrainGeometryOptions {
  /** Takes every second, third… sample, and always the last. 1 by default. */
  step?: number;
}

const optionParams = { step: whole({ min: 1, max: MAX_SIZE, default: 1, help: 'Samples from vertex to vertex.' }) };
/** They take 940 MB. */
const MAX_VERTICES = 4097 * 4097;

/**
 * The ground alone, as indexed triangles with normals and uvs, in the frame of `createTerrainObject`. Vertices run row by
 * row from the north-west corner, whose uv is (0, 1).
 *
 * @example
 * new Mesh(createTerrainGeometry(terrain, { step: 4 }), new MeshStandardMaterial());
 */
export function createTerrainGeometry(terrain: Heightfield, options: TerrainGeometryOptions = {}): BufferGeometry {
  const { step } = parseParams(optionParams, options, 'options');
  const field = checkedField(terrain);
  const { width, height, spacing, heights } = field;
  const [columns, rows] = [linesOf(width, step), linesOf(height, step)];
  const count = columns.length * rows.length;
  if (count > MAX_VERTICES)
    throw new InputError(`A geometry may have ${MAX_VERTICES} vertices, not ${count}. Give a step of 2 or more.`);

  const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float32Array(size * count));
  let vertex = 0;
  for (const y of rows) {
    for (const x of columns) {
      positions[3 * vertex] = x * spacing;
      positions[3 * vertex + 1] = heights[y * width + x];
      positions[3 * vertex + 2] = y * spacing;
      const normal = normalAt(field, x * spacing, y * spacing);
      normals[3 * vertex] = normal.x;
      normals[3 * vertex + 1] = normal.y;
      normals[3 * vertex + 2] = normal.z;
      uvs[2 * vertex] = x / (width - 1);
      uvs[2 * vertex + 1] = 1 - y / (height - 1);
      vertex++;
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setIndex(new BufferAttribute(trianglesOf(columns.length, rows.length), 1));
}

function linesOf(samples: number, step: number): number[] {
  return Array.from({ length: Math.ceil((samples - 1) / step) + 1 }, (_, line) => Math.min(line * step, samples - 1));
}

/** Each cell is split from north-east to south-west, as `heightAt` has it. */
function trianglesOf(columns: number, rows: number): Uint32Array {
  const offsets = [0, columns, 1, 1, columns, columns + 1];
  const corners = new Uint32Array(6 * (columns - 1) * (rows - 1));
  for (let y = 0, at = 0; y < rows - 1; y++)
    for (let x = 0; x < columns - 1; x++) for (let k = 0; k < 6; k++) corners[at++] = y * columns + x + offsets[k];
  return corners;
}
