import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presets } from '../../src/recipe/presets.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { Autosave } from '../../src/studio/state/autosave.ts';
import { copyName } from '../../src/studio/state/copy-name.ts';

const named = (name, seed = 1) => parseRecipe({ version: 1, name, seed });
const namesIn = (slots) => slots.map((slot) => slot.recipe.name).sort();

/** Like `localStorage`, with room for `limit.characters`. */
function memoryStorage(limit = { characters: Infinity }) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (Object.values({ ...storage, [key]: text }).join('').length > limit.characters) throw new Error('Full');
      storage[key] = text;
    },
  });
  return storage;
}

const tabOn = (storage) => new Autosave(() => storage);

function make(autosave, name) {
  autosave.open(named(''));
  autosave.save(named(name));
}

test('a hundred terrains are all kept', () => {
  const storage = memoryStorage();
  const autosave = tabOn(storage);
  const names = Array.from({ length: 100 }, (_, index) => `Terrain ${index}`);
  for (const name of names) make(autosave, name);
  expect(namesIn(tabOn(storage).terrains())).toEqual(names.sort());
});

test('untouched presets and blanks share one slot, and a named file gets its own', () => {
  const storage = memoryStorage();
  const autosave = tabOn(storage);
  for (const recipe of [...Object.values(presets), named('From a file'), named(''), presets.classic]) {
    autosave.open(recipe);
  }
  expect(namesIn(autosave.terrains())).toEqual(['From a file']);
  expect(Object.keys(storage)).toHaveLength(2);
});

test('a slot has its own version, whatever that of its recipe', () => {
  const storage = memoryStorage();
  tabOn(storage).save(named('Mine'));
  expect(JSON.parse(Object.values(storage)[0])).toEqual({
    version: 1,
    savedAt: expect.any(Number),
    edited: true,
    recipe: named('Mine'),
  });
});

test('a slot from a newer version is left alone, and still names its heightmap', () => {
  const storage = memoryStorage();
  const recipe = { version: 99, layers: [{ type: 'import', source: '0123456789abcdef' }] };
  const text = JSON.stringify({ version: 1, savedAt: 1, edited: false, recipe });
  storage.setItem('meteor-garden/autosave/newer', text);
  const autosave = tabOn(storage);
  autosave.open(presets.classic);
  expect(storage['meteor-garden/autosave/newer']).toBe(text);
  expect([autosave.mentions('0123456789abcdef'), autosave.mentions('fedcba9876543210')]).toEqual([true, false]);
});

test('work that full storage refuses stays in the list, and is saved once there is room', () => {
  const limit = { characters: Infinity };
  const storage = memoryStorage(limit);
  const autosave = tabOn(storage);
  make(autosave, 'Old');
  limit.characters = Object.values(storage).join('').length;
  make(autosave, 'New');
  autosave.open(presets.classic);
  expect(namesIn(autosave.terrains())).toEqual(['New', 'Old']);
  expect(namesIn(autosave.unsaved)).toEqual(['New']);

  autosave.remove(autosave.terrains().find((slot) => !slot.unsaved));
  expect(autosave.unsaved).toEqual([]);
  expect(namesIn(tabOn(storage).terrains())).toEqual(['New']);
});

test('a saved terrain that is merely opened in full storage is not called unsaved', () => {
  const limit = { characters: Infinity };
  const autosave = tabOn(memoryStorage(limit));
  make(autosave, 'Old');
  limit.characters = 0;
  autosave.open(named('Old'));
  expect(autosave.unsaved).toEqual([]);
});

test('renaming and deleting spare what another tab has saved since', () => {
  const storage = memoryStorage();
  const [first, second] = [tabOn(storage), tabOn(storage)];
  make(first, 'Shared');
  const [seen] = second.terrains();
  first.save(named('Shared', 2));
  second.remove(seen);
  second.rename(seen, 'Renamed');
  expect(first.terrains().map((slot) => slot.recipe)).toEqual([named('Renamed', 2)]);
});

test('whatever the room, the list holds the last edit of every terrain that was not deleted', () => {
  const actions = fc.array(fc.tuple(fc.constantFrom('edit', 'preset', 'reopen', 'remove', 'room'), fc.nat(4)), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(actions, (list) => {
      const limit = { characters: 500 };
      const autosave = tabOn(memoryStorage(limit));
      const kept = new Set();
      let open;
      list.forEach(([action, choice], step) => {
        const chosen = autosave.terrains()[choice];
        if (action === 'edit') {
          kept.delete(open);
          open = `Edit ${step}`;
          kept.add(open);
          autosave.save(named(open));
        } else if (action === 'preset') {
          open = undefined;
          autosave.open(presets.classic);
        } else if (action === 'room') {
          limit.characters = 400 * choice;
        } else if (chosen && action === 'reopen') {
          open = chosen.recipe.name;
          autosave.open(chosen.recipe);
        } else if (chosen) {
          kept.delete(chosen.recipe.name);
          autosave.remove(chosen);
        }
        expect(namesIn(autosave.terrains())).toEqual([...kept].sort());
      });
    }),
  );
});

test('a copy gets a free name that fits', () => {
  expect(copyName('Isle', ['Isle'])).toBe('Isle copy');
  expect(copyName('Isle copy', ['Isle', 'Isle copy', 'Isle copy 2'])).toBe('Isle copy 3');
  expect(copyName('x'.repeat(200), [])).toBe(`${'x'.repeat(195)} copy`);
});
