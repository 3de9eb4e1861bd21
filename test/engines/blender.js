// npm run engines [-- FOLDER]: has Blender run a zip's build_scene.py, and compares the scene with the library's terrain.
// It needs `blender` on the PATH, and leaves render.png in the folder.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { evaluate, exportProject, materialsOf, scatterOf } from '../../dist/node/index.js';
import { VALLEY } from '../export/engines/valley.js';

const folder = resolve(process.argv[2] ?? mkdtempSync(join(tmpdir(), 'meteor-garden-')));
const { bytes } = await exportProject({ recipe: VALLEY }, { format: 'zip', target: 'blender' });
mkdirSync(folder, { recursive: true });
for (const [name, file] of Object.entries(unzipSync(bytes))) writeFileSync(join(folder, name), file);
const script = fileURLToPath(new URL('measure_scene.py', import.meta.url));
execFileSync('blender', ['--background', '--factory-startup', '--python-exit-code', '1', '--python', script], {
  cwd: folder,
  stdio: ['ignore', 'ignore', 'inherit'],
});
const scene = JSON.parse(readFileSync(join(folder, 'measured.json'), 'utf8'));

const terrain = evaluate(VALLEY);
const { width, height, spacing, heights, water, paths } = terrain;
const placeOf = (x, y, up) => [x - ((width - 1) * spacing) / 2, ((height - 1) * spacing) / 2 - y, up];
const southFirst = Array.from(heights, (_, k) => (height - 1 - Math.floor(k / width)) * width + (k % width));
const sites = scatterOf(terrain, VALLEY);
const weights = Object.values(materialsOf(terrain, VALLEY));
const tall = { pine: 22, hut: 14 };
const wet = southFirst.flatMap((i, k) =>
  water[i] > 0.05 ? [[scene.water[k] ?? Number.NaN, heights[i] + water[i]]] : [],
);
const sunward = (azimuth, elevation) => [
  Math.sin(azimuth) * Math.cos(elevation),
  Math.cos(azimuth) * Math.cos(elevation),
  Math.sin(elevation),
];
const { look } = JSON.parse(readFileSync(join(folder, 'recipe.json'), 'utf8'));
const radians = (degrees) => (degrees * Math.PI) / 180;

const checks = [
  [
    'Ground, m',
    0.003,
    scene.ground,
    southFirst.map((i) => placeOf((i % width) * spacing, Math.floor(i / width) * spacing, heights[i])),
  ],
  ['Weights at the vertices', 0.005, scene.weights, weights.map((each) => southFirst.map((i) => each[i]))],
  ['Water over the wet samples, m', 0.5, wet.map(([found]) => found), wet.map(([, level]) => level)],
  ['Sites, m', 0.003, scene.sites.map(({ place }) => place), sites.map((site) => placeOf(site.x, site.y, site.height))],
  [
    'Heights of the instances, m',
    0.02,
    scene.sites.map(({ top }) => top),
    sites.map(({ name, scale }) => tall[name] * scale),
  ],
  [
    'Their directions',
    0.001,
    scene.sites.map(({ facing }) => facing),
    sites.map(({ turn }) => sunward(radians(turn), 0)),
  ],
  [
    'Paths and their widths, m',
    0.003,
    paths.map(({ name }) => scene.paths[name]),
    paths.map(({ points }) => points.map((at) => [...placeOf(at.x, at.y, at.height), at.width])),
  ],
  ["The sun's direction", 0.001, scene.sun, sunward(radians(look.sunAzimuth), radians(look.sunElevation))],
];
console.log(`Blender ${scene.version}\n\n| What | Numbers | Largest error | Allowed |\n| --- | --- | --- | --- |`);
for (const [name, allowed, ...both] of checks) {
  const [found, expected] = both.map((values) => values.flat(2));
  const error = expected.reduce((most, value, i) => Math.max(most, Math.abs(value - found[i])), 0);
  const passes = found.length > 0 && found.length === expected.length && error <= allowed;
  console.log(`| ${name} | ${found.length} | ${error.toPrecision(2)} | ${allowed}${passes ? '' : ', FAILED'} |`);
  if (!passes) process.exitCode = 1;
}
console.log(`\n${join(folder, 'render.png')}`);
