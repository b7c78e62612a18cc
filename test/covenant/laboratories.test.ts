// The laboratories of the Definitive Edition and of Covenants.
import { expect, test } from 'vitest';
import { STANDARD_LABORATORY } from '../../src/rules/covenant/laboratory.js';
import { readCovenant } from '../../src/sheets/covenant/files.js';
import { Household, magus } from '../commands/seasons/household.js';

const NAMES = ['Refinement', 'General Quality', 'Upkeep', 'Safety', 'Warping', 'Health', 'Aesthetics'];
const printed = (score) => (score > 0 ? `+${score}` : `${score}`.replace('-', '–'));

// Igor Rastvan's Virtues would leave a Safety of 0, but a laboratory is taken as it is printed.
test.each([
  ['Carolus Furax', 0, 0, [0, -1, 0, -1, 0, 0, 0]],
  ['Darius', 2, 2, [1, 1, 2, 0, 1, -1, -1]],
  ['Ierimyra', 0, 0, [1, -6, 3, -7, 2, -3, -9]],
  ['The Tower', -1, -1, [1, 0, 2, 0, 0, 0, 1]],
  ['Ricardus', 0, 0, [1, 0, 4, 0, 0, 2, 2]],
  ['Igor Rastvan', 6, 6, [3, 2, 16, 1, 1, 2, 15]],
  ['The Sphinx', 0, 0, [0, -3, 1, 0, 2, -3, -2]],
  ['Helvius', 7, 3, [1, -1, 0, -2, 2, -8, -6]],
  ['Lutisse', -2, -2, [1, -4, -4, -3, 2, -2, -1]],
])('the laboratory of %s is read as printed, and counts', async (name, size, occupied, scores) => {
  const [refinement, quality, upkeep, safety, warping, health, aesthetics] = scores;
  const sizes = `Size ${printed(size)}${occupied === size ? '' : ` (${printed(occupied)})`}`;
  const line = [sizes, ...scores.map((score, index) => `${NAMES[index]} ${printed(score)}`)].join(', ');
  const expected = { size, refinement, quality, upkeep, safety, warping, health, aesthetics };
  const [imported] = readCovenant(`#### ${name}\n\n**Characteristics**: ${line}`).laboratories;
  expect(imported).toMatchObject({ name, ...expected });
  expect(imported.occupied ?? size).toBe(occupied);

  const home = await Household.of([magus('M', { age: 40 })]);
  await home.must(`/lab set ${line}`);
  expect(await home.all('laboratories')).toMatchObject([expected]);
  expect((await home.must('/lab total CrIg')).text).toContain(`Lab Total ${20 + quality}`);
  expect((await home.must('/aging dice:2')).text).toContain(`Total ${2 + 4 - Math.floor(health / 2)}`);
});

test('Magic Theory 5 refines a standard laboratory twice, a season each', async () => {
  const home = await Household.of([magus('M', { knows: { 'Magic Theory': 5 } })]);
  expect(await home.refusal('M', 'refine; refine; refine')).toContain('in autumn. That takes Magic Theory 6');
  await home.plan('M', 'refine the laboratory; refine lab');
  await home.turn();
  expect(await home.all('laboratories')).toMatchObject([{ refinement: 1 }]);
  await home.turn();
  expect(await home.all('laboratories')).toMatchObject([{ refinement: 2, occupied: -2, safety: 2 }]);
});

test.each([
  ['Darius’s first', 4, {}, { refinement: 1, occupied: -1, safety: 1 }],
  ['Darius’s second', 5, { size: 1, refinement: 1 }, { refinement: 2, occupied: 0, safety: 2 }],
  ['a cramped laboratory’s', 4, { size: -1, safety: -2 }, { refinement: 1, occupied: -2, safety: -1 }],
])('%s season of Refinement', async (_whose, theory, before, after) => {
  const home = await Household.of([magus('M', { knows: { 'Magic Theory': theory } })]);
  await home.laboratory('M', before);
  await home.plan('M', 'refine');
  await home.turn();
  expect(await home.all('laboratories')).toMatchObject([{ ...STANDARD_LABORATORY, ...before, ...after }]);
});

// Intelligence 3 + Magic Theory 4, against 12 and 15.
test.each([
  [[4], /Refinement \+1.*Total 11 \(die 4\)$/m],
  [[5], /Total 12.*Highly Organized[^;]*$/m],
  [[8], /Total 15.*Highly Organized.*Hidden Defect is put right/],
  [[0, 0], /gains a Hidden Defect/],
])('its roll of %j is told', async (dice, told) => {
  const home = await Household.of([magus('M')]);
  await home.plan('M', 'refine');
  expect((await home.turn(1, ...dice)).text).toMatch(told);
});

test.each([
  ['Cautious with Magic Theory', [0, 0], /Total 7 \(die 0\)$/m],
  ['Careless with Magic Theory', [0, 5], /gains a Hidden Defect/],
  ['Puissant Magic Theory', [3], /Total 12/],
])('with %s, its roll of %j is told', async (virtue, dice, told) => {
  const home = await Household.of([magus('M', { virtues: [virtue] })]);
  await home.plan('M', 'refine');
  expect((await home.turn(1, ...dice)).text).toMatch(told);
});
