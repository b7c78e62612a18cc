// A specialty counts by itself where it names the use. Elsewhere it is at most offered.
import { expect, test } from 'vitest';
import { bonusLimit } from '../../src/rules/combat/groups.js';
import { blankSheet } from '../../src/rules/sheet.js';
import { Fighting, WOLF } from '../support/fights.js';
import { withM } from '../support/magus.js';
import { Troupe } from '../support/troupe.js';

test.each([
  // 5 × (4 + 1) + 10, against 5 × 4 + 10.
  ['Parma Magica 4 (Ignem)', '/resistance form:Ignem', 'Magic Resistance 35'],
  ['Parma Magica 4 (Ignem)', '/resistance against:pilum', 'Magic Resistance 35'],
  ['Parma Magica 4 (Ignem)', '/resistance form:Corpus', 'Magic Resistance 30'],
  ['Parma Magica 4 (Ignem)', '/resistance form:Ignem spec:false', 'Magic Resistance 30'],
  ['Parma Magica 4 (Ignem)', '/resistance form:Ignem spec:true', 'Magic Resistance 35'],
  ['Parma Magica 4 (Ignem)', '/resistance form:Ignem parma:4', 'Magic Resistance 30'],
  // 10 + 10 + 3 + 5, and the specialty.
  ['Magic Theory 5 (inventing spells)', '/lab invent 10 arts:CrIg', 'Lab Total 29'],
  ['Magic Theory 5 (spells)', '/lab invent 10 arts:CrIg', 'Lab Total 29'],
  ['Magic Theory 5 (Ignem spells)', '/lab invent 10 arts:CrIg', 'Lab Total 29'],
  ['Magic Theory 5 (Ignem spells)', '/lab invent 10 arts:ReVi', 'Lab Total 28'],
  ['Magic Theory 5 (weather spells)', '/lab invent 10 arts:CrIg', 'Lab Total 28'],
  ['Magic Theory 5 (recognizing spells)', '/lab invent 10 arts:CrIg', 'Lab Total 28'],
])('with %s, %s gives %s', async (added, line, total) => {
  expect((await (await withM(added)).run(line)).text).toContain(total);
});

async function inFight(scores) {
  const table = await Fighting.of(['sg', WOLF]);
  await table.does(`/character new Oda kind:magus values:Rego 30, Terram 20, ${scores}`, 'anna');
  await table.does('/fight start Wolf party:Oda dice:2 9');
  return table;
}

test.each([
  // Penetration 12 passes 5 × 2, and not 5 × 3.
  ['Ignem', true],
  ['Mentem', false],
])('a Parma specialty in %s, against a spell of fire', async (form, isResisted) => {
  const table = await inFight(`Parma Magica 2 (${form})`);
  await table.does('/fight end').then((reply) => table.press(reply, 'End it', 'sg'));
  await table.does('/character new Bruno kind:magus values:Creo 15, Ignem 12, spell Pilum of Fire', 'bram');
  const { text } = await table.does('/cast pilum at Oda dice:5', 'bram');
  expect(text).toContain('Penetration 12');
  expect(text.includes('Resisted')).toBe(isResisted);
});

test.each([
  // 2 + 7, and the specialty.
  ['targeting', 10],
  ['Terram', 10],
  ['casting speed', 9],
])('Finesse (%s) aims at %i', async (specialty, total) => {
  const table = await inFight(`Finesse 2 (${specialty})`);
  const { text } = await table.does('/cast ReTe 10 at wolf +5 aimed dice:5 7 9', 'anna');
  expect(text).toContain(`Aim ${total} `);
});

test.each([
  // 2 + 9, less 1 for the wound, and the specialty.
  ['spell concentration', 11],
  ['Rego spells', 11],
  ['Herbam spells', 10],
  ['reading', 10],
])('Concentration (%s) holds a spell at %i', async (specialty, total) => {
  const table = await inFight(`Concentration 2 (${specialty})`);
  await table.does('/character set light wounds +1', 'anna');
  const { text } = await table.does('/cast ReTe 10 at wolf dice:9 5', 'anna');
  expect(text).toContain(`Concentration ${total} `);
});

