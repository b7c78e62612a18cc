// Plans that are changed, repeated or outlived. Each Lab Total is 5 + 5 + Int 3 + Magic Theory 4 + aura 3 = 20.
import { expect, test } from 'vitest';
import { grog, Household, magus, spell } from './household.js';

const vim = async (home, name) => (await home.sheet(name)).vis?.Vi ?? 0;

/** Oda has a Staff that holds 3 pawns, and 7 pawns left. A level 15 effect takes 2 pawns and three seasons. */
async function withStaff() {
  const home = await Household.of([magus('Oda', { vis: { Vi: 10 } })]);
  await home.plan('Oda', 'open Staff 3');
  await home.turn();
  return home;
}

test('a standing cycle of two seasons fills the year', async () => {
  const home = await Household.of([grog('Hugh')]);
  await home.plan('Hugh', 'work at Brawl; practice Swim when:always');
  await home.turn(4);
  expect(await home.xp('Hugh', 'Brawl')).toBe(2 * 2);
  expect(await home.xp('Hugh', 'Swim')).toBe(2 * 4);
});

test('continue goes on with work that an earlier season of the same plan begins', async () => {
  const home = await Household.of([magus('Oda')]);
  const { text } = await home.plan('Oda', 'invent Lamp CrIg 15; nothing; continue');
  expect(text).toMatch(/Autumn 1220.*10 of 15/);
  expect(await home.refusal('Oda', 'invent Lamp CrIg 10; continue')).toContain('nothing in hand in summer');
});

test('work that is given up is not begun and paid for again by a plan to continue it', async () => {
  const home = await withStaff();
  await home.plan('Oda', 'instill Ward ReVi 15 into Staff');
  await home.turn();
  await home.plan('Oda', 'continue');
  await home.plan('Oda', 'abandon Ward');
  await home.turn();
  expect(await vim(home, 'Oda')).toBe(5);
  expect((await home.sheet('Oda')).projects ?? []).toEqual([]);
});

test('nor is work that is finished sooner than planned', async () => {
  const home = await withStaff();
  await home.plan('Oda', 'instill Ward ReVi 15 into Staff; nothing; continue; continue');
  await home.turn();
  await home.plan('Oda', 'continue');
  await home.turn(3);
  expect((await home.sheet('Oda')).devices).toHaveLength(1);
  expect((await home.turn()).text).not.toContain('Ward');
  expect(await vim(home, 'Oda')).toBe(5);
});

test('an effect that is begun keeps its room in the item', async () => {
  const home = await withStaff();
  await home.plan('Oda', 'instill Ward ReVi 15 into Staff');
  await home.turn();
  expect(await home.refusal('Oda', 'instill Veil PeVi 15 into Staff')).toContain('room for 1');
});

test.each(['nothing', 'clear', 'teach Ivo Latin'])(
  'a student keeps his season when the lesson becomes %s',
  async (plan) => {
    const home = await Household.of([magus('Oda'), grog('Hugh'), grog('Ivo')]);
    await home.plan('Hugh', 'practice Swim when:always');
    await home.plan('Oda', 'teach Hugh Latin');
    await home.plan('Oda', plan);
    await home.turn();
    expect(await home.xp('Hugh', 'Swim')).toBe(4);
  },
);

test('extracted vis reaches the stock that is named, even an empty one', async () => {
  const home = await Household.of([magus('Oda', { vis: { Vi: 1 } }), magus('Ivo'), magus('Una')]);
  expect((await home.plan('Una', 'extract vis')).text).toContain('in no stock');
  await home.plan('Una', 'clear');
  await home.plan('Ivo', 'extract vis stock:own');
  await home.turn();
  await home.plan('Oda', 'extract vis stock:covenant');
  await home.turn();
  expect([await vim(home, 'Oda'), await vim(home, 'Ivo')]).toEqual([1, 2]);
  expect((await home.all('covenant'))[0].vis).toEqual({ Vi: 2 });
});

test('a plan on the covenant’s vis never takes the magus’s own', async () => {
  const home = await Household.of([magus('Oda', { vis: { Vi: 10 } })]);
  expect(await home.refusal('Oda', 'open Staff 3 stock:covenant')).toMatch(/covenant/i);
});

