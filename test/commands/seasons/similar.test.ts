// Definitive Edition, Similar Spells: the magnitude of the highest that is known adds to the Lab Total.
import { expect, test } from 'vitest';
import { answer } from './magus.js';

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
