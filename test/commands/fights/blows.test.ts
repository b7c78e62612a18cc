import { expect, test } from 'vitest';
import { ability, rated, wounds } from '../../support/cast.js';
import { asFoe, Fighting, HUGH, printed, WOLF } from '../../support/fights.js';

const CONFIDENT = { ...HUGH, confidence: 3, confidenceScore: 1 };
const line = (weapon, ability, more = {}) => ({
  name: weapon,
  weapon,
  ability,
  bonuses: { init: 0, attack: 0, defense: 0, damage: 0 },
  ...more,
});

/** The first acts first. */
async function duel(first = CONFIDENT, second = WOLF) {
  const seat = (sheet) => [sheet.access === 'npc' ? 'sg' : 'anna', sheet];
  const table = await Fighting.of(seat(first), seat(second));
  table.start = await table.does(`/fight start ${second.name} party:${first.name} dice:2 9`);
  return table;
}

test.each([
  ['attack:13 defense:5 damage:7 soak:6 dice:5 5', 'Medium Wound (−3)'],
  ['attack:13 defense:5 damage:7 soak:6 size:-1 dice:5 5', 'Heavy Wound (−5)'],
  ['attack:6 defense:5 damage:7 soak:10 dice:5 5', 'A hit, but no wound'],
  ['attack:5 defense:5 damage:7 dice:5 5', 'Miss'],
  ['attack:5 defense:-9 damage:7 dice:0 0 2', 'Botch'],
  ['attack:10 defense:12 damage:0 dice:5 0 0', 'Heavy Wound (−5)'],
  ['attack:10 defense:-2 damage:4 dice:5 0 0', 'Killed'],
])('with no sheets, %s is %s', async (figures, title) => {
  expect((await new Fighting().does(`/attack the bandit ${figures}`, 'anna')).card.title).toBe(title);
});

test('the defender spends Confidence afterwards, and the wound is worked out again', async () => {
  const table = await duel(WOLF, CONFIDENT);
  const blow = await table.taps(table.start, 'Attack Hugh', 'sg', 9, 2);
  expect(await table.wounds('Hugh')).toEqual(['medium']);
  expect((await table.press(blow, 'Hugh: Confidence', 'bram')).refused).toBe(true);
  await table.does('/attack wolf dice:2 9', 'anna');
  const eased = await table.press(blow, 'Hugh: Confidence', 'anna');
  await table.press(blow, 'Hugh: Confidence', 'anna');
  expect([eased.update, eased.card.title]).toEqual([true, 'Light Wound (−1)']);
  expect(await table.sheet('Hugh')).toMatchObject({ confidence: 2, wounds: [{ severity: 'light' }] });
  await table.does('/undo number:2');
  await table.does('/undo number:1');
  expect(await table.sheet('Hugh')).toMatchObject({ confidence: 3, wounds: [] });
});

test("the attacker's Confidence and a storyguide's amendment change the wound too", async () => {
  const table = await duel();
  const blow = await table.taps(table.start, 'Attack Wolf', 'anna', 2, 5);
  expect(blow.card.title).toBe('Miss');
  const hit = await table.press(blow, 'Confidence +3', 'anna');
  expect([hit.card.title, hit.labels.includes('Attack Hugh')]).toEqual(['Medium Wound (−3)', true]);
  await table.does('/rolls amend 1 modifier:-1');
  expect(await table.wounds('Wolf')).toEqual(['light']);
});

test("a foe dies at once, and a player's character only when a storyguide confirms it", async () => {
  const table = await duel(WOLF, HUGH);
  const blow = await table.taps(table.start, 'Attack Hugh', 'sg', 1, 1, 9, 2);
  expect(await table.sheet('Hugh')).toMatchObject({ dead: false, wounds: [{ severity: 'incapacitating' }] });
  expect((await table.press(blow, 'Confirm the death', 'anna')).refused).toBe(true);
  await table.press(blow, 'Confirm the death', 'sg');
  expect((await table.sheet('Hugh')).dead).toBe(true);
  await table.does('/undo');
  expect(await table.sheet('Hugh')).toMatchObject({ dead: false, wounds: [] });
  await table.does('/attack wolf character:Hugh dice:1 1 9 2');
  expect((await table.sheet('Wolf')).dead).toBe(true);
});