test.each([
  [5, '/season plan longevity character:Oda'],
  [1, '/character set longevity 5 character:Oda'],
])('a crisis whose points are not yet placed ends the ritual of %i, and not the next', async (longevity, renewal) => {
  const home = await Household.of([magus('Oda', { age: 40, longevity, knows: { 'Magic Theory': 9 } })]);
  await home.turn(3);
  // The die is doubled, + 4 for age − the ritual: 13 either way, which is a crisis.
  expect((await home.turn(1, 1, (9 + longevity) / 2, 1)).text).toContain('Crisis');
  await home.must(renewal);
  await home.turn();
  await home.turn(3, 3);
  // Lab Total 25 gives +5, and each year under a ritual a Warping Point.
  expect(await home.sheet('Oda')).toMatchObject({ longevity: 5, warping: 2, age: 42 });
});

test('undoing the winter that placed last year’s Aging Points leaves them to be placed again', async () => {
  const home = await Household.of([magus('Oda', { age: 40 })]);
  // 7 + 4 for age: a point in any Characteristic.
  await home.turn(4, 7);
  await home.turn(4, 2);
  const aged = await home.sheet('Oda');
  expect(aged.age).toBe(42);
  await home.must('/undo', 'sg');
  await home.turn(4, 2);
  expect(await home.sheet('Oda')).toMatchObject({ age: 42, agingPoints: aged.agingPoints });
});

test('a crisis placed late leaves a new ritual of the same bonus alone', async () => {
  const home = await Household.of([magus('Oda', { age: 40, longevity: 5, knows: { 'Magic Theory': 9 } })]);
  await home.must('/saga set season:winter', 'sg');
  const winter = await home.turn(1, 1, 7, 1);
  expect(await home.sheet('Oda')).toMatchObject({ longevity: 0, age: 40 });
  await home.press(await home.must('/lab longevity'), 'Apply');
  await home.press(await home.choose(winter, 'Oda', 'anna'), 'Apply');
  expect(await home.sheet('Oda')).toMatchObject({ longevity: 5, age: 41, decrepitude: 5 });
});

test('the board offers Aging Points until they are placed, and a spent ritual is performed again for vis', async () => {
  const home = await Household.of([magus('Oda', { age: 40, longevity: 5 })], { vis: { Vi: 5, Co: 5 } });
  await home.must('/saga set season:winter', 'sg');
  await home.turn(1, 1, 7, 1);
  const applied = await home.press(await home.choose(await home.must('/season board'), 'Oda: 5 Aging Points'), 'Apply');
  expect((await home.must('/season board')).menus).toHaveLength(1);
  expect((await home.press(applied, 'ritual again', 'bram')).refused).toBe(true);
  // At 41 it takes 9 pawns.
  expect((await home.press(applied, 'ritual again')).text).toContain('4 Corpus, 5 Vim from the covenant');
  expect((await home.press(applied, 'ritual again')).text).toContain('already');
  expect((await home.sheet('Oda')).longevity).toBe(5);
  await home.must('/undo');
  expect([(await home.sheet('Oda')).longevity, (await home.all('covenant'))[0].vis]).toEqual([0, { Vi: 5, Co: 5 }]);
});

test('an amendment that averts the crisis gives the ritual back, and so does undo', async () => {
  const home = await Household.of([magus('Oda', { age: 40, longevity: 5 })]);
  await home.must('/aging dice:1 7 1');
  await home.must('/rolls amend number:1 modifier:-1', 'sg');
  expect((await home.sheet('Oda')).longevity).toBe(5);
  await home.must('/undo', 'sg');
  expect((await home.sheet('Oda')).longevity).toBe(0);
  await home.must('/undo');
  expect((await home.sheet('Oda')).longevity).toBe(5);
});

test.each([
  ['practice Ignem', 'read Ignem'],
  ['adventure Brawl 7', 'adventure Brawl 5'],
  ['practice Second Sight', 'learn from'],
  ['write summa Ignem 9', 'which is 2'],
  ['invent Aegis of the Hearth 10', 'level 20'],
])('the refusal of the plan %s names no option of another command', async (plan, advice) => {
  const home = await Household.of([magus('Oda')]);
  const text = await home.refusal('Oda', plan);
  expect(text).toContain(advice);
  expect(text).not.toMatch(/(source|quality|level):/);
});

