import { expect, test } from 'vitest';
import { splitParts } from '../../../src/rules/combat/groups.js';
import { ability, MAGA } from '../../support/cast.js';
import { Fighting, HUGH, printed, WOLF } from '../../support/fights.js';

const grog = (name, more = {}) => printed(name, { attack: 12, defense: 11, damage: 7, soak: 6, skill: 6, ...more });

/** The wolves act last. */
async function band(grogs, wolves, ...lines) {
  const table = await Fighting.of(...grogs.map((sheet) => ['anna', sheet]), ['sg', WOLF]);
  const dice = [...Array(wolves).keys()].map((each) => each + 2).join(' ');
  const fast = grogs.map((_, place) => `1 1 ${9 - place}`).join(' ');
  await table.does(`/fight start Wolf x${wolves} party:${grogs.map(({ name }) => name)} dice:${dice} ${fast}`);
  for (const line of lines) table.last = await table.does(line);
  return table;
}

test('four blows among three: the vanguard takes two, and each by his own Size', async () => {
  const table = await band(
    [grog('A'), grog('B'), grog('C', { size: 2 })],
    4,
    '/fight group A, B, C',
    '/fight group Wolf',
  );
  await table.does('/attack A character:Wolf 1 dice:9 2');
  expect(await Promise.all([...'ABC'].map((name) => table.wounds(name)))).toEqual([
    ['medium', 'medium'],
    ['medium'],
    ['light'],
  ]);
});

test.each([
  [3, 9],
  [7, 21],
  [2, 0],
])("with Leadership %i, the group's bonus is %i", async (leadership, bonus) => {
  const grogs = [grog('A', { leadership }), grog('B', { skill: 12 }), grog('C', { skill: 12 })];
  const table = await band(grogs, 1, '/fight group A, B, C leader:A');
  expect((await table.does('/attack wolf dice:2 9')).card.lines[0]).toMatch(new RegExp(`^Attack ${14 + bonus} `));
});

test('the bonus moves to Defense, and all pay for exertion', async () => {
  const table = await band([grog('A', { leadership: 2 }), grog('B')], 1, '/fight group A, B leader:A');
  await table.choose(await table.press(table.last, 'More', 'anna'), 'bonus on Defense');
  expect((await table.does('/attack wolf exert:attack dice:2 1 1 9')).card.lines[0]).toMatch(/^Attack 20 /);
  expect((await table.does('/attack B dice:2 2')).card.lines[0]).toMatch(/Defense 19 /);
  expect([(await table.sheet('A')).fatigue, (await table.sheet('B')).fatigue]).toEqual([1, 1]);
});

test('a group breaks up when its leader falls', async () => {
  const table = await band([grog('A'), grog('B', { leadership: 3 }), grog('C')], 1, '/fight group A, B, C leader:B');
  await table.does('/character set incapacitating wounds 1 character:B');
  expect((await table.does('/fight next')).content).toContain('Next: C');
});

test.each([
  ['/fight group A, Strong', 'more than 5 above'],
  ['/fight group A, Wolf 1', 'Hidden NPCs'],
  ['/fight group Wolf', '6 members at most'],
  ['/fight group A leader:B', 'The leader fights in the group'],
  ['/fight group A guards:B, Strong', '1 defender can guard no more than 1'],
  ['/fight group A guards:Wolf 1', 'different sides'],
  ['/fight group A, B', 'a round out of combat'],
])('%s is refused', async (typed, why) => {
  const table = await band(
    [grog('A'), grog('B'), grog('Strong', { damage: 13 })],
    7,
    '/attack B character:Wolf 7 dice:2 9',
  );
  expect((await table.run(typed, 'sg')).text).toContain(why);
});

test('a shield grog takes the blows for his magus, until he botches or falls', async () => {
  const table = await band([HUGH, MAGA], 1, '/fight group Hugh guards:Ilsabet');
  const bite = (dice) => table.does(`/attack ilsabet character:Wolf dice:${dice}`);
  expect((await bite('6 3')).text).toContain('Guarded by Hugh');
  expect([await table.wounds('Hugh'), await table.wounds('Ilsabet')]).toEqual([['light'], []]);
  expect((await bite('2 0 0 1 6')).text).toContain('so the blow gets through');
  expect([await table.wounds('Hugh'), await table.wounds('Ilsabet')]).toEqual([['light'], ['light']]);
  await table.does('/character set incapacitating wounds 1 character:Hugh');
  expect((await bite('2 1 1 9')).text).not.toContain('Guarded');
});

test.each([
  [2, 1, 2],
  [3, 2, 3],
  [3, 3, 3],
  [5, 1, 2],
])('%i attackers, of whom %i succeed, split a group in %i', (attackers, successes, parts) => {
  expect(splitParts(attackers, successes)).toBe(parts);
});

test('splitting takes two attackers, succeeds on a tie, and does no damage', async () => {
  const table = await band([grog('A'), grog('B'), grog('C')], 6, '/fight group Wolf');
  const sizes = async () =>
    Object.values((await table.records()).fights.table.groups).map(({ members }) => members.length);
  expect((await table.run('/attack wolf 1 kind:split', 'anna')).text).toContain('two or more attackers');
  await table.does('/attack wolf 1 dice:2 9', 'anna');
  await table.does('/attack wolf 1 kind:split dice:2 5', 'anna');
  expect(await sizes()).toEqual([3, 3]);
  await table.does('/attack wolf 2 kind:split dice:9 2', 'anna');
  expect([await sizes(), await table.wounds('Wolf 2')]).toEqual([[2, 2, 2], []]);
  await table.does('/undo', 'anna');
  await table.does('/undo', 'anna');
  expect(await sizes()).toEqual([6]);
});

test('a shield grog takes a typed attack too, and typed figures are still his charge’s', async () => {
  const table = await band([HUGH, MAGA], 1, '/fight group Hugh guards:Ilsabet');
  const wounds = async () => [await table.wounds('Hugh'), await table.wounds('Ilsabet')];
  const stab = (more) => table.does(`/attack Ilsabet attack:11 damage:5 ${more}`);
  // 17 against Hugh's 14, so Damage 8 against his Soak 6.
  expect((await stab('dice:6 3')).text).toContain('Guarded by Hugh');
  expect(await wounds()).toEqual([['light'], []]);
  // He botches. 13 against her 12, so Damage 6 against Soak 0.
  expect((await stab('defense:10 soak:0 dice:2 0 0 2')).text).toContain('so the blow gets through');
  expect(await wounds()).toEqual([['light'], ['medium']]);
  const waiting = await table.does('/attack Ilsabet attack:11 damage:5 dice:6 4', 'bram');
  await table.press(waiting, 'Apply to Hugh', 'anna');
  expect(await wounds()).toEqual([['light', 'light'], ['medium']]);
  await table.does('/character set incapacitating wounds 1 character:Hugh');
  expect((await stab('dice:2 1 1 9')).text).not.toContain('Guarded');
});

test('a member’s specialty in a weapon is no part of the bonus against an arrow', async () => {
  const abilities = (more) => [{ ...ability('Single Weapon', 3), specialty: 'sword' }, ...more];
  const leader = { ...grog('A'), abilities: abilities([ability('Leadership', 2)]) };
  const table = await band([leader, { ...grog('B'), abilities: abilities([]) }], 1, '/fight group A, B leader:A');
  await table.choose(await table.press(table.last, 'More', 'anna'), 'bonus on Defense');
  // The line's own 5, Single Weapon 3 and B's 3, and a die of 2.
  expect((await table.does('/attack A with short bow character:Wolf dice:2 2')).card.lines[0]).toMatch(/Defense 13 /);
});
