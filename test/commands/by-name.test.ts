import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ability, rated, wounds } from '../support/cast.js';
import { expectRefusal, totalOf } from '../support/replies.js';
import { Troupe } from '../support/troupe.js';

const spell = (name, level) => ({
  ...{ name, level, technique: 'In', form: 'Vi', requisites: [] },
  ...{ ritual: false, mastery: 0, masteries: [], focus: false, bonus: 0 },
});

const MAGA = {
  kind: 'magus',
  characteristics: { Int: 3, Per: 2, Com: -1, Str: 1, Sta: 1, Dex: 0, Qik: 1 },
  size: -1,
  soakBonus: 5,
  load: 6,
  traits: [{ name: 'Brave', score: 3 }],
  abilities: [
    ability('Awareness', 3, { specialty: 'alertness' }),
    ability('Magic Lore', 4),
    ability('Magic Theory', 4, { bonus: 2 }),
    ability('Parma Magica', 3),
    ability('Penetration', 2),
    ability('Profession - Scribe', 2),
    ability('Second Sight', 4),
    ability('Sense Holiness/Unholiness', 1),
  ],
  combat: [
    { name: 'Long sword', bonuses: { init: 3, attack: 11, defense: 8, damage: 6 } },
    { name: 'Dodging', bonuses: { init: 2, defense: 3 } },
    { name: 'Bow, Short', bonuses: { attack: 5 } },
  ],
  arts: { In: rated(6), Pe: rated(9), Ig: rated(12, 3), Vi: rated(8) },
  spells: [spell('Sense the Nature of Vis', 5), spell('Nose for Vis', 15), spell('Piercing the Faerie Veil', 20)],
  macros: [{ name: 'watch', roll: 'per aware + 1 vs 9' }],
};
const DRAKE = {
  name: 'Cinderwyrm',
  kind: 'creature',
  access: 'npc',
  characteristics: { Per: 4 },
  abilities: [ability('Awareness', 7), ability('Penetration', 3)],
  might: { realm: 'infernal', score: 30 },
};

async function withMaga(more = {}) {
  const troupe = new Troupe();
  await troupe.seat({ ...MAGA, ...more });
  return troupe;
}
const modifierOf = async (troupe, roll, who = 'anna') => totalOf(await troupe.run(`/stress ${roll} dice:5`, who)) - 5;

test('a figure may come before its name, and bookkeeping is never taken for a new Ability', async () => {
  const troupe = new Troupe();
  await troupe.seat({ name: 'Hob', abilities: [ability('Ride', 3)] });
  await troupe.run('/character set 2 light wounds, +1 medium wound, 1 fatigue', 'anna');
  // Two Light Wounds and a Medium one. Winded has no penalty.
  expect(await modifierOf(troupe, 'ride')).toBe(3 - 2 - 3);
  for (const [line, said] of [
    ['/character set xp Ride +5', 'To add some'],
    ['/character set take light wound 1', 'light wounds +1'],
    ['/character set gain warping +2', 'warping +2'],
    ['/character set aura 3', '/aura Magic 3'],
    ['/character set Puissant Ride +2', 'virtue Puissant Ride'],
    ['/xp Ride 5', 'no Art or Ability'],
    ['/xp 5 Ride', 'no Art or Ability'],
  ])
    expect((await troupe.run(line, 'anna')).text).toContain(said);
});

test('an Ability is removed by the name that it was added by', async () => {
  const troupe = new Troupe();
  await troupe.seat({ name: 'Hob', virtues: ['Puissant Riding'] });
  await troupe.run('/character set Riding 3', 'anna');
  await troupe.run('/character set remove Riding', 'anna');
  expect(await troupe.sheet('Hob')).toMatchObject({ abilities: [], virtues: ['Puissant Riding'] });
});

