import { palettes } from '../../look/palettes.ts';
import type { StandingKind } from '../../recipe/scatter-kinds.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import type { ExportedFile, ExportOptions } from '../export-options.ts';
import { encodePng } from '../png.ts';
import { GltfScene, type Instances } from './gltf-scene.ts';
import { meshOf } from './mesh.ts';
import { partsOf } from './meshes/models.ts';
import type { WaterShapes } from './meshes/water.ts';
import { normalAt } from './normals.ts';
import type { Raster } from './raster.ts';
import { counted } from './words.ts';

/** What a GLB has beside the ground's shape. */
export interface Dressing {
  colours: Raster;
  water: WaterShapes;
  sites: (Instances & { kind: StandingKind })[];
}

/** Binary glTF in metres, centred on the origin. The colours are a texture, so they stay sharp on large triangles. */
export async function exportGlb(
  terrain: Terrain,
  recipe: Recipe,
  { colours, water, sites }: Dressing,
  { maxError }: Pick<ExportOptions, 'maxError'> = {},
  progress?: (done: number) => void,
): Promise<ExportedFile> {
  const { places, triangles, summary, warnings } = meshOf(terrain, { maxError, progress });
  const [extent, palette] = [extentOf(terrain), palettes[recipe.look.palette]];
  const scene = new GltfScene(({ x, y, height }) => [x - extent.x / 2, height, y - extent.y / 2]);
  scene.addGround(recipe.name || 'terrain', { ...verticesOf(terrain, places), triangles }, encodePng(colours));
  scene.addWater(water, terrain, palette);
  for (const { kind, ...each } of sites) scene.addInstances(kind.name, partsOf(kind.model, palette), kind.height, each);

  const count = sites.reduce((sum, { x }) => sum + x.length, 0);
  const extras = [water.length > 0 && 'water', count > 0 && counted(count, 'instance')].filter(Boolean).join(' and ');
  return {
    bytes: await scene.encode(),
    extension: 'glb',
    mediaType: 'model/gltf-binary',
    summary: `${triangles.length / 3} triangles ${summary}, ${tidy(extent.x)} × ${tidy(extent.y)} m, Y up, north at −Z${extras && `, with ${extras}`}`,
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
