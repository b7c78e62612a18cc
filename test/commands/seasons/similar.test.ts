// Definitive Edition, Similar Spells: the magnitude of the highest that is known adds to the Lab Total.
import { expect, test } from 'vitest';
import { answer, withMagus } from './magus.js';

// M's Lab Total is 28, and he knows Pilum of Fire, of magnitude 4.
test.each([
  ['', '/season plan enchant charged Pilum of Fire', [], 32],
  ['', '/lab enchant charged level:20 name:Pilum of Fire', [], 32],
  ['', '/lab enchant charged level:20 name:Pilum of Fire', ['Like Pilum'], 28],
  ['', '/lab enchant charged level:20 name:Pilum of Fire similar:25', [], 33],
  ['', '/lab enchant charged level:20 name:Pilum of Fire total:28', [], 28],
  ['flaw Disjointed Magic', '/lab enchant charged level:20 name:Pilum of Fire', [], 28],
  ['', '/lab invent 10 arts:CrIg', [], 28],
  ['', '/lab invent 10 arts:CrIg', ['Like Pilum'], 32],
  // Only the highest counts: Ball of Abysmal Flame is of magnitude 7.
  ['spell Ball of Abysmal Flame', '/lab enchant charged level:20 name:Pilum of Fire', ['Like Ball'], 35],
])('with "%s", %s and then %j has a Lab Total of %i', async (added, line, presses, total) => {
  expect((await answer(added, line, ...presses)).text).toMatch(new RegExp(`Lab Total ${total}\\b`));
});

test('a typed plan lists one that the troupe could count, if it has the same Arts', async () => {
  expect((await answer('', '/season plan invent Glow CrIg 10')).text).toContain('Not counted: Like Pilum of Fire +4');
  expect((await answer('', '/season plan invent Tug ReCo 10')).text).not.toContain('Like');
});

test.each([
  // 28 + 4 is 2 past level 30, in each season. Only one spell counts, and of two the higher.
  ['Glow CrIg 15', 4],
  ['Lamp CrIg 20', 4],
  // The second season is at 28 + 5.
  ['Glow CrIg 25', 5],
])('learning %s in the middle of a project leaves it with %i points', async (learned, points) => {
  const troupe = await withMagus();
  const offer = await troupe.run('/lab invent 30 arts:CrIg name:Glow');
  await troupe.press(await troupe.press(offer, 'Like Pilum'), 'Plan');
  await troupe.run('/saga advance', 'sg');
  await troupe.run(`/character set spell ${learned}`);
  expect((await troupe.run('/saga advance', 'sg')).text).toContain(`${points} of 30`);
});

test('a low spell of a like name is offered before higher ones', async () => {
  const known = 'spell Lamp without Flame, spell Arc of Fiery Ribbons, spell Ball of Abysmal Flame';
  const { labels } = await answer(known, '/lab invent 10 arts:CrIg name:Bright Lamp');
  expect(labels).toContain('Like Lamp without Flame +2');
});