describe('roll text', () => {
  test('keeps apart two forms of one name on a stored sheet', async () => {
    const troupe = new Troupe();
    const abilities = [ability('Riding', 3), ability('Ride', 1), ability('Bow', 2), ability('Bows', 5)];
    await troupe.seat({ name: 'Hob', abilities });
    await troupe.run('/character set bows 6', 'anna');
    for (const [roll, score] of Object.entries({ riding: 3, ride: 1, bow: 2, bows: 6 }))
      expect(await modifierOf(troupe, roll)).toBe(score);
  });

  test('refuses a score that is spelt out beside its name, and adds any other number', async () => {
    const troupe = new Troupe();
    await troupe.seat({ name: 'Hob', characteristics: { Per: 1 }, abilities: [ability('Awareness', 2)] });
    for (const roll of ['Per 1 + Awareness 2', 'Per +1, Awareness (2)'])
      expect((await troupe.run(`/stress ${roll}`, 'anna')).text).toContain('as the sheet gives that score');
    const macro = await troupe.run('/character macro name:watch roll:per 1 aware 2', 'anna');
    expect(macro.text).toContain('as the sheet gives that score');
    expect(await modifierOf(troupe, 'per aware + 2')).toBe(5);
    expect(await modifierOf(troupe, 'per aware 3')).toBe(6);
  });

  test('knows an Ability by another form of its name, and lets anyone dodge', async () => {
    const troupe = new Troupe();
    const abilities = [ability('Brawling', 4), ability('Riding', 3), ability('Charm', 2)];
    await troupe.seat({ name: 'Hob', characteristics: { Qik: 1 }, abilities });
    expect(await modifierOf(troupe, 'ride')).toBe(3);
    // Quickness and Brawl: the weapon table gives a dodge no bonus.
    expect(await modifierOf(troupe, 'dodge')).toBe(5);
    expect(await modifierOf(troupe, 'dodge - brawl')).toBe(1);
    // Exertion adds the Ability a second time.
    expect(await modifierOf(troupe, 'dodge + brawl')).toBe(9);
    expect(await modifierOf(troupe, 'dodge - qik')).toBe(4);
    await expectRefusal(troupe.run('/stress qik dodge', 'anna'), 'already holds Qik');
    expect((await troupe.run('/stress qik brawl dodge', 'anna')).text).toContain(
      'Dodge Defense already holds Brawling',
    );
    await troupe.run('/character set Charming +3', 'anna');
    expect([await modifierOf(troupe, 'charm'), await modifierOf(troupe, 'charming')]).toEqual([2, 3]);
  });

  test('takes its numbers from the sheet', async () => {
    const troupe = await withMaga();
    const rolls = {
      'per aware vs 9': 5,
      'PERCEPTION + Awareness - 3': 2,
      'per aware spec': 6,
      brave: 3,
      'sta vim': 9,
      'sta ig': 16,
      perdo: 9,
      'int magic theory': 9,
      'long sword attack': 11,
      'longsword def': 9,
      'dodge defense': 4,
      'short bow atk': 5,
      'dex Profession - Scribe': 2,
      'per Sense Holiness/Unholiness': 3,
      'str - size': 2,
      'qik enc': -1,
      'qik - enc': -1,
      'watch + 2': 8,
    };
    for (const [roll, modifier] of Object.entries(rolls))
      expect([roll, await modifierOf(troupe, roll)]).toEqual([roll, modifier]);
    expect((await troupe.run('/stress per aware spec dice:5')).text).toContain(
      '5 + 2 Per + 3 Awareness + 1 specialty (alertness)',
    );
    expect((await troupe.run('/stress watch vs 12 dice:5')).text).toContain('Failure: Total 11 against Ease Factor 12');
  });

  test('refuses what the sheet cannot give', async () => {
    const troupe = await withMaga();
    await expectRefusal(troupe.run('/stress int magic'), /Magic Lore or Magic Theory/);
    await expectRefusal(troupe.run('/stress int chirurgy'), /cannot be used untrained/);
    await expectRefusal(troupe.run('/stress per zebra'), /nothing called “zebra”/);
    await expectRefusal(troupe.run('/stress brave spec'), /Only a trained Ability/);
  });

  test('an untrained Ability risks three more botch dice, except for a Jack of All Trades', async () => {
    expect((await (await withMaga()).run('/stress str swim dice:5')).text).toMatch(/Total 4.*Risked 4 botch dice/s);
    const jack = await withMaga({ virtues: ['Jack-of-All-Trades'] });
    expect((await jack.run('/stress str swim dice:0 5')).text).toContain('1 botch die: 5');
  });

  test('fatigue and wounds count once in an action, but not in Soak or a typed total', async () => {
    const troupe = await withMaga({ fatigue: 2, longTermFatigue: 1, wounds: wounds('light', 'medium') });
    expect((await troupe.run('/stress per aware dice:5')).text).toMatch(/Total 3.*− 3 Tired − 4 wounds/s);
    expect(await modifierOf(troupe, 'watch')).toBe(-1);
    expect(await modifierOf(troupe, 'soak')).toBe(6);
    expect(await modifierOf(troupe, '7')).toBe(7);
  });

  test("only Supernatural Abilities take the scene's aura, each for its own realm", async () => {
    const troupe = await withMaga();
    await troupe.run('/aura Divine 2 set:true');
    expect((await troupe.run('/stress per second sight dice:5')).text).toMatch(/Total 5.*Risked 3 botch dice/s);
    expect(await modifierOf(troupe, 'per sense holiness')).toBe(5);
    expect(await modifierOf(troupe, 'int magic lore')).toBe(7);
  });

  test('always gives a roll or a refusal, and every suggestion rolls the number that it shows', async () => {
    const troupe = await withMaga({ fatigue: 2 });
    const word = fc.constantFrom(...'per aw s int magic long sword a watch spec + - 3 vs 9 ( é'.split(' '));
    const property = fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 4 }), async (words) => {
      expect((await troupe.run(`/odds ${words.join(' ')}`)).text).toBeTruthy();
      for (const { name } of (await troupe.complete(`/stress ${words.join(' ')}`, 'roll')).slice(0, 2)) {
        const shown = Number(/⟨\+?(−?\d+)/.exec(name)[1].replace('−', '-'));
        expect(await modifierOf(troupe, name)).toBe(shown);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 120 });
  });

  test('autocomplete puts what was typed first, and finishes the name', async () => {
    const choices = await (await withMaga()).complete('/stress per aw', 'roll');
    expect(choices).toEqual([
      { name: 'per aw ⟨+5: 2 Per + 3 Awareness⟩', value: 'per aw' },
      { name: 'per Awareness ⟨+5: 2 Per + 3 Awareness⟩', value: 'per Awareness' },
    ]);
  });
});

