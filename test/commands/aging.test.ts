import { expect, test } from 'vitest';
import { Troupe } from '../support/troupe.js';

async function elder(more = {}) {
  const troupe = new Troupe();
  await troupe.seat({
    age: 50,
    confidence: 3,
    confidenceScore: 1,
    characteristics: { Str: 2, Sta: 0 },
    ...more,
  });
  return troupe;
}

test('a 0 is 0, with no botch dice, and needs no sheet', async () => {
  const { text, labels } = await new Troupe().run('/aging age:45 dice:0');
  expect(text).toContain('Total 5');
  expect(text).toContain('no botch dice');
  expect(labels).toEqual([]);
});

test('typed figures come off the roll, and a crisis says how to live through it', async () => {
  const troupe = new Troupe();
  expect((await troupe.run('/aging 80 conditions:2 health:2 longevity:7 dice:9')).text).toContain('Total 7');
  expect((await troupe.run('/aging 60 points:17 dice:7 8')).text).toMatch(
    /13 Aging Points.*Major illness.*Ease Factor 9.*Creo Corpus 30/s,
  );
});

test('a roll is applied once, and cannot be made twice in a year by accident', async () => {
  const troupe = await elder({ age: 60 });
  const winter = await troupe.run('/aging dice:9');
  expect(winter.labels).toEqual(['Apply']);
  expect((await troupe.run('/aging')).refused).toBe(true);
  await troupe.press(winter, 'Apply');
  expect((await troupe.press(winter, 'Apply')).text).toContain('Sta 0 → −1');
  expect(await troupe.sheet('Ilsabet')).toMatchObject({
    age: 61,
    apparentAge: 61,
    characteristics: { Sta: -1 },
    decrepitude: 1,
    agedIn: 1220,
  });
  expect((await troupe.run('/simple soak dice:5')).text).toContain('Total 4');
  expect((await troupe.press(await troupe.run('/aging 61 dice:2'), 'Apply')).refused).toBe(true);
  await troupe.press(await troupe.run('/aging again:true dice:2'), 'Apply');
  expect((await troupe.sheet('Ilsabet')).age).toBe(62);
});

test('a typed age changes nothing unless it is applied', async () => {
  const troupe = await elder();
  const before = await troupe.sheet('Ilsabet');
  await troupe.run('/aging 90 dice:4 5');
  expect(await troupe.sheet('Ilsabet')).toEqual(before);
});

test('the player chooses a Characteristic from the menu, and nobody else does', async () => {
  const troupe = await elder();
  const winter = await troupe.run('/aging dice:5');
  expect((await troupe.choose(winter, 'Stamina', 'bob')).refused).toBe(true);
  await troupe.choose(winter, 'Strength +2: can take 2 more');
  await troupe.choose(winter, 'Stamina');
  expect(await troupe.sheet('Ilsabet')).toMatchObject({
    age: 51,
    agingPoints: { Str: 1 },
    characteristics: { Sta: 0 },
    decrepitude: 1,
  });
});

test('a crisis’s points are placed one by one, the rest are spread, and the ritual is spent', async () => {
  const troupe = await elder({ longevity: 1, decrepitude: 2 });
  const winter = await troupe.run('/aging dice:9 0');
  expect(winter.text).toContain('ensures survival');
  const placing = await troupe.choose(winter, 'Presence');
  expect(placing.menus[0].choices.map(({ name }) => name)).toContain('Presence −1: can take 1 more');
  expect(new Set([...placing.buttons, ...placing.menus].map(({ id }) => id)).size).toBe(2);
  await troupe.send({ action: placing.buttons[0].id, answers: { choice: '' }, inPrivate: false });
  const sheet = await troupe.sheet('Ilsabet');
  expect(sheet).toMatchObject({ characteristics: { Pre: -1, Str: 2 }, decrepitude: 5, longevity: 0, warping: 1 });
});

test('a year of the saga: winter names who is due, all age once, and the young have a birthday', async () => {
  const troupe = await elder();
  await troupe.seat({ name: 'Odo', age: 60, characteristics: { Sta: 1 } }, 'bob');
  await troupe.seat({ name: 'Pip', age: 20 }, 'cara');
  await troupe.seat({ name: 'Wyrm', age: 300, might: { realm: 'magic', score: 30 } }, 'cara');
  await troupe.seat({ name: 'Lurker', age: 70, access: 'npc' }, 'sg');
  expect([(await troupe.run('/saga advance')).refused, (await troupe.run('/aging all:true')).refused]).toEqual([
    true,
    true,
  ]);
  expect((await troupe.run('/saga advance', 'sg')).text).toBe('Summer 1220');
  await troupe.run('/saga advance', 'sg');
  const winter = await troupe.run('/saga advance', 'sg');
  expect(winter.text).toContain('Due to age: Ilsabet (50) and Odo (60).');

  troupe.loaded = [5, 9];
  const table = await troupe.press(winter, 'Roll aging');
  expect(table.text).not.toContain('Lurker');
  expect(await troupe.sheet('Odo')).toMatchObject({ age: 61, agingPoints: { Sta: 1 } });
  expect((await troupe.press(winter, 'Roll aging')).refused).toBe(true);
  expect((await troupe.choose(table, 'Ilsabet', 'bob')).refused).toBe(true);
  await troupe.choose(await troupe.choose(table, 'Ilsabet', 'anna'), 'Strength');
  expect(await troupe.sheet('Ilsabet')).toMatchObject({ age: 51, agingPoints: { Str: 1 } });
  expect(await troupe.run('/aging all:true secret:true dice:2', 'sg')).toMatchObject({
    private: true,
    text: expect.stringContaining('Lurker'),
  });

  expect((await troupe.run('/saga advance', 'sg')).text).toContain('Spring 1221');
  const ages = await Promise.all(
    ['Ilsabet', 'Odo', 'Pip', 'Wyrm', 'Lurker'].map(async (name) => (await troupe.sheet(name)).age),
  );
  expect(ages).toEqual([51, 61, 21, 300, 71]);
  expect((await troupe.press(winter, 'Roll aging')).text).toContain('was for 1220');
});

