import { strToU8 } from 'fflate';
import { extentOf, type Grid } from '../../terrain/heightfield.ts';
import type { Bytes } from '../export-options.ts';
import type { Coordinates } from './coordinates.ts';
import type { WaterShapes } from './meshes/water.ts';

/** Wavefront OBJ with Y up, and UVs that span the map. `place` must not mirror, or the triangles would face down. */
export function waterObj(shapes: WaterShapes, grid: Grid, place: Coordinates['of']): Bytes {
  const extent = extentOf(grid);
  const figures = (values: number[]): string => values.map((value) => Math.round(1e6 * value) / 1e6).join(' ');
  const lines = ['vn 0 1 0'];
  let first = 1;
  for (const [name, { positions, triangles }] of shapes) {
    // Blender splits a file by its objects, and Unity by its groups.
    lines.push(`o ${name}`, `g ${name}`);
    for (let at = 0; at < positions.length; at += 3) {
      const [x, height, y] = positions.slice(at, at + 3);
      lines.push(`v ${figures(place({ x, y, height }))}`, `vt ${figures([x / extent.x, 1 - y / extent.y])}`);
    }
    for (let at = 0; at < triangles.length; at += 3) {
      const corners = triangles.slice(at, at + 3).map((vertex) => `${first + vertex}/${first + vertex}/1`);
      lines.push(`f ${corners.join(' ')}`);
    }
    first += positions.length / 3;
  }
  return strToU8(`${lines.join('\n')}\n`);
}
