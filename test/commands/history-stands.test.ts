// A roll keeps what it told, and its effects keep what was paid.
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { command } from '../../src/bot/command.js';
import { kindNamed, rollKind } from '../../src/rolls/kind.js';
import { makeRoll } from '../../src/rolls/make.js';
import { rollReply } from '../../src/rolls/reply.js';
import { rollCheck } from '../../src/rules/check.js';
import { LORES } from '../../src/rules/vis/search-total.js';
import { add } from '../../src/saga/effects.js';
import { GROG, MAGA } from '../support/cast.js';
import { expectRefusal } from '../support/replies.js';
import { Troupe } from '../support/troupe.js';

const EVENING = [
  '/stress per aware vs 9 dice:1 1 5',
  '/cast CrIg 20 kind:formulaic dice:0 0',
  '/vissearch area:0 dice:6',
  '/rite cast 9 school:5 rite:5 dice:5 name:the chest',
  '/rite detect InVi 20 score:20 dice:5',
  '/aging age:60 dice:9',
  '/xp Creo source:vis dice:5',
  '/regio Magic 3 dice:5',
  '/twilight 2 dice:5 5',
  '/roll 2d6',
];

async function evening() {
  const troupe = new Troupe();
  await troupe.seat(MAGA);
  for (const line of EVENING) expect((await troupe.run(line)).refused, line).toBe(false);
  const cards = async () => {
    const lines = ['/rolls history', ...EVENING.map((_, index) => `/rolls show ${index + 1}`)];
    return Promise.all(lines.map(async (line) => (await troupe.run(line)).message));
  };
  return { troupe, cards };
}

test("changing a rule's constant changes new rolls, and no stored card", async () => {
  const { troupe, cards } = await evening();
  const before = await cards();
  await troupe.app.store.close();

  // The same saga under a later release, in which every search finds more, and a botch is a 9.
  vi.resetModules();
  vi.doMock('../../src/rules/vis/search.js', async (original) => {
    const rules = await original();
    const searchSeason = (check, ...rest) =>
      rules.searchSeason({ ...check, parts: [{ label: '', value: 40 }] }, ...rest);
    return { ...rules, searchSeason, SEARCH_EXPOSURE: 7 };
  });
  onTestFinished(() => vi.doUnmock('../../src/rules/vis/search.js'));
  const later = new (await import('../support/troupe.js')).Troupe(troupe.folder);
  const lines = ['/rolls history', ...EVENING.map((_, index) => `/rolls show ${index + 1}`)];
  for (const [index, line] of lines.entries()) expect((await later.run(line)).message).toEqual(before[index]);
  expect((await later.run('/vissearch area:0 dice:6')).text).toContain(`7 exposure in ${LORES.magic}`);
});

test('showing, listing and revealing run no rule and roll no die', async () => {
  const { troupe, cards } = await evening();
  const secret = await troupe.run('/vissearch area:0 dice:6 secret:true');
  const names = [
    'check',
    'cast',
    'vis-search',
    'rite',
    'rite-detect',
    'aging',
    'vis-study',
    'regio',
    'twilight-avoid',
    'plain',
  ];
  const rules = names.flatMap((name) => [vi.spyOn(kindNamed(name), 'resolve'), vi.spyOn(kindNamed(name), 'tell')]);
  const dice = vi.spyOn(troupe.app, 'random');
  onTestFinished(() => vi.restoreAllMocks());
  await cards();
  expect((await troupe.press(secret, 'Reveal')).text).toContain('/vissearch near:11');
  for (const spy of [...rules, dice]) expect(spy).not.toHaveBeenCalled();
});

/** Tires everyone in the saga by the margin of success, when applied. */
const march = rollKind({
  name: 'forced-march',
  detail: z.array(z.string()),
  resolve: (check, _targets, dice) => rollCheck(check, dice),
  tell: () => ({}),
  effects: ({ total }, targets) =>
    targets.flatMap((id) => add(['characters', id, 'fatigue'], total)).map((effect) => ({ ...effect, onApply: true })),
});

test('one roll can touch many characters, through Apply, an amendment and undo', async () => {
  const troupe = new Troupe();
  const ids = [(await troupe.seat(MAGA, 'anna')).id, (await troupe.seat(GROG, 'bram')).id];
  const check = { die: 'simple', parts: [], botchDice: [] };
  const run = (_values, context) => rollReply(context, makeRoll(context, march, { dice: [2] }, { check, detail: ids }));
  troupe.app.commands.set('march', command({ name: 'march', description: '', examples: [], options: {}, run }));
  const fatigue = async () => [(await troupe.sheet('Ilsabet')).fatigue, (await troupe.sheet('Osric')).fatigue];

  const rolled = await troupe.run('/march', 'sg');
  expect(await fatigue()).toEqual([0, 0]);
  await troupe.press(rolled, 'Apply');
  await troupe.press(rolled, 'Apply');
  expect(await fatigue()).toEqual([2, 2]);
  await troupe.run('/rolls amend 1 modifier:1', 'sg');
  expect(await fatigue()).toEqual([3, 3]);
  await troupe.run('/character rest', 'bram');
  await expectRefusal(troupe.run('/undo number:1', 'sg'), 'rested Osric');
  await troupe.run('/undo', 'bram');
  await troupe.run('/undo number:1', 'sg');
  expect(await fatigue()).toEqual([0, 0]);
});

test('fatigue that Confidence would have spared, but a rest dealt with, comes back and goes again rightly', async () => {
  const troupe = new Troupe();
  await troupe.seat(MAGA);
  // 10 + 8 + 2 + 3 is 23, two short of 25; with Confidence, 26.
  const cast = await troupe.run('/cast CrIg 25 kind:formulaic dice:3');
  await troupe.run('/character rest', 'anna');
  await troupe.press(cast, 'Confidence');
  expect(await troupe.sheet('Ilsabet')).toMatchObject({ fatigue: 0, confidence: 2 });
  await troupe.run('/undo number:1');
  expect(await troupe.sheet('Ilsabet')).toMatchObject({ fatigue: 0, confidence: 3 });
});

test('a find keeps its name through an amendment that leaves it found', async () => {
  const troupe = new Troupe();
  await troupe.run('/vissearch area:0 lore:40 target:open-source dice:5 5 5 2');
  await troupe.run('/vis edit 1 name:The Weeping Rock', 'sg');
  expect((await troupe.run('/rolls amend 1 modifier:-2', 'sg')).refused).toBe(false);
  expect((await troupe.run('/vis finds')).text).toContain('The Weeping Rock');
  await expectRefusal(troupe.run('/rolls amend 1 modifier:-30', 'sg'), 'The find has changed');
});
