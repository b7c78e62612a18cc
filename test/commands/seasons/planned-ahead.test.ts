// A plan says what it has left out, and is not refused for what will have passed by its season.
import { expect, test } from 'vitest';
import { withM } from '../../support/magus.js';

// M's Lab Total in Creo Ignem is 10 + 10 + 3 + 5, and the saga begins in spring.
const FOCUS = 'virtue Minor Magical Focus (flames)';

test('a year of plans says what each Lab Total leaves out', async () => {
  const { text } = await (await withM(FOCUS)).run('/season plan practice Guile; invent Glow CrIg 10');
  expect(text).toContain('Not counted: Focus: flames +10');
});

test('a plan that falls short names what could make it up', async () => {
  const reply = await (await withM(FOCUS)).run('/season plan invent Blaze CrIg 30');
  expect(reply.refused).toBe(true);
  expect(reply.text).toContain('Yours is 3 short. To count Focus: flames +10');
});

test.each([
  ['spring', 31],
  ['summer', 25],
  ['autumn', 28],
])('Cyclic Magic by the months of a season gives a Lab Total in %s of %i', async (season, total) => {
  const troupe = await withM(
    'virtue Cyclic Magic (positive) Spring months, flaw Cyclic Magic (negative) Summer months',
  );
  const { text } = await troupe.run(`/season plan invent Glow CrIg 10 when:${season}`);
  expect(text).toContain(`Lab Total ${total} `);
  expect(text.match(/Not counted.*/g)).toEqual(['Not counted: Like Pilum of Fire +4']);
});

test('a wound stops this season in the laboratory, but not a plan for a later one', async () => {
  const troupe = await withM('medium wounds 1');
  expect((await troupe.run('/season plan invent Glow CrIg 10')).refused).toBe(true);
  expect((await troupe.run('/season plan practice Guile; invent Glow CrIg 10')).text).toMatch(/Waits: .*Wound Penalty/);
  await troupe.run('/character set medium wounds 0');
  expect((await troupe.run('/saga advance seasons:2', 'sg')).text).toContain('learns Glow');
});
