import { Document, Logger, TextureInfo, WebIO } from '@gltf-transform/core';
import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import type { ExportedFile, ExportOptions } from '../export-options.ts';
import { encodePng } from '../png.ts';
import { meshOf } from './mesh.ts';
import { normalAt } from './normals.ts';
import type { Raster } from './raster.ts';

/** Binary glTF in metres, centred on the origin. The colours are a texture, so they stay sharp on large triangles. */
export async function exportGlb(
  terrain: Terrain,
  recipe: Recipe,
  colours: Raster,
  { maxError }: ExportOptions,
  progress?: (done: number) => void,
): Promise<ExportedFile> {
  const { places, triangles, summary, warnings } = meshOf(terrain, { maxError, progress });
  const { positions, normals, uvs } = verticesOf(terrain, places);

  const gltf = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  const buffer = gltf.createBuffer();
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3', array: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>) =>
    gltf.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const texture = gltf.createTexture('colour').setMimeType('image/png').setImage(encodePng(colours));
  const material = gltf
    .createMaterial('ground')
    .setBaseColorTexture(texture)
    .setMetallicFactor(0)
    .setRoughnessFactor(1);
  material
    .getBaseColorTextureInfo()
    ?.setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE);
  const ground = gltf
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', positions))
    .setAttribute('NORMAL', accessor('VEC3', normals))
    .setAttribute('TEXCOORD_0', accessor('VEC2', uvs))
    .setIndices(accessor('SCALAR', Uint32Array.from(triangles)))
    .setMaterial(material);
  const node = gltf.createNode(recipe.name || 'terrain').setMesh(gltf.createMesh('terrain').addPrimitive(ground));
  gltf.getRoot().setDefaultScene(gltf.createScene().addChild(node));

  const { x, y } = extentOf(terrain);
  return {
    bytes: await new WebIO().writeBinary(gltf),
    extension: 'glb',
    mediaType: 'model/gltf-binary',
    summary: `${triangles.length / 3} triangles ${summary}, ${tidy(x)} × ${tidy(y)} m, Y up, north at −Z`,
    warnings,
  };
}

function verticesOf(terrain: Terrain, places: number[]) {
  const { width, height, spacing, heights } = terrain;
  const count = places.length / 2;
  const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float32Array(size * count));
  const normal = new Float64Array(3);
  for (let vertex = 0; vertex < count; vertex++) {
    const [x, y] = [places[2 * vertex], places[2 * vertex + 1]];
    positions.set(
      [(x - (width - 1) / 2) * spacing, heights[y * width + x], (y - (height - 1) / 2) * spacing],
      3 * vertex,
    );
    normalAt(terrain, x, y, normal);
    normals.set(normal, 3 * vertex);
    // A sample lies at the centre of its texel.
    uvs.set([(x + 0.5) / width, (y + 0.5) / height], 2 * vertex);
  }
  return { positions, normals, uvs };
}
