import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardSizeOf, dealLevel } from '../../src/daleks/campaign.ts';
import { dealClassic } from '../../src/daleks/deal.ts';
import { groundOf, placeBoard } from '../../src/daleks/ground.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { boardOf, dealFromFields, placementOf } from '../../src/studio/daleks/deal.ts';
import { Lobby } from '../../src/studio/daleks/lobby.ts';
import { Match } from '../../src/studio/daleks/match.ts';
import { SavedGames } from '../../src/studio/daleks/saves.ts';

const RELEASED = JSON.parse(readFileSync(new URL('../fixtures/daleks-v1.json', import.meta.url), 'utf8'));
const LAND = parseRecipe({ version: 1, seed: 3, size: 33, layers: [{ type: 'hills', count: 40, maxHeight: 60 }] });
const SEA = { ...LAND, seaLevel: 500 };

function storage(items = {}) {
  const self = Object.create({
    getItem: (key) => self[key] ?? null,
    setItem: (key, text) => Object.assign(self, { [key]: text }),
    removeItem: (key) => delete self[key],
  });
  return Object.assign(self, items);
}

function openTab(shared, tab = storage()) {
  return new SavedGames(
    () => shared,
    () => tab,
  );
}

function campaign(id, moves = 1) {
  const deal = dealFromFields(new URLSearchParams('game=campaign'));
  const { game, win } = dealLevel(evaluate(LAND), placementOf(deal, LAND), { seed: 1, level: 1 });
  const match = new Match(game);
  for (const action of win.slice(0, moves)) match.play([action]);
  return { id, deal, match, guard: false };
}

function classic(id) {
  const deal = dealFromFields(new URLSearchParams('game=classic'));
  return { id, deal, match: new Match(dealClassic({})), guard: false };
}

const idsIn = (saves) => saves.list().map(({ id }) => id);
const foundOn = (recipe, saves) => new Lobby(saves, dealer).latest(recipe);

/** Does in this thread what the studio asks of its worker. */
const dealer = {
  survey: (deal, recipe) => groundOf(evaluate(recipe), placementOf(deal, recipe), boardSizeOf(deal.level)),
  place: (deal, recipe) => ({ ...deal, ...boardOf(placeBoard(evaluate(recipe), { x: 4096, y: 4096 }, 14), recipe) }),
  deal: ({ seed, level, ...board }, recipe, carried) =>
    dealLevel(evaluate(recipe), placementOf(board, recipe), { seed, level, carried }).game,
};

test('a campaign outlasts any number of other games, of which only the latest are kept', () => {
  const shared = storage();
  const saves = openTab(shared);
  const played = campaign('mine');
  saves.save(played, LAND);
  for (let i = 0; i < 30; i++) saves.save(classic(`c${i}`), LAND);
  const games = openTab(shared).list();
  expect(games).toHaveLength(13);
  expect(games[0].id).toBe('c29');
  expect(games.at(-1).match.game).toEqual(played.match.game);
  saves.delete('mine');
  expect(idsIn(openTab(shared))).not.toContain('mine');
});

test.each([
  ['renamed', { name: 'Skaro' }],
  ['lit otherwise', { look: { sunAzimuth: 10 } }],
  ['finer', { size: 65 }],
  ['edited a little', { layers: [...LAND.layers, { type: 'smooth' }] }],
])('a campaign is found on its terrain when that is %s', async (_, change) => {
  const saves = openTab(storage());
  saves.save(campaign('mine'), LAND);
  expect((await foundOn(parseRecipe({ ...LAND, ...change }), saves)).id).toBe('mine');
});

test('a level is not laid on land that it does not suit, and stays saved', async () => {
  const saves = openTab(storage());
  saves.save(campaign('mine'), LAND);
  expect(await foundOn(SEA, saves)).toBeUndefined();
  expect(idsIn(saves)).toEqual(['mine']);
});

test.each([
  ['under way', 1, 1],
  ['won', 99, 2],
])('a campaign with a level %s is brought to unlike land with what it has earned', async (_, moves, level) => {
  const saves = openTab(storage());
  const played = campaign('mine', moves);
  saves.save(played, LAND);
  const marsh = { ...LAND, seed: 9, seaLevel: 25 };
  const { id, deal, match } = await new Lobby(saves, dealer).bringTo(marsh, saves.list()[0]);
  expect([id, deal.level, match.game.turn]).toEqual(['mine', level, 0]);
  expect(match.game.score).toBe(level === 2 ? played.match.game.score : 0);
  expect(match.game.ground).toBe(dealer.survey(deal, marsh));
});

test("a terrain's own campaign comes before a newer one from like land", async () => {
  const saves = openTab(storage());
  saves.save(campaign('mine'), LAND);
  saves.save(campaign('other'), { ...LAND, seed: 4 });
  expect((await foundOn(LAND, saves)).id).toBe('mine');
});

test('a tab that has fallen behind does not overwrite the other', () => {
  const shared = storage();
  const [first, second] = [openTab(shared), openTab(shared)];
  first.save(campaign('mine', 1), LAND);
  expect(second.save(campaign('mine', 3), LAND)).toBe('mine');
  expect(first.save(campaign('mine', 2), LAND)).not.toBe('mine');
  expect([first, second].map((tab) => tab.list()[0].match.game.turn)).toEqual([2, 3]);
});

test('without storage, games last as long as the page', () => {
  const blocked = () => {
    throw new Error('Blocked');
  };
  const saves = new SavedGames(blocked, blocked);
  saves.save(campaign('mine'), LAND);
  saves.save(classic('other'), LAND);
  expect(idsIn(saves)).toEqual(['other', 'mine']);
});

test('a damaged save hides no other', () => {
  const key = 'meteor-garden/daleks/game';
  const saves = openTab(storage({ [key]: '{', [`${key}s/a`]: 'null', [`${key}s/b`]: '{"id":"b","savedAt":1}' }));
  saves.save(campaign('mine'), LAND);
  expect(idsIn(saves)).toEqual(['mine']);
});

test('a campaign saved by the first release is found whole, and once', async () => {
  const shared = storage(RELEASED.storage);
  openTab(shared, storage(RELEASED.storage));
  const saves = openTab(shared);
  expect(saves.list()).toHaveLength(1);
  expect(await new Lobby(saves, dealer).linkedTo(SEA, saves.list()[0].deal)).toBeDefined();
  const { deal, match } = await foundOn(parseRecipe({ ...RELEASED.recipe, name: 'Renamed' }), saves);
  expect({ level: deal.level, turn: match.game.turn, score: match.game.score }).toEqual(RELEASED.shown);
});
