// A specialty makes the score one higher where it applies (Definitive Edition, Specializations).
import { expect, test } from 'vitest';
import { Household, magus } from './household.js';
import { answer, withMagus } from './magus.js';

async function helped(specialty, activity, terms = '') {
  const home = await Household.of([magus('Oda'), magus('Ulf')]);
  await home.must(`/character set Magic Theory 4 (${specialty}) character:Ulf`);
  await home.plan('Ulf', `help Oda ${terms}`);
  return (await home.plan('Oda', activity)).text;
}

test.each([
  // Oda's 20, and Ulf's Int 3 + Magic Theory 4. Then the specialty.
  ['inventing spells', 'invent Glow CrIg 5', '', 28, false],
  ['Vim', 'extract vis', '', 28, false],
  ['assisting', 'extract vis', '', 28, false],
  ['enchanting items', 'invent Glow CrIg 5', '', 27, false],
  ['weather spells', 'invent Glow CrIg 5', '', 27, true],
  ['weather spells', 'invent Glow CrIg 5', 'spec:true', 28, false],
  ['Ignem', 'invent Glow CrIg 5', 'spec:false', 27, false],
])('an assistant’s Magic Theory (%s), to %s %s', async (specialty, activity, terms, total, isOffered) => {
  const text = await helped(specialty, activity, terms);
  expect(text).toContain(`Lab Total ${total} `);
  expect(text.includes(`Not counted: assistant’s Magic Theory (${specialty}) +1`)).toBe(isOffered);
});

async function planned(added, line) {
  const troupe = await withMagus(`Com +1, ${added}`);
  await troupe.run('/library add Embers, Ignem summa, Level 20, Quality 10');
  await troupe.run('/library add Blows, Brawl summa, Level 4, Quality 10');
  await troupe.run('/library add Ball of Abysmal Flame, CrIg 35, Lab Text');
  return (await troupe.run(`/season plan ${line}`)).text;
}

test.each([
  // 6 + Scribe, or 18 + 3 × Scribe in haste, or 60 × Scribe levels.
  ['Profession: Scribe 2 (copying)', 'copy Embers', 'Points 9 '],
  ['Profession: Scribe 2 (speed)', 'copy Embers quickly', 'Points 27 '],
  ['Profession: Scribe 2 (copying)', 'copy Ball of Abysmal Flame', 'Levels 180 '],
  ['Profession: Scribe 2 (herbals)', 'copy Embers', 'Points 8 '],
  ['Profession: Scribe 2 (herbals)', 'copy Embers', 'Not counted: Profession: Scribe (herbals) +1'],
  ['Profession: Scribe 2 (herbals)', 'copy Embers spec:true', 'Points 9 '],
  // Communication + Language, or 20 × Latin levels.
  ['Latin 5 (Hermetic usage)', 'write summa Ignem', 'Points 7 '],
  ['Latin 5 (Hermetic usage)', 'write summa Guile', 'Points 6 '],
  ['Latin 5 (academic usage)', 'write summa Artes Liberales', 'Points 7 '],
  ['Greek 5 (writing)', 'write summa Guile in Greek', 'Points 7 '],
  ['Latin 5 (prose)', 'write summa Ignem', 'Not counted: Latin (prose) +1'],
  ['Latin 5 (prose)', 'write summa Ignem spec:true', 'Points 7 '],
  ['Latin 5 (Hermetic usage)', 'write up Pilum of Fire', 'Levels 120 '],
  // Writing takes 5 in the language, and study 4.
  ['Latin 4 (Hermetic usage)', 'write tractatus Ignem', 'Quality 7'],
  ['Latin 4 (Hermetic usage)', 'write tractatus Guile', 'needs a score of 5'],
  ['Latin 3 (Hermetic usage)', 'read Embers', '+10'],
  ['Latin 3 (Hermetic usage)', 'read Blows', 'needs Latin 4'],
  ['Latin 3 (manuals)', 'read Blows', 'spec:true'],
  ['Latin 3 (manuals)', 'read Blows spec:true', '+10'],
  ['Latin 3 (Hermetic usage)', 'read Embers spec:false', 'needs Latin 4'],
  ['Latin 2 (manuals)', 'read Blows spec:true', 'has 3.'],
  ['Latin 5', 'practice Guile spec:true', 'is for helping, teaching'],
])('with %s, %s: %s', async (added, line, told) => {
  expect(await planned(added, line)).toContain(told);
});

test('what was said of a specialty holds until the book is done', async () => {
  const home = await Household.of([magus('M', { arts: { Ig: 24 } })]);
  await home.must('/character set Latin 5 (prose) character:M');
  await home.plan('M', 'write summa Ignem spec:true');
  // Twice 6 points reach Level 12, which twice 5 would not.
  expect((await home.turn(2)).text).toContain('a summa of Level 12');
});

test('/lab write has a button for the language’s specialty', async () => {
  // Level 12 at 5 points a season, or at 6.
  const author = 'Com 0, Ignem 24, Latin 5 (prose)';
  expect((await answer(author, '/lab write Ignem')).text).toContain('3 seasons');
  expect((await answer(author, '/lab write Ignem', 'Latin (prose)')).text).toContain('2 seasons');
  expect((await answer(author, '/lab write Ignem language:5')).labels.join()).not.toContain('prose');
});

const SMITH = 'virtue Verditius Magic, Craft: Smith 3 (swords), Craft: Potter 2 (jugs)';