test('an Art, a spell or laboratory work finds the only magus of a player who is playing a grog', async () => {
  const book = { kind: 'summa', subject: 'Ignem', title: 'Embers', level: 12, quality: 12 };
  const oda = magus('Oda', { spells: [spell('Pilum of Fire', 'CrIg', 20)] });
  const home = await Household.of([oda, grog('Hugh', { Brawl: 2 })], {}, [book]);
  const whose = async (line) => /Oda|Hugh/.exec((await home.must(line)).text)[0];
  for (const line of ['/xp Creo', '/xp cr', '/xp ign quality:5', '/xp pilum source:practice', '/library read Embers'])
    expect(await whose(line), line).toBe('Oda');
  for (const plan of ['extract vis', 'read Ignem', 'study Vim from vis'])
    expect(await whose(`/season plan ${plan}`), plan).toBe('Oda');
  for (const line of ['/xp Brawl', '/xp Latin', '/xp Creo score:4', '/season plan practice Brawl'])
    expect(await whose(line), line).toBe('Hugh');
});

test('a crisis and the next ritual can fall in one advance, which is undone whole', async () => {
  const home = await Household.of([magus('Oda', { age: 40, longevity: 5, knows: { 'Magic Theory': 9 } })]);
  await home.turn(3);
  await home.plan('Oda', 'nothing; longevity');
  await home.turn(2, 1, 7, 1);
  expect(await home.sheet('Oda')).toMatchObject({ longevity: 5, warping: 1, age: 41 });
  await home.must('/undo', 'sg');
  expect(await home.sheet('Oda')).toMatchObject({ longevity: 5, warping: 0, age: 40 });
});

test('an item that is destroyed takes its earlier effects with it', async () => {
  const home = await withStaff();
  await home.plan('Oda', 'instill Ward ReVi 10 into Staff');
  await home.turn();
  expect((await home.sheet('Oda')).devices).toHaveLength(1);
  await home.plan('Oda', 'instill Veil PeVi 10 into Staff experiment:0');
  // The experiment's die, then 8 on the chart, a Complete Failure, and the 0 that destroys.
  expect((await home.turn(1, 5, 8, 0)).text).toContain('destroyed');
  expect((await home.sheet('Oda')).devices).toEqual([]);
});

test.each([
  ['adventure 8: Brawl 5, Awareness 3', { Brawl: 5, Awareness: 3 }],
  ['adventure 8 Brawl 5 Awareness 3', { Brawl: 5, Awareness: 3 }],
  ['adventure Brawl 4 and Awareness 1', { Brawl: 4, Awareness: 1 }],
  ['adventure 3 Brawl', { Brawl: 3 }],
  ['adventure 9: Brawl 5, Awareness 3', 'come to 8, not 9'],
  ['practice 4 Brawl', 'no Art or Ability'],
  ['work at Brawl 3', 'Work gives 2 points'],
])('no figure becomes part of an Ability’s name: %s', async (plan, expected) => {
  const home = await Household.of([grog('Hugh')]);
  if (typeof expected === 'string') return expect(await home.refusal('Hugh', plan)).toContain(expected);
  await home.plan('Hugh', plan);
  await home.turn();
  const { abilities } = await home.sheet('Hugh');
  expect(abilities.map(({ name }) => name).sort()).toEqual(Object.keys(expected).sort());
  for (const [name, points] of Object.entries(expected)) expect(await home.xp('Hugh', name)).toBe(points);
});

test('a student may name the subject as well as the teacher', async () => {
  const home = await Household.of([magus('Oda'), grog('Hugh', {}, { owner: 'bram' })]);
  await home.plan('Oda', 'teach Hugh Latin');
  expect((await home.plan('Hugh', 'learn Latin from Oda', 'bram')).text).toContain('learn from Oda · Latin');
});

test('a later season may wait for vis that a source will yield', async () => {
  const home = await Household.of([magus('Oda')], { vis: { Cr: 1 } });
  const year = 'nothing; nothing; study Ignem from vis';
  expect(await home.refusal('Oda', year)).toContain('1 pawn of Ignem');
  await home.must('/vis source name:Forge pawns:2 Ignem season:summer');
  expect((await home.plan('Oda', year)).text).toContain('Waits: That takes 1 pawn of Ignem');
  expect(await home.refusal('Oda', 'study Ignem from vis')).toContain('1 pawn of Ignem');
});

test('a season rests everyone, and ends the spells that cannot last it', async () => {
  const lasting = ['Sun', 'Moon', 'Year'].map((duration) => ({ name: duration, duration, figures: {} }));
  const home = await Household.of([magus('Oda', { fatigue: 2, longTermFatigue: 1, lasting })]);
  await home.turn();
  expect(await home.sheet('Oda')).toMatchObject({ fatigue: 0, longTermFatigue: 0, lasting: [{ name: 'Year' }] });
  await home.must('/undo', 'sg');
  expect(await home.sheet('Oda')).toMatchObject({ fatigue: 2, longTermFatigue: 1, lasting });
});