test('one too young to roll turns a year older only once', async () => {
  const troupe = await elder({ age: 34 });
  await troupe.press(await troupe.run('/aging'), 'turn 35');
  await troupe.run('/saga set season:winter', 'sg');
  await troupe.run('/saga advance', 'sg');
  expect((await troupe.sheet('Ilsabet')).age).toBe(35);
});

test('undo takes back the Apply and then the roll, and what was applied follows an amendment', async () => {
  const troupe = await elder({ age: 60 });
  const before = await troupe.sheet('Ilsabet');
  await troupe.press(await troupe.run('/aging dice:9'), 'Apply');
  expect((await troupe.run('/undo')).labels).toEqual(['Apply']);
  expect(await troupe.sheet('Ilsabet')).toEqual({ ...before, agedIn: 1220 });
  await troupe.run('/undo');
  expect(await troupe.sheet('Ilsabet')).toEqual(before);

  // 9 + 6 for age is 15, a point in Stamina. 7 only makes her look older.
  await troupe.press(await troupe.run('/aging dice:9'), 'Apply');
  await troupe.run('/rolls amend 2 modifier:-8', 'sg');
  expect(await troupe.sheet('Ilsabet')).toEqual({ ...before, agedIn: 1220, age: 61, apparentAge: 61 });
});

test('one undo takes back the whole winter, or the turn of the year', async () => {
  const troupe = await elder();
  await troupe.seat({ name: 'Odo', age: 60 }, 'bob');
  await troupe.seat({ name: 'Pip', age: 20 }, 'cara');
  await troupe.run('/saga set season:winter', 'sg');
  const sheets = () => Promise.all(['Ilsabet', 'Odo', 'Pip'].map((name) => troupe.sheet(name)));
  const before = await sheets();
  for (const line of ['/aging all:true dice:2 9', '/saga advance']) {
    await troupe.run(line, 'sg');
    expect(await sheets()).not.toEqual(before);
    await troupe.run('/undo', 'sg');
    expect(await sheets()).toEqual(before);
  }
});

test('points left to the bot never lower a magus’s Intelligence or Stamina, and the ritual can be renewed', async () => {
  const troupe = await elder({
    kind: 'magus',
    longevity: 1,
    characteristics: { Int: 3, Sta: 1, Str: 1 },
    decrepitude: 5,
  });
  const applied = await troupe.press(await troupe.run('/aging dice:9 2'), 'Apply');
  expect((await troupe.press(applied, 'Perform the ritual again')).text).toContain('+1 is performed again');
  expect(await troupe.sheet('Ilsabet')).toMatchObject({ decrepitude: 15, characteristics: { Int: 3, Sta: 1, Str: 0 } });
});

test('the turn of the year names an aging roll that was never applied', async () => {
  const troupe = await elder();
  await troupe.seat({ name: 'Odo', age: 60 }, 'bob');
  await troupe.seat({ name: 'Lurker', age: 70, access: 'npc' }, 'sg');
  await troupe.run('/saga set season:winter', 'sg');
  await troupe.run('/aging all:true dice:5 2', 'sg');
  await troupe.run('/aging character:Lurker secret:false dice:2', 'sg');
  expect((await troupe.run('/saga advance', 'sg')).text).toContain('not yet applied: Ilsabet (#1).');
});

test('the winter’s table tells of a Longevity Ritual’s Warping Point', async () => {
  const troupe = new Troupe();
  await troupe.run('/character new Oda kind:magus values:Vim 3, age 50, longevity 8');
  expect((await troupe.run('/aging all:true dice:2', 'sg')).text).toContain('1 Warping Point from the ritual');
  expect((await troupe.sheet('Oda')).warping).toBe(1);
});

// 9 + 4 for age is a crisis, whose 1 Aging Point makes Decrepitude 3. Then 9 + 4 + 3 is a serious illness.
test.each([
  ['Stamina', '/stress -1 vs 6'],
  ['Presence', '/stress 0 vs 6'],
])('a crisis is survived with the Stamina that is left, when its point goes in %s', async (placed, told) => {
  const troupe = new Troupe();
  await troupe.seat({ name: 'Odo', kind: 'grog', age: 40, decrepitude: 29, characteristics: { Sta: 0, Pre: 0 } });
  const winter = await troupe.run('/aging dice:9 9');
  expect((await troupe.choose(winter, placed)).text).toContain(told);
});
