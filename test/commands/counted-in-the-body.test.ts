// Virtues, Flaws and Qualities of the body, the blood and the senses, away from the rolls that they chiefly touch.
import { describe, expect, test } from 'vitest';
import { encumbranceOf } from '../../src/rules/combat/encumbrance.js';
import { saveCheck } from '../../src/rules/combat/magic.js';
import { attackCheck, rulingsOn } from '../../src/rules/combat/scores.js';
import { bookLine, combatTotals, soakOf } from '../../src/rules/combat/totals.js';
import { fatigueCheck } from '../../src/rules/fatigue-roll.js';
import { SPELL_FIGURES } from '../../src/rules/magic/spells/figures.js';
import { uneaseBetween } from '../../src/rules/seasons/unease.js';
import { blankSheet } from '../../src/rules/sheet.js';
import { sum } from '../../src/rules/total.js';
import { virtueSum } from '../../src/rules/virtues/bearing.js';
import { abilityInUse } from '../../src/rules/virtues/roll.js';
import { readStatBlock } from '../../src/sheets/stat-block/read.js';
import { writeStatBlock } from '../../src/sheets/write-stat-block.js';
import { ability } from '../support/cast.js';
import { Fighting, HUGH, WOLF } from '../support/fights.js';
import { Household, magus } from './seasons/household.js';

async function withOsric(more) {
  const table = await Fighting.of(['bram', HUGH], ['sg', WOLF]);
  await table.does(`/character new Osric values:Single Weapon 3, ${more}`, 'anna');
  return table;
}

const osric = async (more) => (await withOsric(more)).sheet('Osric');

describe('Primitive Equipment', () => {
  // Loads of 1, 3 and 6 are Burdens of 1, 2 and 3.
  test.each([
    ['weapon club, armor quilted', 2, { init: -1, attack: 5, defense: 4 }, 1],
    ['weapon long sword', 2, { init: 0, attack: 6, defense: 3 }, 0],
    ['weapon club and heater shield', 3, { init: -2, attack: 4, defense: 6 }, 0],
    ['weapon club, armor partial chain mail', 3, { init: -3, attack: 5, defense: 4 }, 5],
    ['weapon long sword, armor full chain mail', 5, { init: -4, attack: 6, defense: 3 }, 8],
  ])('with %s', async (arms, encumbrance, totals, soak) => {
    const sheet = await osric(`flaw Primitive Equipment, ${arms}`);
    expect([encumbranceOf(sheet), soakOf(sheet)]).toEqual([encumbrance, soak]);
    expect(combatTotals(sheet, sheet.combat[0])).toMatchObject(totals);
  });

  test('a stated Encumbrance holds it already', async () => {
    const table = await withOsric('flaw Primitive Equipment, weapon long sword, armor full chain mail');
    await table.does('/character set encumbrance 3', 'anna');
    expect(encumbranceOf(await table.sheet('Osric'))).toBe(3);
  });
});

test('a sling needs both hands', async () => {
  // The sling's own +1, less 3.
  expect(sum(attackCheck(await osric('flaw Missing Hand'), bookLine('Sling')).parts)).toBe(-2);
});

test.each([
  ['Missing Hand', 'Missing Hand', 2],
  ['Arthritis', 'locked joint', -1],
  ['Susceptibility to Sunlight', 'Susceptibility to Sunlight', 3],
])('%s can be ruled to count in a fight', async (flaw, label, total) => {
  const sheet = await osric(`flaw ${flaw}`);
  const line = bookLine('Club', 'Round Shield');
  expect(rulingsOn(sheet, line).get(label)).toBe(false);
  // Single Weapon 3 and the club's 2 are 5.
  expect(sum(attackCheck({ ...sheet, ruled: { [label]: true } }, line).parts)).toBe(total);
});

