import { strToU8 } from 'fflate';
import type { Raster } from '../../formats/write/raster.ts';
import { cragTile } from '../../look/noise.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Engine, Entry, Step } from './engine.ts';
import { featuresOf } from './features.ts';
import { AXES, middleOf } from './frame.ts';
import { colourMap, waterMap } from './maps.ts';
import { blendMaps } from './weights.ts';

const DETAIL_SIDE = 256;

export const ogre: Engine = {
  depths: [8, 16],
  plan(job) {
    const { width: size, terrain, range, bits, figure } = job;
    const world = tidy((size - 1) * terrain.spacing);
    const [floor, maxHeight] = [figure(range.min), figure(range.max - range.min)];
    const tile = Math.min(65, (size + 1) / 2);
    const config = () => strToU8(terrainCfg(size, tile, world, maxHeight, floor));
    const raw: Entry = {
      name: 'terrain16.raw',
      about: 'The same heights as little-endian 16-bit RAW, which needs no codec.',
      make: () => job.heightmap({ format: 'raw' }),
    };
    const codec: Step = [
      `Ogre's default codec, STBI, reads a 16-bit PNG as 8 bits, which terraces slopes. Load the plug-in \
Codec_FreeImage in its place, or read terrain16.raw with Image::loadRawData(stream, ${size}, ${size}, 1, PF_L16).`,
    ];
    const features = featuresOf(
      job,
      { axes: AXES.gltf, origin: { ...middleOf(job), height: range.min } },
      {
        water: {
          format: 'glb',
          step: ['For the water, load water.glb as a mesh through the Assimp plug-in, and attach it at the origin.'],
        },
        scatter: [
          'For the scatter, add an entity to a StaticGeometry for each row of scatter.csv, at x, y, z with \
Quaternion(Degree(turn), Vector3::UNIT_Y) and its scale.',
        ],
        paths: ["For roads and rivers, give a SimpleSpline each line's points from paths.geojson."],
      },
    );
    return {
      files: [
        {
          name: 'heightmap.png',
          about: `${bits}-bit grey, north row first.`,
          make: () => job.heightmap({ format: 'png' }),
        },
        ...(bits === 16 ? [raw] : []),
        { name: 'terrain.cfg', about: 'Settings for the terrain scene manager.', make: config },
        colourMap(job, 'terrain_texture.png'),
        { name: 'terrain_detail.png', about: 'A grey grain that tiles.', make: detailTexture },
        ...blendMaps(job),
        waterMap(job),
        ...features.files,
      ],
      steps: [
        ['Add this folder to your resource locations.'],
        [
          'With the terrain scene manager of Ogre 1.7 or older, call setWorldGeometry("terrain.cfg"). That file sets:',
          { PageSize: size, PageWorldX: world, PageWorldZ: world, MaxHeight: maxHeight },
        ],
        [
          'With the Terrain component, load heightmap.png as an Image, unflipped, and set in Terrain::ImportData:',
          {
            terrainSize: size,
            worldSize: world,
            inputScale: maxHeight,
            inputBias: 0,
            minBatchSize: (tile + 1) / 2,
            maxBatchSize: tile,
          },
        ],
        ...(bits === 16 ? [codec] : []),
        [
          "For textures of your own, put a layer for each of the MATERIALS below into ImportData's layerList, in order. For each \
after the first, call getLayerBlendMap(layer)->loadImage with its blend_ file, then update(). Terrain::getMaxLayers \
says how many your material can draw.",
        ],
        ...features.steps,
      ],
      notes: [
        `Y = value / ${(1 << bits) - 1} * MaxHeight. East is +X and north is -Z.`,
        `terrain.cfg has no offset, so Y = 0 stands for a height of ${floor} m. For true heights in the Terrain component, \
give that number as inputBias and add it to every other Y.`,
        `The terrain scene manager starts at the north-west corner: for it, add ${tidy(world / 2)} to every X and Z.`,
        ...features.notes,
      ],
      seaAt: (level) => `Y = ${figure(level - range.min)}`,
      key: `PageWorldX and PageWorldZ ${world}, MaxHeight ${maxHeight}, and Y = 0 stands for ${floor} m`,
    };
  },
};

/** Made of numbers and fixed names alone, so that no recipe can add a line. */
function terrainCfg(size: number, tile: number, world: number, maxHeight: number, floor: number): string {
  return `# Written by Meteor Garden. One unit is a metre, and Y = 0 stands for a height of ${floor} m.
PageSource=Heightmap
Heightmap.image=heightmap.png
PageSize=${size}
TileSize=${tile}
PageWorldX=${world}
PageWorldZ=${world}
MaxHeight=${maxHeight}

WorldTexture=terrain_texture.png
DetailTexture=terrain_detail.png
DetailTile=3

MaxPixelError=3
MaxMipMapLevel=${tile > 17 ? 5 : 4}
VertexProgramMorph=yes
LODMorphStart=0.2
`;
}

/** Near white, because Ogre multiplies the world texture by it. */
function detailTexture(): Raster {
  const crag = cragTile(DETAIL_SIDE);
  const samples = new Uint8Array(3 * DETAIL_SIDE * DETAIL_SIDE).map((_, i) => {
    const at = 4 * Math.floor(i / 3);
    return Math.min(228 + 0.2 * (crag[at + 2] - 128) + 0.3 * (crag[at + 3] - 128), 255);
  });
  return { width: DETAIL_SIDE, height: DETAIL_SIDE, channels: 3, samples };
}