describe('whose roll', () => {
  test('each scene remembers its own character', async () => {
    const troupe = await withMaga();
    await troupe.seat({ name: 'Osric', characteristics: { Per: -2 } });

    await troupe.run('/character use Ilsabet');
    await troupe.run('/character use Osric', { thread: 'gate' });
    expect(await modifierOf(troupe, 'per', { thread: 'gate' })).toBe(-2);
    expect(await modifierOf(troupe, 'per', { thread: 'library' })).toBe(2);
    expect(await modifierOf(troupe, 'per character:osric')).toBe(-2);
  });

  test('only a storyguide rolls for another, and it shows', async () => {
    const troupe = await withMaga();
    await expectRefusal(troupe.run('/stress brave character:ilsa', 'bob'), /Only a storyguide/);
    expect(await troupe.complete('/stress brave character:ilsa', 'roll', 'bob')).toEqual([]);
    expect((await troupe.run('/stress brave character:ilsa dice:5', 'sg')).text).toMatch(
      /Ilsabet.*Total 8.*rolled by sg/s,
    );
  });

  test("a hidden NPC's rolls are secret, and show only dice, total and verdict", async () => {
    const troupe = new Troupe();
    await troupe.seat(DRAKE, 'sg');
    const line = '/stress per aware vs 12 character:cinder dice:5';
    const secret = await troupe.run(line, 'sg');
    expect(secret.private).toBe(true);
    const open = [await troupe.press(secret, 'Reveal'), await troupe.post(`${line} secret:false`, 'sg')];
    for (const reply of [...open, await troupe.post(`${line.replace('vs', 'x2 vs')} secret:false`, 'sg')]) {
      expect(reply).toMatchObject({ private: false, text: expect.stringContaining('Success: Total 16') });
      expect(JSON.stringify(reply.message)).not.toMatch(/Cinder|Awareness|Per\b|Ease Factor|chance/);
    }
  });

  test('to anyone else a hidden NPC is no more than a name that nobody has', async () => {
    const troupe = new Troupe();
    const lines = [
      '/stress per',
      '/odds per',
      '/regio Magic 3',
      '/resistance',
      '/penetration',
      '/vissearch',
      '/vis status',
    ];
    const ask = () => Promise.all(lines.map(async (line) => (await troupe.run(`${line} character:Cinderwyrm`)).text));
    const before = await ask();
    await troupe.seat(DRAKE, 'sg');
    expect(await ask()).toEqual(before);
    expect(await troupe.complete('/stress 1 character:c', 'character')).toEqual([]);
    expect(await troupe.complete('/stress per character:Cinderwyrm', 'roll')).toEqual([]);
  });
});