test.each([
  // 2 + 7, and 2 + 9 less 1 for the wound. Then the specialty.
  ['Finesse 2 (grace)', '+5 aimed dice:5 7 9', 'Aim', 9],
  ['Concentration 2 (when in pain)', 'dice:9 5', 'Concentration', 10],
])('%s is offered under Details', async (scores, rest, roll, total) => {
  const table = await inFight(scores);
  if (roll === 'Concentration') await table.does('/character set light wounds +1', 'anna');
  const cast = await table.does(`/cast ReTe 10 at wolf ${rest}`, 'anna');
  expect(cast.text).toContain(`${roll} ${total} `);
  const judged = await table.choose(await table.press(cast, 'Details', 'anna'), `${roll}: `, 'anna');
  expect(judged.text).toContain(`${roll} ${total + 1} `);
});

test('a Parma specialty that names no Form is a button, and a ruling for a fight', async () => {
  const table = await inFight('Parma Magica 2 (demons)');
  const plain = await table.does('/resistance form:Ignem', 'anna');
  expect(plain.text).toContain('Magic Resistance 10');
  expect((await table.press(plain, 'Parma Magica (demons)')).text).toContain('Magic Resistance 15');
  const more = await table.press(await table.does('/fight show', 'anna'), 'More', 'anna');
  await table.choose(more, 'Count Parma Magica (demons)', 'anna');
  // Penetration 12 passes 5 × 2, and not 5 × 3.
  expect((await table.does('/power 0 might:12 form:Ignem target:Oda')).text).toContain('Resisted');
});

test.each([
  // A die of 3 + 4, and the specialty.
  ['Chirurgy 4 (binding wounds)', '', 8, 7],
  ['Chirurgy 4 (setting bones)', '', 7, 8],
  ['Chirurgy 4 (treatment of wounds)', '', 8, 7],
  ['Chirurgy 4 (sword wounds)', '', 7, 8],
  ['Chirurgy 4 (cursed wounds)', '', 7, 8],
  ['Medicine 4 (kidney diseases)', 'illness:all', 7, 8],
  ['Medicine 4 (diseases)', 'illness:all', 8, 7],
  ['Medicine 4 (apothecary)', 'illness:all', 7, 8],
  // Half the score, or all of it and the specialty.
  ['Chirurgy 4 (setting bones), flaw Surgical Empiricus', '', 5, 8],
])('a medic with %s', async (scores, illness, presumed, judged) => {
  const table = new Troupe();
  await table.run(`/character new Leech values:${scores}`);
  await table.run('/character new Hugh values:light wounds 1');
  const reply = await table.run(`/recover medic:Leech ${illness} dice:3`);
  expect(reply.text).toContain(`Total ${presumed}`);
  const label = reply.labels.find((each) => each.endsWith(') +1'));
  expect((await table.press(reply, label)).text).toContain(`Total ${judged}`);
});

test.each([
  // Might 10 + 2, and the specialty.
  ['Ignem', 13],
  ['Mentem', 12],
])('Penetration (Ignem), for a power of %s', async (form, total) => {
  const table = new Troupe();
  await table.run('/character new Drake values:Magic Might 10, Penetration 2 (Ignem)');
  expect((await table.run(`/power 0 form:${form}`)).text).toContain(`Penetration ${total}`);
});

test.each([
  // Single Weapon 3 + a long sword's 4 + Ride, to 3 at most.
  ['Ride 1 (battle)', 9],
  ['Ride 1 (speed)', 8],
  ['Ride 3 (battle)', 10],
])('%s gives a mounted Attack of %i', async (ride, total) => {
  const table = new Troupe();
  await table.run(`/character new Hugh values:Single Weapon 3, ${ride}, weapon long sword (mounted)`);
  expect((await table.run('/stress long sword attack dice:2')).text).toContain(`Total ${total + 2}`);
});

test.each([
  // Leadership 1 leads one fighter. At 2 it leads both, and allows a bonus of 3 × 2.
  ['in combat', 6],
  ['intimidation', undefined],
])('Leadership 1 (%s) limits the bonus of a pair to %s', (specialty, limit) => {
  const abilities = [{ name: 'Leadership', score: 1, xp: 0, bonus: 0, specialty }];
  const members = ['a', 'b'].map((id) => ({ id, sheet: { ...blankSheet(id), abilities } }));
  expect(bonusLimit({ group: { leader: 'a' }, members })).toBe(limit);
});