test('a sleeper whose sleep has lapsed is still an enemy', async () => {
  const table = await withOsric('weapon club');
  await table.does('/character new Morgan kind:magus values:Rego 60, Mentem 60', 'cleo');
  await table.does('/fight start Wolf party:Morgan, Hugh dice:2 9 4');
  const cast = await table.does('/cast ReMe sleep, Voice, Concentration, Individual at Wolf dice:5', 'cleo');
  expect(cast.shown).toContain('No enemy is left standing');
  const fall = await table.does('/damage 26 to Morgan dice:2 9');
  expect(fall.shown).toMatch(/Next: Hugh.*Waking after this turn: Wolf\nOut: Morgan$/ms);
  expect(fall.labels).not.toContain('End the fight');
  expect((await table.does('/fight next')).shown).toContain('Next: Wolf');
});

test.each([
  // Single Weapon 3 and the club's 1, with a die of 2.
  ['Perfect Balance', 'kind:trip', 12],
  ['Perfect Balance', '', 6],
  ['Slippery', 'kind:grapple', 12],
  ['Slippery', 'kind:trip', 6],
])('%s against an attack %s', async (virtue, kind, defense) => {
  const table = await withOsric(`weapon club, virtue ${virtue}`);
  await table.does('/fight start Osric party:Hugh dice:2 9');
  expect((await table.does(`/attack Osric ${kind} dice:2 2`, 'bram')).shown).toContain(`Defense ${defense} `);
  expect([...rulingsOn(await table.sheet('Osric'), bookLine('Club')).keys()]).toEqual([]);
});

test.each([
  ['Perfect Balance', 'Earth Shock', 6],
  ['Perfect Balance', 'Crest of the Earth Wave', 0],
  ['Magian Lineage', 'Curse of the Leprous Flesh', 3],
])('%s in the roll to escape %s', async (virtue, spell, total) => {
  expect(sum(saveCheck(await osric(`virtue ${virtue}`), SPELL_FIGURES[spell].save).parts)).toBe(total);
});

test('one who is Sensitive to Cold feels 2 less of a fire’s intensity', async () => {
  const table = await withOsric('flaw Warped Senses (Sensitive to Cold)');
  // (5 − 2) × 2 with a die of 2, against a die of 3, is 5 over: a Light Wound, where 9 would be Medium.
  await table.does('/damage wood fire, limb target:Osric dice:2 3', 'anna');
  expect(await table.wounds('Osric')).toEqual(['light']);
});

test('a bare blow on a Spiny creature tells what the attacker takes', async () => {
  const table = await withOsric('virtue Spiny');
  expect((await table.does('/attack Osric with fist dice:9 2', 'bram')).shown).toContain('/damage 5 to Hugh');
  expect((await table.does('/attack Osric with sword dice:2 9', 'bram')).shown).not.toContain('spines');
});

test.each([
  ['Monstrous Blood (Magic Spirit)', 'Int', 'Total 2', false],
  ['Monstrous Blood (Magic Spirit)', 'Int + Creo', 'Total 15', false],
  ['Monstrous Blood', 'Int', 'Total 5', true],
  ['Monstrous Blood (wings)', 'Dex', 'Total 5', true],
  ['Monstrous Blood (Magic Human)', 'Dex', 'Total 5', false],
])('%s on a roll of %s', async (flaw, roll, total, isButton) => {
  const table = await withOsric(`Int 0, Dex 0, Creo 10, flaw ${flaw}`);
  const { shown, labels } = await table.does(`/stress ${roll} dice:5`, 'anna');
  expect([shown, labels.join().includes('Monstrous')]).toEqual([expect.stringContaining(total), isButton]);
});

test('Blatant Magical Air takes the place of a magus’s Gift', async () => {
  const table = await withOsric('Com 0, Creo 10, flaw Blatant Magical Air');
  expect((await table.does('/stress Com dice:5', 'anna')).labels.join()).not.toContain('The Gift');
});

