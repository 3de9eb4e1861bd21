import type { Sites } from '../../evaluate/scatter/sites.ts';
import { dressed } from '../../evaluate/weights.ts';
import type { ExportedFile } from '../../formats/export-options.ts';
import type { MapName, Normals } from '../../formats/export-params.ts';
import { fileNamesOf } from '../../formats/file-names.ts';
import type { Bits } from '../../formats/grey-image.ts';
import { exportGlb } from '../../formats/write/glb.ts';
import { waterShapes } from '../../formats/write/meshes/water.ts';
import { closeSeams, type Raster } from '../../formats/write/raster.ts';
import { albedoOf, coverTerrain } from '../../look/albedo.ts';
import { palettes } from '../../look/palettes.ts';
import { splatOf, weightBytes } from '../../look/shares.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import { extentOf, type Range, rangeOf, regrid } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import { resample } from '../../v1/resample.ts';
import { encodeTerrain } from '../export.ts';
import { MAX_MESH_SIZE } from '../export-grid.ts';
import { mapOf } from '../maps/maps.ts';
import { pictureOf } from '../maps/picture.ts';
import type { Engine, Job } from './engine.ts';
import { padInto, padMap, type Size, stretchMap } from './pixels.ts';

export interface Request {
  label: string;
  engine: Engine;
  recipe: Recipe;
  sites: Sites[];
  size: [number, number];
  bits?: Bits;
  range?: Range;
}

/** Fits a terrain to an engine. What that loses, then or while files are encoded, is added to `warnings`. */
export function createJob(terrain: Terrain, request: Request, warnings: Set<string>): Job {
  const { label, engine, recipe, sites } = request;
  const size = { width: request.size[0], height: request.size[1] };
  const floats = engine.depths.length === 0;
  const bits = request.bits && engine.depths.includes(request.bits) ? request.bits : 16;
  if (request.bits === 8 && bits !== 8) warnings.add(`${label} gets ${floats ? 'floats' : '16 bits'}, not 8 bits.`);
  if (request.range && floats) warnings.add(`${label} gets heights in metres, so the range is not used.`);

  const fits = size.width === terrain.width && size.height === terrain.height;
  const ground = fits ? terrain : reshape(terrain, size, engine);
  if (!fits) warnings.add(shapeWarning(terrain, size, request));
  const range = (!floats && request.range) || ownRange(ground, engine);

  const bytesOf = async (made: Promise<ExportedFile>): Promise<Uint8Array> => {
    const file = await made;
    for (const warning of file.warnings) warnings.add(warning);
    return file.bytes;
  };
  const { coats, maps } = dressed(terrain, recipe);
  const rasterOf = (samples: Raster['samples']): Raster => {
    const { width, height } = terrain;
    const raster = { width, height, channels: samples.length / (width * height), samples };
    if (terrain.wrap) closeSeams(raster);
    return raster;
  };
  const draw = (name: MapName, normals?: Normals): Raster => {
    if (name === 'colour') return rasterOf(albedoOf(coverTerrain(terrain, recipe.look, maps, coats)));
    return rasterOf(
      name === 'splat' ? splatOf(coats, terrain, maps) : mapOf(terrain, recipe, name, { normals }).samples,
    );
  };
  const fitted = (map: Raster): Raster => (fits ? map : (engine.stretches ? stretchMap : padMap)(map, size));
  const fileNames = fileNamesOf(coats.map(({ name }) => name));
  const water = waterShapes(terrain);
  let weights: Uint8Array[] | undefined;
  return {
    terrain,
    ...size,
    range,
    bits,
    figure: (value, perMetre = 1) => shortest(value, ((range.max - range.min) / 65535 / 20) * perMetre),
    heightmap(given) {
      const options = floats ? given : { ...given, bits, range };
      if (options.format !== 'png') return bytesOf(encodeTerrain(ground, recipe, options));
      const picture = pictureOf(ground, recipe, options);
      for (const warning of picture.warnings) warnings.add(warning);
      return { ...picture, text: { recipe, range: picture.range } };
    },
    map: (name, normals) => fitted(draw(name, normals)),
    materials: coats.map(({ colour }, k) => ({ fileName: fileNames[k], colour })),
    weights: () =>
      (weights ??= weightBytes(coats, terrain, maps).map((bytes) => fitted(rasterOf(bytes)).samples as Uint8Array)),
    hasFixedWeights: recipe.version === 1,
    sites,
    water,
    look: recipe.look,
    palette: palettes[recipe.look.palette],
    mesh() {
      const [coarse, colours] = [fitForMesh(terrain), draw('colour')];
      return bytesOf(
        exportGlb(coarse, recipe, {
          colours: coarse === terrain ? colours : stretchMap(colours, coarse),
          water,
          sites,
        }),
      );
    },
  };
}

function ownRange({ heights }: Terrain, engine: Engine): Range {
  const own = rangeOf(heights);
  const { min, max } = engine.defaultRange?.(own) ?? own;
  // Engines refuse a height scale of 0.
  return { min, max: max > min ? max : min + 1 };
}

function reshape(terrain: Terrain, size: Size, { stretches }: Engine): Terrain {
  const blank = (): Float32Array => new Float32Array(size.width * size.height);
  const heights = stretches
    ? resample(terrain.heights, terrain, size)
    : padInto(blank(), size, terrain.heights, terrain);
  return { ...size, spacing: terrain.spacing, heights, water: blank() };
}

function fitForMesh(terrain: Terrain): Terrain {
  if (Math.max(terrain.width, terrain.height) <= MAX_MESH_SIZE) return terrain;
  const grid = regrid(terrain, MAX_MESH_SIZE - 1);
  return { ...grid, heights: resample(terrain.heights, terrain, grid), water: new Float32Array() };
}

function shapeWarning(terrain: Terrain, size: Size, { label, engine }: Request): string {
  const start = `${label} cannot take ${terrain.width} × ${terrain.height} samples, so the heightmap is`;
  const shape = `${size.width} × ${size.height}`;
  const { x, y } = extentOf(terrain);
  if (engine.stretches)
    return `${start} resampled to ${shape}. Its two sizes, ${tidy(x)} and ${tidy(y)} m, restore the shape.`;
  const [east, south] = [size.width > terrain.width, size.height > terrain.height];
  const edges = east && south ? 'east and south edges' : `${east ? 'east' : 'south'} edge`;
  return `${start} padded to ${shape} by repeating its ${edges}.`;
}

/** The number with the fewest digits within `tolerance` of `value`. */
function shortest(value: number, tolerance: number): number {
  for (let decimals = 0; decimals < 30; decimals++) {
    const rounded = Number(value.toFixed(decimals));
    if (Math.abs(rounded - value) <= tolerance) return rounded;
  }
  return value;
}