test('a Verditius’s Craft specialty is a button on an item', async () => {
  // 28 + Craft 3, and the specialty. Potter would only draw level.
  const line = '/lab enchant charged level:10 arts:CrIg';
  const plain = await answer(SMITH, line);
  expect(plain.text).toContain('Lab Total 31');
  expect(plain.labels.join()).not.toContain('jugs');
  expect((await answer(SMITH, line, 'Craft: Smith (swords)')).text).toContain('Lab Total 32');
  expect((await answer(SMITH, '/lab invent 10 arts:CrIg')).labels.join()).not.toContain('swords');
});

test('and saves a pawn in opening it', async () => {
  // 10 pawns, less Craft 3 or 4.
  const { text } = await answer(SMITH, '/season plan open Blade 10');
  expect(text).toContain('uses 7 vis');
  expect(text).toContain('Not counted: Craft: Smith (swords) +1');
  expect((await answer(SMITH, '/season plan open Blade 10 spec:true')).text).toContain('uses 6 vis');
  const line = '/lab enchant invested level:10 arts:CrIg material:wood size:huge';
  expect((await answer(SMITH, line, 'Craft: Smith (swords)', 'Plan: open')).text).toContain('uses 6 vis');
});

test.each([
  // A die of 2 + Int 3 + (Intellego 0 + Vim 10) ÷ 5, and +1 for Second Sight 1–3 or +2 for 4–6.
  ['3 (vis)', 9, 8],
  ['3 (visions)', 8, 9],
  ['4 (vis)', 9, undefined],
])('a vis search with Second Sight %s', async (sight, presumed, judged) => {
  const troupe = await withMagus(`Second Sight ${sight}`);
  const reply = await troupe.run('/vissearch area:0 target:stock dice:2');
  expect(reply.text).toContain(`Total ${presumed}`);
  const label = reply.labels.find((each) => each.includes('Second Sight'));
  if (judged) expect((await troupe.press(reply, label)).text).toContain(`Total ${judged}`);
  else expect(label).toBeUndefined();
});

test.each([
  // Intelligence 3 + Magic Theory. Refinement +1 takes Magic Theory 4.
  ['Magic Theory 4 (refining laboratories)', 'refine', 'Organizing 8 '],
  ['Magic Theory 3 (laboratories)', 'refine', 'Organizing 7 '],
  ['Magic Theory 4 (organic materials)', 'refine', 'Organizing 7 '],
  ['Magic Theory 4 (refining vis)', 'refine', 'Organizing 7 '],
  ['Magic Theory 3 (Ignem)', 'refine', 'takes Magic Theory 4'],
  ['Magic Theory 3 (tidiness)', 'refine', 'If Magic Theory (tidiness) applies'],
  ['Magic Theory 4 (tidiness)', 'refine', 'Not counted: Magic Theory (tidiness) +1'],
  ['Magic Theory 4 (tidiness)', 'refine spec:true', 'Organizing 8 '],
  ['Magic Theory 4 (laboratories)', 'refine spec:false', 'Organizing 7 '],
])('with %s, %s: %s', async (theory, line, told) => {
  const home = await Household.of([magus('M')]);
  await home.must(`/character set ${theory} character:M`);
  expect((await home.run(`/season plan ${line} character:M`)).text).toContain(told);
});

test('refining lists a Virtue that only the troupe can count', async () => {
  const home = await Household.of([magus('M', { virtues: ['Ways of the Forest'] })]);
  expect((await home.plan('M', 'refine')).text).toMatch(/Not counted: Ways of the Forest.*\+3/);
});

test('a reader who claims the specialty is given the better book', async () => {
  const troupe = await withMagus('Latin 3 (manuals)');
  await troupe.run('/library add Blows, Brawl summa, Level 4, Quality 6');
  await troupe.run('/library add Fists, Brawl summa, Level 4, Quality 14');
  expect((await troupe.run('/season plan read Brawl spec:true')).text).toMatch(/Fists.*\+14/);
});

test.each([
  // Communication 0 + Teaching 3 + 3 + 6 for a single student. Then the specialty.
  ['Hermetic Arts', 'Auram', 13, false],
  ['Auram', 'Auram', 13, false],
  ['one-to-one', 'Auram', 13, false],
  ['Martial Abilities', 'Bows', 13, false],
  ['Hermetic Arts', 'Bows', 12, true],
  ['apprentices', 'Auram', 12, true],
  ['apprentices', 'Auram spec:true', 13, false],
])('Teaching (%s), in a lesson in %s', async (specialty, lesson, total, isOffered) => {
  const home = await Household.of([magus('Oda', { arts: { Au: 20 }, knows: { Bows: 5 } }), magus('Ulf')]);
  await home.must(`/character set Teaching 3 (${specialty}) character:Oda`);
  await home.plan('Oda', `teach Ulf ${lesson}`);
  const { text } = await home.plan('Ulf', 'learn from Oda');
  expect(text).toContain(`Experience ${total} `);
  expect(text.includes(`teacher’s Teaching (${specialty}) +1`)).toBe(isOffered);
});

test('a Verditius’s Craft saves vis when the item is made, and not when a talisman is opened further', async () => {
  const { text } = await answer(SMITH, '/season plan open Staff 8; attune Staff; open Staff 6');
  // 8 less Craft 3, and then all 6.
  expect(text.match(/uses \d+ vis/g)).toEqual(['uses 5 vis', 'uses 6 vis']);
});