test.each([
  ['/attack dragon', 'Nobody in this fight is called'],
  ['/attack wolf 1', 'is incapacitated'],
  ['/attack wolf', 'could be Wolf'],
  ['/attack wolf 2 distance:30', 'out of reach'],
  ['/attack wolf 2 with spoon', 'is no weapon'],
  ['/attack hugh', 'is the attacker'],
  ['/attack wolf 2 secret:true', 'seen by all'],
  ['/attack wolf 2 soak:0', 'Only a storyguide'],
  ['/attack wolf 2 kind:split', 'no group to split'],
  ['/cast pilum at dragon score:20', 'Nobody in this fight is called'],
])('%s is refused in private, and changes nothing', async (typed, why) => {
  const table = await Fighting.of(['anna', HUGH], ['sg', WOLF]);
  await table.does('/fight start Wolf x3 party:Hugh dice:2 3 4 9');
  await table.does('/character set incapacitating wounds 1 character:Wolf 1');
  const before = await table.records();
  const reply = await table.run(typed, 'anna');
  expect(reply).toMatchObject({ refused: true, private: true });
  expect(reply.text).toContain(why);
  expect(await table.records()).toEqual(before);
});

test('exertion adds the Ability to one attack, for a Fatigue level', async () => {
  const table = await duel();
  expect((await table.does('/attack wolf exert:attack dice:2 9', 'anna')).card.lines[0]).toMatch(/^Attack 19 /);
  expect((await table.sheet('Hugh')).fatigue).toBe(1);
});

test('exertion on Defense is paid once, after the first roll, and lasts until the next turn', async () => {
  const table = await duel();
  await table.choose(await table.press(table.start, 'More', 'anna'), 'Exert on Defense');
  await table.does('/attack wolf dice:2 9', 'anna');
  const defense = async () => /Defense (\d+)/.exec((await table.does('/attack hugh character:Wolf dice:2 5')).text)[1];
  expect((await table.sheet('Hugh')).fatigue).toBe(0);
  expect([await defense(), await defense()]).toEqual(['21', '21']);
  await table.does('/attack wolf dice:2 9', 'anna');
  expect([await defense(), (await table.sheet('Hugh')).fatigue]).toEqual(['16', 1]);
});

