import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installPacked } from '../install-packed.js';
import { root, scratchFolder, startStudio } from './command.js';

const CONSUMER = `
import { evaluateAsync, exportTerrain, type RecipeInput } from 'meteor-garden';
const recipe: RecipeInput = { version: 1, size: 17, layers: [{ type: 'hills', count: 3 }] };
const file = await exportTerrain(await evaluateAsync(recipe), recipe, { format: 'pgm' });
console.log(file.extension);
export const blob = new Blob([file.bytes]);
// @ts-expect-error The types know each layer's parameters.
export const wrong: RecipeInput = { version: 1, layers: [{ type: 'hills', count: 'many' }] };
`;

test('the packed package renders, serves the studio, and imports with strict types', async () => {
  const cwd = scratchFolder();
  const command = installPacked(cwd);
  const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

  expect(readFileSync(command, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  writeFileSync(join(cwd, 'recipe.json'), '{"version":1,"size":17,"layers":[{"type":"faults"}]}');
  node(command, 'render', 'recipe.json', '-o', 'out.png');
  expect(existsSync(join(cwd, 'out.png'))).toBe(true);

  writeFileSync(join(cwd, 'consumer.mts'), CONSUMER);
  node(join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'consumer.mts');
  expect(node('consumer.mjs')).toBe('pgm\n');

  expect((await fetch(await startStudio(['studio', '--port', '0'], command))).status).toBe(200);
});

const GAME = `
import { defineLayer, evaluateAsync, heightAt, materialsOf, type RecipeInput, scatterOf } from 'meteor-garden';
import { createTerrainObject } from 'meteor-garden/three';
import { Scene } from 'three';
const lift = defineLayer({
  params: { amount: { default: 1 }, side: { choices: ['east', 'west'] } },
  apply: ({ heights }, { amount, side }) => void heights.fill(side === 'east' ? amount : 0),
});
const layerTypes = { lift };
const recipe: RecipeInput<typeof layerTypes> = { version: 2, layers: [{ type: 'lift', side: 'west' }] };
const terrain = await evaluateAsync(recipe, { layerTypes, progress: (done, label) => done.toFixed() + label.trim() });
new Scene().add(createTerrainObject(terrain, recipe));
export const weights: Float32Array[] = Object.values(materialsOf(terrain, recipe));
export const heights: number[] = scatterOf(terrain, recipe).map(({ x, y }) => heightAt(terrain, x, y));
// @ts-expect-error The types know the parameters of a program's own layers too.
await evaluateAsync({ version: 2, layers: [{ type: 'lift', side: 'north' }] }, { layerTypes });
`;

test("a game with layers of its own compiles under TypeScript's strictest settings", () => {
  const cwd = scratchFolder();
  installPacked(cwd, ['@types/three', 'three']);
  writeFileSync(join(cwd, 'game.mts'), GAME);
  const strictest = [
    '--strict',
    '--exactOptionalPropertyTypes',
    '--noUncheckedIndexedAccess',
    '--verbatimModuleSyntax',
  ];
  const args = [join(root, 'node_modules/typescript/bin/tsc'), ...strictest, '--noEmit', '--module', 'preserve'];
  const { status, stdout } = spawnSync(process.execPath, [...args, 'game.mts'], { cwd, encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});

test("the docs' examples compile under strict TypeScript", () => {
  const cwd = scratchFolder();
  installPacked(cwd, ['@types/node', '@types/three', 'three']);
  const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)];
  const files = pages
    // The kernels' page shows the source's own functions, which the package does not export.
    .filter((page) => page.endsWith('.md') && page !== 'docs/kernels.md')
    .flatMap((page) =>
      [...readFileSync(join(root, page), 'utf8').matchAll(/^```[jt]s\r?\n(.*?)^```/gms)].map(([, code], index) => {
        const name = `${page.replace(/\W/g, '-')}-${index + 1}.mts`;
        writeFileSync(join(cwd, name), code);
        return name;
      }),
    );
  expect(files).toContain('docs-library-md-1.mts');
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--types', 'node'];
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags, ...files], { cwd, encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
