// What users stored with a release must open to the same terrain for good. Files in fixtures/ are never rewritten:
// a new format version gets a new folder beside the old.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate, openFile, parseRecipe, scatterOf } from '../src/index.ts';
import { Autosave } from '../src/studio/state/autosave.ts';

const sha256 = (values) => createHash('sha256').update(values).digest('hex');

function digestsOf({ recipe, sources }) {
  const terrain = evaluate(recipe, { sources });
  return {
    heights: sha256(terrain.heights),
    water: sha256(terrain.water),
    ...(recipe.scatter && { scatter: sha256(JSON.stringify(scatterOf(terrain, recipe, { sources }))) }),
  };
}

// The heights are those stored. In these two the stored water was wrong, and is held to its corrected bytes: rivers
// that moved far from any change of the ground, and a lake that stood over three samples of dry bank.
const CORRECTED_WATER = {
  'v1/every-layer.json': '9e73f90115646f5cb3f2932c96cb13619db2ab01ccb027dd502669eabff26916',
  'v1/exported.png': '5ae1dcc39f21779d0866acea6d472657b443b5f8e4eb893f5e08716896599fe4',
};

describe.each(['v1', 'v2'])('%s', (version) => {
  const read = (name) => readFileSync(new URL(`fixtures/${version}/${name}`, import.meta.url));
  const expected = JSON.parse(read('digests.json'));

  test.each(['every-layer.json', 'link.txt', 'exported.png', 'valley.mgproject'])(
    '%s opens to the same terrain',
    async (name) => {
      const water = CORRECTED_WATER[`${version}/${name}`] ?? expected[name].water;
      expect(digestsOf(await openFile(read(name), name))).toEqual({ ...expected[name], water });
    },
  );

  test('the autosave opens to the same terrain', () => {
    const storage = Object.assign(Object.create({ getItem: (key) => storage[key] }), JSON.parse(read('autosave.json')));
    const [slot] = new Autosave(() => storage).terrains();
    expect(slot.recipe).toMatchObject(JSON.parse(storage[slot.key]).recipe);
    expect(digestsOf(slot)).toEqual(expected['autosave.json']);
  });

  test('a saved recipe keeps every value, though it may gain keys', () => {
    const saved = JSON.parse(read('every-layer.json'));
    expect(parseRecipe(saved)).toMatchObject(saved);
  });
});