test("a missile takes −3 for each further increment, and the target keeps its shield but not its weapon's Defense", async () => {
  const archer = { name: 'Hugh', abilities: [ability('Bows', 4)], combat: [line('Short Bow', 'Bows')] };
  const knight = asFoe({
    name: 'Knight',
    abilities: [ability('Single Weapon', 5), ability('Ride', 5)],
    combat: [line('Long Sword', 'Single Weapon', { shield: 'Heater Shield' })],
  });
  const table = await duel(archer, knight);
  const totals = async (typed, who) =>
    (await table.does(`${typed} dice:2 9`, who)).card.lines[0].match(/\d+(?= \(die)/g);
  expect(await totals('/attack knight distance:31', 'anna')).toEqual([`${4 + 3 - 6 + 2}`, `${5 + 3 + 9}`]);
  expect((await totals('/attack knight character:Hugh'))[0]).toBe(`${4 + 3 - 6 + 2}`);
  expect((await totals('/attack hugh mounted:true character:Knight'))[0]).toBe(`${5 + 4 + 3 + 2}`);
  expect((await totals('/attack knight with dagger character:Hugh'))[1]).toBe(`${5 + 1 + 3 + 3 + 9}`);
});

test("a magus's Soak has the bonus of the Form that the weapon is made of", async () => {
  const magus = { ...HUGH, soakBonus: 2, arts: { Ig: rated(12, 3), Te: rated(6), An: rated(1) } };
  const table = await duel(WOLF, magus);
  const details = async (weapon) => {
    const blow = await table.does(`/attack hugh with ${weapon} character:Wolf dice:2 9`);
    return (await table.press(blow, 'Details', 'anna')).text;
  };
  expect(await details('teeth')).toMatch(/Soak 3 = .* 1 Animal/);
  expect(await details('axe')).toMatch(/Soak 4 = .* 2 Terram/);
  expect((await table.does('/damage wood fire target:Hugh dice:2 4')).card.lines[0]).toContain('Soak 9 (die 4)');
});

test.each([
  [0, 1, []],
  [5, 2, []],
  [10, 2, ['light']],
  [15, 3, ['light']],
  [20, 5, ['medium']],
])('a scuffle with %i more damage costs %i Fatigue levels and %j', async (damage, fatigue, left) => {
  const table = await duel(HUGH, { ...WOLF, soakBonus: 0 });
  await table.does(`/attack wolf with fist kind:scuffle character:Hugh attack:10 damage:${damage} dice:5 5`, 'anna');
  expect([(await table.sheet('Wolf')).fatigue, await table.wounds('Wolf')]).toEqual([fatigue, left]);
});

test('a real weapon scuffles at −3, without its Damage', async () => {
  const armed = { ...HUGH, characteristics: { Str: 2 }, combat: [line('Axe', 'Single Weapon')] };
  const table = await duel(armed);
  const reply = await table.does('/attack wolf kind:scuffle dice:9 2', 'anna');
  expect(reply.card.lines).toEqual(['Attack 15 (die 9) · Defense 11 (die 2)', 'Advantage 4 · Damage 6']);
});

test('a grapple grows with each hit, and breaking it wounds the grappler', async () => {
  const table = await duel({ ...HUGH, abilities: [...HUGH.abilities, ability('Brawl', 6)] });
  const title = async (typed, who) => (await table.does(typed, who)).card.title;
  expect(await title('/attack wolf kind:grapple dice:8 2', 'anna')).toBe('Held: Grapple Strength 3');
  expect((await table.run('/fight disengage', 'sg')).text).toContain('can only try to break free');
  // 11 + 4, against Brawl 6 + 8.
  expect(await title('/attack hugh dice:4 8')).toBe('Still held: Grapple Strength 2');
  expect(await title('/attack wolf kind:grapple dice:9 2', 'anna')).toBe('Held: Grapple Strength 6');
  expect(await title('/attack hugh dice:8 2')).toBe('Free, and Hugh takes a Light Wound');
  expect([await table.wounds('Hugh'), (await table.records()).fights.table.grapples]).toEqual([['light'], {}]);
});

test.each([
  ['trip', 3, 'Tripped'],
  ['grab', 6, 'Snatched'],
  ['disarm', 9, 'Disarmed'],
  ['take weapon', 12, 'The weapon is taken'],
])('to %s takes Advantage %i', async (kind, needed, title) => {
  const tried = async (attack) =>
    (await new Fighting().does(`/attack him kind:${kind} attack:${attack} defense:0 dice:5 5`)).card.title;
  expect([await tried(needed), await tried(needed - 1)]).toEqual([title, `Not enough: it takes Advantage ${needed}`]);
});

test('disengaging is free if nobody has attacked, fails on a tie, and gains 3 with each try', async () => {
  const table = await duel();
  expect((await table.does('/fight disengage', 'anna')).content).toContain('unopposed');
  expect((await table.run('/attack hugh', 'sg')).text).toContain('out of reach');
  await table.does('/undo', 'anna');
  await table.does('/fight next');
  const titles = [];
  for (const dice of ['5 5', '2 5', '2 7']) {
    await table.does('/attack hugh dice:2 9');
    titles.push((await table.does(`/fight disengage dice:${dice}`, 'anna')).card.title);
  }
  expect(titles).toEqual(['Cannot get away', 'Cannot get away', 'Gets away']);
  expect((await table.does('/fight add Hugh', 'anna')).content).toContain('Hugh joins');
});

test('a Virtue that the troupe rules on counts until the fight ends', async () => {
  const table = await duel({ ...HUGH, virtues: ['Berserk'] });
  await table.choose(await table.press(table.start, 'More', 'anna'), 'Count Berserk');
  expect((await table.does('/attack wolf dice:2 9', 'anna')).card.lines[0]).toMatch(/^Attack 16 /);
  expect((await table.does('/attack hugh dice:2 9')).card.lines[0]).toMatch(/Defense 18 /);
  await table.press(await table.run('/fight end', 'sg'), 'End it');
  expect((await table.sheet('Hugh')).ruled).toBeUndefined();
});

test("outside a fight, a wound to another player's character waits for that player", async () => {
  const table = await Fighting.of(['anna', HUGH], ['bram', { ...HUGH, name: 'Odo' }]);
  const blow = await table.does('/attack odo dice:9 2', 'anna');
  expect(await table.wounds('Odo')).toEqual([]);
  expect((await table.press(blow, 'Apply to Odo', 'anna')).refused).toBe(true);
  await table.press(blow, 'Apply to Odo', 'bram');
  expect(await table.wounds('Odo')).toEqual(['medium']);
});

test('a secret blow changes no sheet until it is revealed', async () => {
  const table = await Fighting.of(['anna', HUGH]);
  const trap = await table.run('/damage 12 target:Hugh secret:true dice:5 5', 'sg');
  expect([trap.private, await table.wounds('Hugh')]).toEqual([true, []]);
  await table.press(trap, 'Reveal');
  expect(await table.wounds('Hugh')).toEqual(['medium']);
});

test.each([
  ['10 dice:4 2', 'Damage 14 (die 4) · Soak 5 (die 2)'],
  ['fall 20 feet dice:4 2', 'Damage 14 '],
  ['fall 20 feet, hard dice:4 2', 'Damage 24 '],
  ['Fall 20 ft soft dice:4 2', 'Damage 9 '],
  ['boiling oil, half dice:4 2', 'Damage 22 '],
  ['collapsing stone dice:4 2', 'Damage 25 '],
  ['10 dice:4 0 0', 'Soak 0 '],
  ['30 dice:0 0', 'No wound'],
])('/damage %s', async (typed, text) => {
  expect((await new Fighting().does(`/damage ${typed} soak:3`)).text).toContain(text);
});

test('wounds hinder Attack and Defense, and never Soak', async () => {
  const table = await duel(
    WOLF,
    printed('Hugh', { attack: 12, defense: 11, damage: 7, soak: 6, wounds: wounds('medium') }),
  );
  expect((await table.does('/attack hugh dice:4 5')).text).toMatch(/Light Wound.*\nAttack 15 .* Defense 13 /);
});

// The core book's Flambeau: Quickness +1 and Brawl 2 (dodging), printed as Dodging Defense +4.
test('one with only fists dodges, until he names them', async () => {
  const table = await Fighting.of(['sg', WOLF]);
  await table.does('/character new Flambeau values:Qik +1, Brawl 2 (dodging)', 'anna');
  await table.does('/fight start Wolf party:Flambeau dice:9 2');
  expect((await table.does('/attack Flambeau character:Wolf dice:2 9')).text).toContain('Defense 13');
  await table.does('/attack Wolf with fist dice:2 9', 'anna');
  expect((await table.does('/attack Flambeau character:Wolf dice:2 9')).text).toContain('Defense 12');
});

test.each([
  ['The Knight', '/fight start Wolf party:Knight', true],
  ['Knight of the Lake', '/fight start Wolf party:Knight', true],
  ['The Knight', '/fight start Knight', false],
  ['The Knight', '/fight start Knight party:The Knight', true],
  ['Hugh the Knight', '/fight start Wolf party:Hugh, Knight', true],
  ['Catherine', '/fight start Wolf party:Cat', false],
  ['Knight of the Lake', '/fight start Knight', false],
  ['Knight of the Lake', '/fight start Wolf party:Knight x1', false],
])('with a player’s %s, %s brings him in, and not the bestiary’s: %s', async (name, typed, isHis) => {
  const table = await Fighting.of(['anna', { ...HUGH, name }], ['sg', WOLF]);
  await table.does(typed);
  const [{ fighters }] = Object.values((await table.records()).fights);
  expect((await table.sheet(name)).id in fighters).toBe(isHis);
});

// Quickness 0 + the Ability's 3, a round shield's 2, and the die of 9. The axe's own Defense is 0.
test.each([
  ['axe', 14, 15],
  ['round shield', 15, 15],
  ['dodging', 15, 14],
])('a specialty in %s defends against an arrow with %i, and a sword with %i', async (specialty, arrow, sword) => {
  const table = await Fighting.of(['sg', WOLF]);
  await table.does(`/character new Odo values:Single Weapon 3 (${specialty}), weapon axe and round shield`, 'anna');
  const defense = async (weapon) => (await table.does(`/attack Odo ${weapon} character:Wolf dice:2 9`)).text;
  expect(await defense('with short bow')).toContain(`Defense ${arrow} `);
  expect(await defense('')).toContain(`Defense ${sword} `);
});

test('a grappler defends without his weapon, and lets go to use it', async () => {
  const table = await duel({ ...HUGH, abilities: [...HUGH.abilities, ability('Brawl', 3)] });
  await table.does('/attack wolf kind:grapple dice:1 9 2', 'anna');
  // Brawl 3 and the die, where his sword would give 11.
  expect((await table.does('/attack hugh dice:2 9')).text).toContain('Defense 12 ');
  expect((await table.does('/attack hugh attack:5 damage:1 dice:2 9')).text).toContain('Defense 12 ');
  await table.does('/attack wolf dice:2 9', 'anna');
  expect((await table.records()).fights.table.grapples).toEqual({});
  expect((await table.does('/attack hugh dice:2 9')).text).toContain('Defense 20 ');
});

// Dies Irae's air elemental: Might 15 − 5 × 5 points + Penetration 2 and its specialty is −7.
test.each([
  [0, 1, 'Resisted'],
  [13, 1, 'Wound'],
  [12, 1, 'Resisted'],
])('a blow that is a power, with %i more Might, against Parma %i: %s', async (more, parma, told) => {
  const touch = { ...WOLF.combat[0], name: 'Jupiter’s Touch Power' };
  const elemental = {
    ...WOLF,
    combat: [touch],
    might: { realm: 'magic', score: 15 + more },
    powers: [{ name: 'Jupiter’s Touch', cost: 5, form: 'Au' }],
    abilities: [...WOLF.abilities, { ...ability('Penetration', 2), specialty: 'Jupiter’s Touch Power' }],
  };
  const table = await Fighting.of(['sg', elemental]);
  await table.does(`/character new Oda kind:magus values:Auram 0, Parma Magica ${parma}`, 'anna');
  await table.does('/fight start Wolf party:Oda dice:9 2');
  expect((await table.does('/attack Oda dice:2 9')).card.title).toContain(told);
  expect((await table.sheet('Wolf')).mightSpent).toBe(5);
});

test.each(['whole', 'whole body', 'immersed', 'immersion'])('boiling oil, %s is four times +6', async (covered) => {
  const table = await Fighting.of(['anna', HUGH]);
  expect((await table.does(`/damage boiling oil, ${covered} target:Hugh dice:2 2`)).text).toContain('Damage 26');
});

const FLAME = {
  ...WOLF,
  combat: [{ ...WOLF.combat[0], name: 'Burn Power' }],
  might: { realm: 'magic', score: 6 },
  powers: [{ name: 'Burn', cost: 5, form: 'Ig' }],
};

test('a creature whose Might has run out strikes without its power, and no refusal gives its figures', async () => {
  const table = await duel(HUGH, FLAME);
  for (const weapon of ['Burn Power', 'Fist']) {
    await table.does('/attack wolf dice:2 9', 'anna');
    if (weapon === 'Fist')
      expect((await table.run('/attack hugh with burn', 'sg')).text).toMatch(/^Wolf has too little Might\D*$/);
    expect((await table.does('/attack hugh dice:2 9')).text).toContain(`with ${weapon}`);
  }
  expect((await table.sheet('Wolf')).mightSpent).toBe(5);
});

test('each of a group pays for the power, and a maneuver uses none', async () => {
  const table = await Fighting.of(['anna', HUGH], ['sg', FLAME]);
  await table.does('/fight start Wolf x2 party:Hugh dice:9 8 2');
  await table.does('/fight group Wolf 1, Wolf 2');
  const spent = async () => [(await table.sheet('Wolf 1')).mightSpent, (await table.sheet('Wolf 2')).mightSpent];
  await table.does('/attack hugh kind:trip dice:2 9');
  expect(await spent()).toEqual([0, 0]);
  await table.does('/attack wolf 1 dice:2 9', 'anna');
  await table.does('/attack hugh dice:2 9');
  expect(await spent()).toEqual([5, 5]);
});

test('a mounted grappler keeps Ride in his Defense', async () => {
  const table = await duel({ ...HUGH, abilities: [...HUGH.abilities, ability('Brawl', 3), ability('Ride', 3)] });
  await table.does('/attack wolf kind:grapple mounted:true dice:1 9 2', 'anna');
  expect((await table.does('/attack hugh dice:2 9')).text).toContain('Defense 15 ');
});

test('without its power a creature trips with a fist, and lets go to use a sword', async () => {
  const burn = { name: 'Burn Power', ability: 'Brawl', bonuses: { init: 0, attack: 20, defense: 20, damage: 20 } };
  const table = await duel(HUGH, { ...FLAME, combat: [burn, ...WOLF.combat], might: { realm: 'magic', score: 4 } });
  const answer = async (line) => {
    await table.does('/fight next');
    return (await table.does(`/attack hugh ${line}`)).text;
  };
  expect(await answer('kind:trip dice:2 9')).toContain('with Fist');
  expect(await answer('kind:grapple dice:1 1 9 2')).toContain('Held');
  expect(await answer('dice:2 9')).toContain('with Sword');
  expect((await table.records()).fights.table.grapples).toEqual({});
});
