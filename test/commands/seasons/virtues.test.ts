// Virtues and Flaws on the season board. Each Lab Total is 5 + 5 + Int 3 + Magic Theory 4 + aura 3, or 20, without them.
import { describe, expect, test } from 'vitest';
import { mightOf } from '../../../src/rules/might.js';
import { blankSheet } from '../../../src/rules/sheet.js';
import { grog, Household, magus } from './household.js';

const TEXT = {
  kind: 'text',
  subject: 'Glow',
  level: 10,
  arts: { technique: 'Cr', form: 'Ig', requisites: [] },
  author: 'Flavia',
};
const withOda = (virtues, more = {}, books = []) => Household.of([magus('Oda', { virtues, ...more })], {}, books);

describe('in the laboratory', () => {
  test.each([
    ['Weak Enchanter', 'investigate Wand', 10],
    ['Weak Enchanter', 'enchant charged Glow CrIg 5', 10],
    ['Weak Enchanter', 'extract vis', 20],
    ['Inventive Genius', 'extract vis', 23],
    ['Inventive Genius', 'translate Glow', 20],
    ['Creative Block', 'translate Glow', 20],
    ['Adept Laboratory Student', 'translate Glow', 26],
    ['Weak Scholar', 'translate Glow', 14],
  ])('%s: %s has Lab Total %i', async (virtue, activity, total) => {
    const home = await withOda([virtue], {}, [{ ...TEXT, shorthand: true }]);
    expect((await home.plan('Oda', activity)).text).toContain(`Lab Total ${total} `);
  });

  test('an Incomprehensible author halves a translation', async () => {
    const home = await withOda([], {}, [{ ...TEXT, shorthand: true, incomprehensible: true }]);
    expect((await home.plan('Oda', 'translate Glow')).text).toContain('Lab Total 10 ');
  });

  // The assistant adds Int 3 + Magic Theory 4.
  test.each([
    ['enchant charged Glow CrIg 5', 13],
    ['investigate Wand', 13],
    ['invent Glow CrIg 5', 27],
  ])('with a Weak Enchanter to help, %s has Lab Total %i', async (activity, total) => {
    const home = await Household.of([magus('Oda'), magus('Ulf', { virtues: ['Weak Enchanter'] })]);
    await home.plan('Ulf', 'help Oda');
    expect((await home.plan('Oda', activity)).text).toContain(`Lab Total ${total} `);
  });

  test.each([
    ['Adept Laboratory Student', 26],
    ['Weak Scholar', 14],
  ])('%s does not count for one’s own Lab Text', async (virtue, total) => {
    const home = await withOda([virtue]);
    const reply = await home.must('/lab enchant charged level:5 arts:CrIg text:true');
    expect(reply.text).toContain(`Lab Total ${total}`);
    expect((await home.press(reply, 'Own Lab Text')).text).toContain('Lab Total 20');
  });

  test.each([
    ['Night Terrors', 'extract vis'],
    ['Night Terrors', 'open Staff wood small'],
    ['Exciting Experimentation', 'invent Glow CrIg 5 experiment:0'],
  ])('%s is said not to be counted in %s', async (flaw, activity) => {
    expect((await (await withOda([flaw])).plan('Oda', activity)).text).toContain(`${flaw} is not counted`);
  });

  test('no ritual is made for one of the Nephilim', async () => {
    const home = await Household.of([
      magus('Oda', { arts: { Cr: 15, Co: 15 } }),
      grog('Og', {}, { virtues: ['Blood of the Nephilim'] }),
    ]);
    expect(await home.refusal('Oda', 'longevity for Og')).toContain('Og');
  });
});

test.each([
  ['Ability Block (Teaching)', 0],
  ['Restricted Learning (Brawl)', 0],
  ['Tough', 2],
])('a teacher with %s gains %i exposure', async (flaw, points) => {
  const home = await Household.of([grog('Hugh', { Brawl: 5 }, { virtues: [flaw] }), grog('Odo')]);
  await home.plan('Hugh', 'teach Odo Brawl');
  await home.turn();
  expect(await home.xp('Hugh', 'Teaching')).toBe(points);
  expect(await home.xp('Odo', 'Brawl')).toBe(9);
});

