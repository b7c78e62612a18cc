// Definitive Edition, Exposure and Practice: either can be split between subjects.
import { expect, test } from 'vitest';
import { grog, Household, magus, spell } from './household.js';

const household = (virtues = []) => Household.of([grog('Hugh', { Awareness: 2, Brawl: 2, Latin: 2 }, { virtues })]);

async function gained(home, subjects) {
  const { abilities } = await home.sheet('Hugh');
  return subjects.map((subject) => abilities.find(({ name }) => name === subject)?.xp ?? 0);
}

test.each([
  ['practice Awareness, Brawl', [], [2, 2, 0]],
  ['practice awareness and brawl', [], [2, 2, 0]],
  ['practice Awareness 3, Brawl 1', [], [3, 1, 0]],
  ['practice Awareness 1 and Brawl 3', [], [1, 3, 0]],
  ['practice Awareness, Brawl, and Latin', [], [2, 1, 1]],
  ['practice Awareness and Brawl 4', [], [2, 2, 0]],
  ['practice Latin, 8', [], [0, 0, 8]],
  // 4 + 2, once.
  ['practice Awareness, Brawl', ['Independent Study'], [4, 2, 0]],
  // Brawl's 2 × 1.5.
  ['practice Awareness, Brawl', ['Affinity with Brawl'], [2, 3, 0]],
  // A month takes a third of 4, which leaves 3.
  ['practice Awareness, Brawl days:30', [], [1, 2, 0]],
  ['work at Awareness, Brawl', [], [1, 1, 0]],
  // Each half is a total of its own: 1 × 1.5, rounded up.
  ['work at Awareness and Brawl', ['Affinity with Brawl'], [1, 2, 0]],
])('%s, with %j, gives %j', async (plan, virtues, points) => {
  const home = await household(virtues);
  await home.plan('Hugh', plan);
  await home.turn();
  expect(await gained(home, ['Awareness', 'Brawl', 'Latin'])).toEqual(points);
  expect((await home.sheet('Hugh')).abilities).toHaveLength(3);
});

test.each([
  ['practice Awareness 4, Brawl 4', 'gives 4 points in all'],
  ['practice Latin 4, Brawl 4', 'gives 4 points in all'],
  ['practice Latin 5, Greek 4', 'gives 4 to 8 points'],
  ['practice Awareness 3, Brawl', 'with its share'],
  ['practice Brawl 2, Brawl 2', 'Name each once'],
  ['practice Latin 4 xp', 'no Art or Ability'],
  ['work at Awareness, Brawl, Latin', 'split between two'],
])('%s is refused', async (plan, told) => {
  expect(await (await household()).refusal('Hugh', plan)).toContain(told);
});

test.each([
  'Civil and Canon Law',
  'Craft: Swords and Bows',
  'Craft (pots, pans)',
  'Area Lore, Rhine',
  'Castile and Leon Lore',
  'Area Lore: York, England',
  'House Lore, Tremere',
  'Theology, Islam',
  'Magic and Faerie Lore',
])('%s is one subject', async (subject) => {
  const home = await household();
  await home.plan('Hugh', `practice ${subject}`);
  await home.turn();
  expect(await gained(home, [subject])).toEqual([4]);
});

test.each(['Awareness, Brawl', 'Latin and Rhine Lore'])('/xp %s makes no Ability of that name', async (subjects) => {
  const reply = await (await household()).run(`/xp ${subjects} quality:4`);
  expect(reply).toMatchObject({ refused: true, text: expect.stringContaining('more than one subject') });
});

test.each([
  ['practice Awareness, Brwal', 'Brwal counts as a new Ability'],
  ['practice Brawl and Carpentry', 'Brawl +2 · Carpentry +2'],
  ['practice Civil and Canon Law 3, Latin 1', 'Civil and Canon Law +3 · Latin +1'],
  ['practice Craft: Swords and Bows, Latin', 'Craft: Swords and Bows +2 · Latin +2'],
  ['work at Profession: Scribe and Latin', 'Profession: Scribe +1 · Latin +1'],
  ['practice Faerie Lore and Swim', 'Faerie Lore +2 · Swim +2'],
  ['practice Theology and Philosophiae', 'Theology +2 · Philosophiae +2'],
  ['practice Faerie Lore 2, Carpentry 2', 'Faerie Lore +2 · Carpentry +2'],
  ['practice aware, braw', 'Awareness +2 · Brawl +2'],
  ['practice Latin and Greek 8', 'Latin +4 · Greek +4'],
  ['work at Latin and Profession: Scribe', 'Latin +1 · Profession: Scribe +1'],
  ['work at Craft: Carpentry and Area Lore: Rhine', 'Craft: Carpentry +1 · Area Lore: Rhine +1'],
])('%s says %s', async (plan, told) => {
  expect((await (await household()).plan('Hugh', plan)).text).toContain(told);
});

// Mastery is practiced at a Source Quality of 5, and an Ability at 4.
test.each([
  ['Lamp 15 Mastery', ['+5']],
  ['Rise, Feathery Body', ['+5']],
  ['Lift 10 Stones', ['+5']],
  ['Hunt and Charm', ['+5']],
  ['Hunt and Charm mastery 5', ['+5']],
  ['Lamp 15 Mastery, Lift', ['+3', '+2']],
  ['Lift and Finesse', ['+2', '+2']],
])('practice %s gives %j', async (plan, gains) => {
  const known = { 'Rise, Feathery Body': 10, 'Lift 10 Stones': 10, 'Hunt and Charm': 10, Lamp: 10 };
  const spells = [...Object.entries(known), ['Lamp', 15]].map(([name, level]) => spell(name, 'CrIg', level));
  const home = await Household.of([magus('M', { spells })]);
  const { text } = await home.plan('M', `practice ${plan}`);
  expect(text.match(/\+\d/g), text).toEqual(gains);
});

test.each(['Music and Dance', 'Awareness, Carpentry'])('/xp %s says that it makes a new Ability', async (name) => {
  expect((await (await household()).must(`/xp ${name} quality:4`)).text).toContain('Counted as a new Ability');
});