describe('commands that fill themselves in', () => {
  test('/regio takes Perception and the best Ability that can see', async () => {
    const troupe = await withMaga();
    expect((await troupe.run('/regio Divine 2 dice:5')).text).toMatch(
      /Total 11 against Ease Factor 9.*4 Second Sight/s,
    );
    expect(totalOf(await troupe.run('/regio Divine 2 by:sense-holiness dice:5'))).toBe(8);
    const blind = await withMaga({ abilities: [] });
    await expectRefusal(blind.run('/regio Magic 2'), /needs Second Sight or Magic Sensitivity/);
    expect(totalOf(await blind.run('/regio Magic 2 from:Divine 3 by:lost dice:5'))).toBe(7);
  });

  test('/resistance and /penetration read a magus', async () => {
    const troupe = await withMaga();
    expect((await troupe.run('/resistance')).text).toContain('Magic Resistance 23');
    expect((await troupe.run('/resistance form:ig aura:Magic 3')).text).toContain('Magic Resistance 33');
    expect((await troupe.run('/resistance parma:1 form:ig')).text).toContain('Magic Resistance 20');
    expect((await troupe.run('/penetration total:18 ease:9')).text).toContain('Penetration 11');
  });

  test('Might resists every Form, and a mundane has no resistance to any', async () => {
    const troupe = new Troupe();
    await troupe.seat(DRAKE, 'sg');
    await troupe.seat({});
    const resisted = await troupe.run('/resistance character:cinder form:Ignem aura:Magic 4', 'sg');
    expect(resisted).toMatchObject({ private: true, text: expect.stringContaining('Magic Resistance 26') });
    expect((await troupe.run('/penetration character:cinder cost:2 aura:Magic 4', 'sg')).text).toContain(
      'Penetration 19',
    );
    expect((await troupe.run('/resistance form:Ignem penetration:-3')).text).toContain('Penetrates');
  });

  test('/vissearch finds the Lore, Second Sight and the best spell that senses vis, and credits exposure', async () => {
    const troupe = await withMaga();
    const { text } = await troupe.run('/vissearch tribunal:Thebes target:mobile-source dice:5');
    expect(text).toContain('5 + 3 Int + 4 Magic Lore + 3 InVi spell + 2 Second Sight + 0 Thebes');
    expect((await troupe.sheet('Ilsabet')).abilities).toContainEqual(ability('Magic Lore', 4, { xp: 2 }));
    expect((await troupe.run('/vis status character:Ilsabet', 'sg')).text).toContain('Thebes, Magic: +1');
    expect(totalOf(await (await withMaga({ spells: [] })).run('/vissearch area:0 dice:5'))).toBe(16);
  });

  test('/vissearch remembers what a half-filled sheet lacks', async () => {
    const troupe = new Troupe();
    await troupe.seat({});
    await expectRefusal(troupe.run('/vissearch tribunal:Thebes'), /unGifted/);
    const line = '/vissearch target:mobile-source dice:5';
    expect(totalOf(await troupe.run(`${line} tribunal:Thebes intelligence:3 lore:4 magnitude:2`))).toBe(14);
    expect(totalOf(await troupe.run(line))).toBe(15);
  });
});

test('a Lore that the sheet lacks is not read as two other scores', async () => {
  const troupe = new Troupe();
  await troupe.run('/character new Hugh values:Per +1, Int +2, Folk Ken 2, Area Lore 3');
  expect(await troupe.run('/stress Perception + Folk Lore')).toMatchObject({
    refused: true,
    text: expect.stringContaining('folk lore'),
  });
  for (const int of ['int', 'intelligence'])
    expect((await troupe.run(`/stress ${int} lore dice:4`)).text).toContain('Total 9');
});
