import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { random } from '../../src/app.js';
import { Cup } from '../../src/rolls/cup.js';
import { rollCheck } from '../../src/rules/check.js';
import { botchChance, successChance } from '../../src/rules/odds.js';
import { faces, seeded } from '../support/dice.js';

const check = (modifier, botch = 1, ease = undefined, die = 'stress') => ({
  die,
  parts: [{ label: '', value: modifier }],
  botchDice: [{ label: '', value: botch }],
  ease,
});

describe('the stress die', () => {
  test.each([
    // The core book's examples.
    [9, 1, [6], 15, 0],
    [9, 1, [1, 1, 5], 29, 0],
    [9, 1, [0, 4], 9, 0],
    [9, 1, [0, 0], 0, 1],
    [0, 1, [1, 3], 6, 0],
    [0, 1, [...Array(10).fill(1), 2], 2 * 1024, 0],
    // After a 1, a 0 is ten. Only zeros botch, and only botch dice.
    [0, 5, [1, 0], 20, 0],
    [4, 0, [0], 4, 0],
    [5, 3, [0, 1, 1, 7], 5, 0],
    [5, 3, [0, 0, 0, 7], 0, 2],
    [-2, 1, [0, 0], -2, 1],
  ])('%i with %i botch dice and faces %j totals %i, with %i zeros', (modifier, botch, list, total, zeros) => {
    const dice = faces(...list);
    const verdict = zeros ? 'Botch' : undefined;
    expect(rollCheck(check(modifier, botch), dice)).toMatchObject({ total, verdict, die: { zeros } });
    expect(dice.left).toEqual([]);
  });

  test('meeting the Ease Factor succeeds, even on a 0, but a botch never does', () => {
    expect(rollCheck(check(9, 1, 9), faces(0, 4)).verdict).toBe('Success');
    expect(rollCheck(check(9, 1, 12), faces(2)).verdict).toBe('Failure');
    expect(rollCheck(check(9, 1, -5), faces(0, 0)).verdict).toBe('Botch');
  });

  test('always totals the modifier and a number that a die can give', () => {
    const property = fc.property(
      fc.integer(),
      fc.integer({ min: -50, max: 50 }),
      fc.nat(20),
      (seed, modifier, botch) => {
        const { total, verdict, die } = rollCheck(check(modifier, botch), seeded(seed));
        expect(die.botchFaces).toHaveLength(die.faces[0] === 0 ? botch : 0);
        if (verdict === 'Botch') expect(total).toBe(Math.min(0, modifier));
        else expect([0, 2, 3, 4, 5, 6, 7, 8, 9, 10]).toContain((total - modifier) / 2 ** (die.faces.length - 1));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test('a simple die neither doubles nor botches, and its 0 is ten', () => {
  expect([1, 0].map((face) => rollCheck(check(3, 5, undefined, 'simple'), faces(face)).total)).toEqual([4, 13]);
});

describe('exact odds', () => {
  test("match the core book's botch table", () => {
    const percents = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((dice) => Math.round(1000 * botchChance(check(0, dice))) / 10);
    expect(percents).toEqual([1, 1.9, 2.7, 3.4, 4.1, 4.7, 5.2, 5.7, 6.1, 6.5]);
  });

  /** Every way that a stress die can fall without a botch, as [value, chance], to twenty 1s deep. */
  function throws(botchDice) {
    const all = Array.from({ length: 10 ** botchDice }, (_, index) => `${10 ** botchDice + index}`.slice(1));
    const list = [[0, all.filter((digits) => !digits.includes('0')).length / all.length / 10]];
    for (let ones = 0; ones <= 20; ones++) {
      for (let face = 2; face <= (ones ? 10 : 9); face++) list.push([face * 2 ** ones, 0.1 ** (ones + 1)]);
    }
    return list;
  }

  test.each([0, 1, 4])('match a count of every throw, with %i botch dice', (botch) => {
    const list = throws(botch);
    for (const modifier of [-7, 0, 9]) {
      for (let ease = -10; ease <= 170; ease++) {
        const counted = list.reduce((total, [value, chance]) => total + (value + modifier >= ease ? chance : 0), 0);
        expect(successChance(check(modifier, botch), ease)).toBeCloseTo(counted, 12);
      }
    }
  });

  test('match a count of the simple die’s faces', () => {
    for (let ease = 0; ease <= 16; ease++) {
      const counted = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((face) => face + 3 >= ease).length / 10;
      expect(successChance(check(3, 1, undefined, 'simple'), ease)).toBeCloseTo(counted, 12);
    }
  });
});

test('a million rolls give every face equally often, first and second alike', () => {
  const ROLLS = 1_000_000;
  const [first, second, pairs] = [10, 10, 100].map((size) => Array(size).fill(0));
  for (let roll = 0; roll < ROLLS; roll++) {
    const { dice } = new Cup(random, {});
    const [one, other] = [dice('die'), dice('die')];
    first[one]++;
    second[other]++;
    pairs[10 * one + other]++;
  }
  const chiSquared = (counts) =>
    counts.reduce((total, seen) => total + (seen - ROLLS / counts.length) ** 2 / (ROLLS / counts.length), 0);
  // The system seeds these dice, so the bounds are ones that fair dice pass all but once in a billion runs.
  expect(chiSquared(first)).toBeLessThan(65);
  expect(chiSquared(second)).toBeLessThan(65);
  expect(chiSquared(pairs)).toBeLessThan(215);
});