describe('on Initiative in a fight', () => {
  test.each([
    ['virtue Lightning Reflexes', 'Lightning', 3, 12, 'Osric'],
    ['flaw Slow Reflexes', 'Slow', 9, 6, 'Hugh'],
  ])('%s moves the order, once', async (virtue, choice, die, total, first) => {
    const table = await withOsric(`weapon dagger, ${virtue}`);
    const start = await table.does(`/fight start Wolf party:Hugh, Osric dice:2 7 ${die}`);
    expect((await table.choose(start, choice, 'bram')).refused).toBe(true);
    expect((await table.choose(start, choice, 'anna')).text).toMatch(RegExp(`Initiative ${total},.*Next: ${first}`));
    expect((await table.choose(start, choice, 'anna')).refused).toBe(true);
  });

  test('a hidden NPC’s is under More, and is not named', async () => {
    const table = await Fighting.of(['bram', HUGH], ['sg', { ...WOLF, virtues: ['Slow Reflexes'] }]);
    const start = await table.does('/fight start Wolf party:Hugh dice:7 7');
    const moved = await table.choose(await table.press(start, 'More', 'sg'), 'Slow Reflexes', 'sg');
    expect(moved.text).toMatch(/Wolf: Initiative 6 .*Next: Hugh/);
    expect(JSON.stringify([start.message, moved.message])).not.toMatch(/reflexes/i);
  });
});

describe('The Gift in a lesson', () => {
  const person = (virtues, parma) => ({
    ...blankSheet('A'),
    virtues,
    abilities: parma ? [ability('Parma Magica', parma)] : [],
  });

  test.each([
    [person(['The Gift'], 3), person([]), [-3]],
    [person([]), person(['Blatant Gift'], 3), [-6]],
    [person(['Gentle Gift'], 3), person([]), []],
    [person(['The Gift'], 3), person(['The Gift']), []],
    [person(['Manifest Sin']), person(['Gentle Gift'], 1), [-1]],
  ])('could come off it, unless a Parma keeps it away (%#)', (teacher, student, penalties) => {
    expect(uneaseBetween(teacher, student).map(({ add }) => add)).toEqual(penalties);
  });

  test('the board says that it is not counted, and /xp has a button', async () => {
    const table = await Household.of([magus('M'), { name: 'Hugh' }]);
    await table.plan('M', 'teach Hugh Magic Theory');
    const { text } = await table.plan('Hugh', 'learn from M');
    expect(text).toContain('Not counted: The Gift (teacher) −3');
    expect((await table.must('/xp study Brawl source:training level:5 character:M')).labels.join()).toContain(
      'The Gift −3',
    );
  });
});

test('a Lingering Injury is a button on a Fatigue roll', async () => {
  expect(fatigueCheck(await osric('flaw Lingering Injury')).judgements.map(({ add }) => add)).toEqual([-1, -3]);
});

test('Mute and No Hands are buttons on a roll of a Technique and a Form', async () => {
  const table = await withOsric('Creo 10, Ignem 10, flaw Mute, flaw No Hands');
  const { labels } = await table.does('/stress Creo + Ignem dice:5', 'anna');
  expect(labels).toEqual(expect.arrayContaining(['Mute −10', 'No Hands −5']));
});

test.each([
  ['Faerie Blood', -1],
  ['Strong Faerie Blood', -3],
])('a heritage counts when it is listed apart from %s', (blood, aging) => {
  const sheet = { ...blankSheet('A'), virtues: [blood, 'Goblin Blood'], abilities: [ability('Stealth', 2)] };
  expect([abilityInUse(sheet, 'Stealth'), virtueSum(sheet, 'aging', { conditionsGiven: true })]).toEqual([3, aging]);
});

test('Primitive Equipment’s totals survive an export and an import', async () => {
  const sheet = await osric('flaw Primitive Equipment, weapon long sword, armor full chain mail');
  const { sheet: again } = readStatBlock(writeStatBlock(sheet));
  expect([encumbranceOf(again), soakOf(again), again.load, again.combat]).toEqual([5, 8, 7, sheet.combat]);
});
