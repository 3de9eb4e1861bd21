import { strToU8 } from 'fflate';
import { roughly } from '../../terrain/digits.ts';
import { type Heightfield, rangeOf } from '../../terrain/heightfield.ts';
import type { Bytes, ExportedFile, ExportOptions } from '../export-options.ts';
import { DEFAULT_PRINT_WIDTH } from '../export-params.ts';
import { type Mesh, meshOf } from './mesh.ts';

/** Millimetres of solid under the lowest point. */
const BASE = 2;
/** It must not start with "solid", which marks the text form. */
const TITLE = 'Meteor Garden terrain, in millimetres, Z up';
const TITLE_BYTES = 80;
const FACET_BYTES = 50;

/** A closed solid for printing: binary STL in millimetres, with X east, Y north and Z up from the bed. */
export function exportStl(
  field: Heightfield,
  { maxError, printWidth = DEFAULT_PRINT_WIDTH }: ExportOptions,
  progress?: (done: number) => void,
): ExportedFile {
  const { width, height, spacing, heights } = field;
  const mesh = meshOf(field, { maxError, progress });
  const { min, max } = rangeOf(heights);
  const perCell = printWidth / (width - 1);
  const perMetre = perCell / spacing;
  const depth = perCell * (height - 1);

  // Vertex v of the ground has vertex v + count under it, on the bed. The last is the middle of the bed.
  const count = mesh.places.length / 2;
  const points = new Float32Array(3 * (2 * count + 1));
  for (let vertex = 0; vertex < count; vertex++) {
    const [x, y] = [mesh.places[2 * vertex], mesh.places[2 * vertex + 1]];
    const place = [x * perCell, (height - 1 - y) * perCell];
    points.set([...place, BASE + (heights[y * width + x] - min) * perMetre], 3 * vertex);
    points.set(place, 3 * (vertex + count));
  }
  points.set([printWidth / 2, depth / 2], 6 * count);
  const below = rimOf(field, mesh).flatMap(([a, b]) => [
    b,
    a,
    a + count,
    b,
    a + count,
    b + count,
    b + count,
    a + count,
    2 * count,
  ]);
  const facets = mesh.triangles.concat(below);

  const size = [printWidth, roughly(depth), roughly(BASE + (max - min) * perMetre)].join(' × ');
  return {
    bytes: encodeStl(points, facets),
    extension: 'stl',
    mediaType: 'model/stl',
    summary: `${facets.length / 3} facets ${mesh.summary}, ${size} mm with a ${BASE} mm base, 1 mm to ${roughly(1 / perMetre)} m, Z up`,
    warnings: mesh.warnings,
  };
}

/** The edges along the sides of the map, each in the direction that its triangle runs. */
function rimOf({ width, height }: Heightfield, { places, triangles }: Mesh): number[][] {
  const along = (a: number, b: number, axis: number, last: number): boolean =>
    places[2 * a + axis] === places[2 * b + axis] && places[2 * a + axis] % last === 0;
  const rim = [];
  for (let corner = 0; corner < triangles.length; corner++) {
    const [a, b] = [triangles[corner], triangles[corner % 3 === 2 ? corner - 2 : corner + 1]];
    if (along(a, b, 0, width - 1) || along(a, b, 1, height - 1)) rim.push([a, b]);
  }
  return rim;
}

function encodeStl(points: Float32Array, facets: number[]): Bytes {
  const bytes = new Uint8Array(TITLE_BYTES + 4 + (FACET_BYTES * facets.length) / 3);
  bytes.set(strToU8(TITLE));
  new DataView(bytes.buffer).setUint32(TITLE_BYTES, facets.length / 3, true);
  // The normal, then the three corners.
  const facet = new Float32Array(12);
  const facetBytes = new Uint8Array(facet.buffer);
  for (let first = 0, at = TITLE_BYTES + 4; first < facets.length; first += 3, at += FACET_BYTES) {
    for (let k = 0; k < 9; k++) facet[3 + k] = points[3 * facets[first + Math.floor(k / 3)] + (k % 3)];
    const [ux, uy, uz] = [facet[6] - facet[3], facet[7] - facet[4], facet[8] - facet[5]];
    const [vx, vy, vz] = [facet[9] - facet[3], facet[10] - facet[4], facet[11] - facet[5]];
    const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const length = Math.sqrt(x * x + y * y + z * z);
    facet.set([x / length, y / length, z / length]);
    bytes.set(facetBytes, at);
  }
  return bytes;
}
