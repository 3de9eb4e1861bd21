// The maps that go with a heightmap: 8 bits, one pixel a sample, north row first.
import { colourMapOf, splatMapOf } from '../../evaluate/weights.ts';
import type { ExportOptions } from '../../formats/export-options.ts';
import type { MapName } from '../../formats/export-params.ts';
import { normalAt } from '../../formats/write/normals.ts';
import type { Raster } from '../../formats/write/raster.ts';
import { drainageMap } from '../../look/drainage.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { Heightfield } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';

export function mapOf(
  terrain: Terrain,
  recipe: Recipe,
  map: MapName,
  { normals = 'opengl', flip = false }: Pick<ExportOptions, 'normals' | 'flip'> = {},
): Raster & { scale: string } {
  const { width, height } = terrain;
  const of = (samples: Uint8Array, scale: string) => ({
    width,
    height,
    channels: samples.length / (width * height),
    samples,
    scale,
  });
  switch (map) {
    case 'colour':
      return of(colourMapOf(terrain, recipe), 'unlit sRGB colour');
    case 'normal': {
      const opengl = normals === 'opengl';
      // Green is told by the image, whose top is south once it is flipped.
      return of(
        normalMap(terrain, opengl === flip ? 1 : -1),
        `normals for ${opengl ? 'OpenGL (green up)' : 'DirectX (green down)'}`,
      );
    }
    case 'splat':
      return of(
        splatMapOf(terrain, recipe),
        'weights that sum to 255: red grass and forest, green rock, blue sand, alpha snow',
      );
    case 'water':
      return of(waterMask(terrain), 'white under water, black where dry');
    case 'drainage':
      return of(drainageMap(terrain), 'area drained on a logarithmic scale, white for the whole map');
    case 'hillshade':
      return of(hillshade(terrain), 'shaded by a sun 45° high in the north-west');
  }
}

/** `green` is 1 to point it south, −1 north. */
function normalMap(field: Heightfield, green: number): Uint8Array {
  const bytes = new Uint8Array(3 * field.heights.length);
  const normal = new Float64Array(3);
  for (let y = 0, at = 0; y < field.height; y++) {
    for (let x = 0; x < field.width; x++, at += 3) {
      normalAt(field, x, y, normal);
      bytes[at] = 128 + 127.5 * normal[0];
      bytes[at + 1] = 128 + 127.5 * green * normal[2];
      bytes[at + 2] = 128 + 127.5 * normal[1];
    }
  }
  return bytes;
}

export function hillshade(field: Heightfield): Uint8Array {
  const bytes = new Uint8Array(field.heights.length);
  const normal = new Float64Array(3);
  for (let y = 0, i = 0; y < field.height; y++) {
    for (let x = 0; x < field.width; x++, i++) {
      normalAt(field, x, y, normal);
      bytes[i] = 0.5 + 255 * Math.max(0, Math.SQRT1_2 * normal[1] - 0.5 * (normal[0] + normal[2]));
    }
  }
  return bytes;
}

function waterMask({ water }: Terrain): Uint8Array {
  const bytes = new Uint8Array(water.length);
  for (let i = 0; i < bytes.length; i++) if (water[i] > 0) bytes[i] = 255;
  return bytes;
}