describe('in study', () => {
  // The 3 is added once to the season's Source Quality, of which no subject takes more than 5.
  test.each([
    ['Brawl 3, Swim 2', [5, 3, 0], false],
    ['Brawl 5, Swim 4', [5, 5, 0], true],
    ['Brawl 5, Swim 5, Hunt 0', [5, 5, 3], false],
  ])('Independent Study, on an adventure of %s', async (shares, gains, isUnshared) => {
    const home = await withOda(['Independent Study']);
    expect((await home.plan('Oda', `adventure ${shares}`)).text.includes('2 points with no room')).toBe(isUnshared);
    await home.turn();
    expect(await Promise.all(['Brawl', 'Swim', 'Hunt'].map((name) => home.xp('Oda', name)))).toEqual(gains);
  });

  test('one subject’s share says that Independent Study is not in it', async () => {
    const home = await withOda(['Independent Study']);
    expect((await home.must('/xp Brawl source:adventure quality:2')).text).toMatch(/Experience 2 .*adds 3 to the/s);
  });

  test.each([
    ['Linguist', 'practice Zog', 'Not counted: Linguist'],
    ['Secondary Insight', 'read Embers', 'Secondary Insight: 1 each in Creo and Intellego'],
  ])('a plan tells of %s', async (virtue, activity, told) => {
    const embers = { kind: 'summa', subject: 'Ignem', title: 'Embers', level: 15, quality: 11 };
    expect((await (await withOda([virtue], {}, [embers])).plan('Oda', activity)).text).toContain(told);
  });
});

describe('as the year turns', () => {
  const SUSCEPTIBLE = 'Susceptibility to Warping';

  test.each([
    ['a ritual', [], { longevity: 9 }, 'magic', 2],
    ['a ritual and a Faerie aura', [], { longevity: 9 }, 'faerie', 4],
    ['a ritual and a miracle', ['Raised from the Dead'], { longevity: 9 }, 'magic', 4],
    ['a miracle and a Divine aura', ['Raised from the Dead'], {}, 'divine', 3],
  ])('the susceptible gain a point for each realm: %s', async (_, flaws, more, realm, points) => {
    const oda = magus('Oda', { virtues: [SUSCEPTIBLE, ...flaws], ...more });
    const home = await Household.of([oda], { aura: { realm, strength: 6 } });
    expect((await home.turn(4, 2)).text).toContain('for Oda, add a point for each other realm');
    expect((await home.sheet('Oda')).warping).toBe(points);
  });

  // At 40, a die of 2 is Total 6 and a year of apparent age. With Longevity 9 it is neither.
  test.each([
    ['Unaging', 0, 40],
    ['Bee King', 0, 40],
    ['Tough', 0, 41],
    ['Tough', 9, 40],
    ['Bound to Jester Role', 9, 41],
  ])('%s, with a ritual of %i, looks %i', async (virtue, longevity, looks) => {
    const home = await Household.of([grog('Hugh', {}, { virtues: [virtue], age: 40, longevity })]);
    await home.turn(4, 2);
    expect(await home.sheet('Hugh')).toMatchObject({ age: 41, apparentAge: looks });
  });

  test('the Nephilim grow with each century', async () => {
    const home = await Household.of([grog('Og', {}, { virtues: ['Blood of the Nephilim'], age: 98, size: 1 })]);
    await home.turn(4);
    expect((await home.sheet('Og')).size).toBe(1);
    await home.turn(4);
    expect((await home.sheet('Og')).size).toBe(2);
    const made = await home.must('/character new Anak values:age 120, virtue Blood of the Nephilim');
    expect(made.text).toContain('means Size +2');
  });

  test('Fluctuating Fortune is a button, and the board says that it was not pressed', async () => {
    const home = await Household.of([grog('Hugh', {}, { virtues: ['Fluctuating Fortune'], age: 40 })]);
    expect((await home.turn(4, 2)).text).toContain('Not counted: A Wealthy year −2 or A Poor year +2');
    expect((await home.press(await home.must('/aging dice:2'), 'Poor year')).text).toContain('Total 9');
  });

  // Die 2 + 4 for age, less Living Conditions.
  test.each([
    [[], 5],
    [['Wealthy'], 4],
    [['Poor'], 8],
  ])('in a covenant whose folk have +1, one with %j totals %i', async (virtues, total) => {
    const covenant = { livingConditions: { magi: 2, others: 1 } };
    const home = await Household.of([grog('Hugh', {}, { virtues, age: 40 })], covenant);
    expect((await home.must('/aging dice:2')).text).toContain(`Total ${total}`);
  });

  test('a Death Prophecy keeps off a death from old age', async () => {
    const home = await Household.of([grog('Hugh', {}, { virtues: ['Death Prophecy'], age: 90, decrepitude: 60 })]);
    const { text } = await home.must('/aging dice:4 9');
    expect(text).toContain('Death Prophecy: it cannot kill');
    expect(text).not.toContain('dead within months');
  });
});

test.each([
  [['Demonic Blood', 'Demonic Might (x2)'], { realm: 'infernal', score: 9 }],
  [['Nephilim'], { realm: 'divine', score: 3 }],
])('%j gives Might at 60', (virtues, might) => {
  expect(mightOf({ ...blankSheet('A'), age: 60, virtues })).toEqual(might);
});
