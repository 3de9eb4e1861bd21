// Plays the user and the engine: reads a zip's README, types its numbers, and applies the engine's own formula.
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { FloatType } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { engineBundle } from '../../../src/export/engines/bundle.ts';
import { parseRecipe } from '../../../src/recipe/schema.ts';

/** No flip, turn or transposition leaves it alone, and it lies on both sides of 0. */
export const ASYMMETRIC = {
  version: 1,
  seed: 7,
  size: 70,
  extent: 1500,
  seaLevel: -12.5,
  layers: [{ type: 'noise' }, { type: 'hills', count: 5 }, { type: 'remap', min: -123.456, max: 321.987 }],
  scatter: [],
};

export async function unpack(target, recipe, { sources = {}, ...options } = {}) {
  const file = await engineBundle({ recipe: parseRecipe(recipe), sources }, target, options);
  const files = unzipSync(file.bytes);
  const readme = strFromU8(files['README.txt']);
  const text = (label) => readme.match(new RegExp(`^ *${label}: (.*)$`, 'm'))[1];
  return { ...file, files, readme, text, typed: (label) => Number(text(label)) };
}

export function configOf({ files }) {
  const lines = strFromU8(files['terrain.cfg']).split('\n');
  return Object.fromEntries(lines.filter((line) => line && line[0] !== '#').map((line) => line.split('=')));
}

const shorts = (bytes) => new Uint16Array(bytes.slice().buffer);

/** For each engine: the grid, the metres between columns and rows, the sea, and the height at a column and a row from the north. */
export const importers = {
  ogre(zip) {
    const config = configOf(zip);
    const { width, height, data, depth } = decode(zip.files[config['Heightmap.image']]);
    const floor = Number(zip.readme.match(/Y = 0 stands for a height of (\S+) m/)[1]);
    const at = (x, y) => floor + (data[y * width + x] / (2 ** depth - 1)) * config.MaxHeight;
    const spacing = [config.PageWorldX, config.PageWorldZ].map((side) => side / (config.PageSize - 1));
    return { width, height, spacing, at, sea: floor + seaOf(zip) };
  },
  unity(zip) {
    const { files, typed } = zip;
    const [data, size] = [shorts(files['heightmap.raw']), typed('Resolution')];
    const [floor, tall] = [typed('Position Y'), typed('Terrain Size Y')];
    const at = (x, y) => floor + (data[(size - 1 - y) * size + x] / 65536) * tall;
    const spacing = [typed('Terrain Size X') / (size - 1), typed('Terrain Size Z') / (size - 1)];
    return { width: size, height: data.length / size, spacing, at, sea: seaOf(zip) };
  },
  unreal(zip) {
    const { files, typed } = zip;
    const { width, height, data } = decode(files['heightmap.png']);
    const [middle, scale] = [typed('Location Z'), typed('Scale Z')];
    const at = (x, y) => (middle + ((data[y * width + x] - 32768) / 128) * scale) / 100;
    return { width, height, spacing: [typed('Scale X') / 100, typed('Scale Y') / 100], at, sea: seaOf(zip) / 100 };
  },
  terrain3d(zip) {
    const { files, typed } = zip;
    const { width, height, data } = new EXRLoader().setDataType(FloatType).parse(files['heightmap.exr'].slice().buffer);
    const [scale, offset, spacing] = [typed('Import Scale'), typed('Height Offset'), typed('Vertex Spacing')];
    // The loader gives RGBA, last row first.
    const at = (x, y) => data[4 * ((height - 1 - y) * width + x)] * scale + offset;
    return { width, height, spacing: [spacing, spacing], at, sea: seaOf(zip) };
  },
  hterrain(zip) {
    const { files, typed } = zip;
    const data = shorts(files['heightmap.raw']);
    const size = Math.sqrt(data.length);
    const [min, max] = [typed('Min Height'), typed('Max Height')].map((h) =>
      Math.max(-2000, Math.min(Math.round(h), 2000)),
    );
    const [lift, scale] = [typed('Position Y'), typed('Map Scale Y')];
    const at = (x, y) => lift + (min + (data[y * size + x] / 65535) * (max - min)) * scale;
    return { width: size, height: size, spacing: [typed('Map Scale X'), typed('Map Scale Z')], at, sea: seaOf(zip) };
  },
  blender(zip) {
    const { files, typed } = zip;
    const { width, height, data, depth } = decode(files['heightmap.png']);
    const [floor, midlevel, strength] = [typed('Location Z'), typed('Midlevel'), typed('Strength')];
    const at = (x, y) => floor + (data[y * width + x] / (2 ** depth - 1) - midlevel) * strength;
    const spacing = [
      typed('Size') / typed('X Subdivisions'),
      (typed('Size') * typed('Scale Y')) / typed('Y Subdivisions'),
    ];
    return { width, height, spacing, at, sea: seaOf(zip) };
  },
};

function seaOf({ text }) {
  return Number(text('Sea level').split(' = ')[1]);
}
