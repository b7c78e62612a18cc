// Each value is worked out from the Definitive Edition's text, from a Lab Total of 28.
import { describe, expect, test } from 'vitest';
import { answer, withMagus } from './magus.js';

const TOTAL = '/lab total CrIg';
const SPELL = '/lab invent 10 arts:CrIg';
const ITEM = '/lab enchant invested level:10 arts:CrIg';
const labTotal = ({ text }) => Number(/^Lab Total (\d+)/m.exec(text)?.[1]);

describe('what applies by itself', () => {
  test.each([
    ['', TOTAL, 28],
    ['virtue Inventive Genius', SPELL, 31],
    ['virtue Free: Inventive Genius', SPELL, 31],
    ['virtue Inventive Genius', `${SPELL} text:true`, 28],
    ['flaw Creative Block', SPELL, 25],
    ['flaw Creative Block', `${SPELL} text:true`, 28],
    ['virtue Adept Laboratory Student', `${SPELL} text:true`, 34],
    ['flaw Weak Scholar', `${SPELL} text:true`, 22],
    ['virtue Puissant Ignem', TOTAL, 31],
    ['virtue Puissant Magic Theory', TOTAL, 30],
    ['flaw Cyclic Magic (-3 by day)', TOTAL, 25],
    ['virtue Cyclic Magic (+3 by day)', TOTAL, 28],
    ['flaw Deficient Form (Ignem)', TOTAL, 14],
    ['flaw Deficient Technique (Creo)', TOTAL, 14],
    ['flaw Deficient Technique (Creo), flaw Deficient Form (Ignem)', TOTAL, 7],
    ['flaw Weak Enchanter', ITEM, 14],
    ['flaw Weak Enchanter', '/lab talisman arts:CrIg', 16],
    ['flaw Weak Enchanter', SPELL, 28],
    ['flaw Weak Enchanter', '/lab familiar arts:CrIg might:0', 28],
    ['flaw Difficult Longevity Ritual', '/lab longevity', 14],
    ['flaw Difficult Longevity Ritual', '/lab longevity for:other age:40 modifier:2', 30],
    ['', `${SPELL} similar:20`, 32],
    ['flaw Disjointed Magic', `${SPELL} similar:20`, 28],
    ['flaw Disjointed Magic', '/lab invent 10 total:28 similar:20', 28],
    ['flaw Short-Ranged Magic', '/lab invent 35 name:Ball of Abysmal Flame', 14],
    ['flaw Short-Ranged Magic', '/lab invent 10 name:Lamp without Flame', 28],
    ['flaw Short-Ranged Magic', '/lab longevity', 28],
    ['virtue Faerie Magic', `${TOTAL} aura:Faerie 4`, 32],
    ['flaw Susceptibility to Divine Power', `${TOTAL} aura:Divine 2`, 16],
    ['virtue Verditius Magic, Craft (Smith) 4', ITEM, 32],
    ['virtue Verditius Magic, Craft (Smith) 4, virtue Faerie Blood (Dwarf)', ITEM, 33],
    ['virtue Verditius Magic, trait Hubris +2', '/lab talisman arts:CrIg', 35],
    ['virtue Verditius Magic, trait Hubris +2', ITEM, 28],
    ['flaw Necessary Faerie Aura for Magic Theory', `${TOTAL} aura:Magic 2`, 27],
    ['flaw Necessary Faerie Aura for Magic Theory', `${TOTAL} aura:Faerie 2`, 29],
  ])('%s: %s is %i', async (added, line, total) => {
    expect(labTotal(await answer(added, line))).toBe(total);
  });

  test('Weak Magic buys Penetration at a point a level', async () => {
    const line = '/lab enchant lesser level:5 arts:CrIg penetration:10';
    expect((await answer('', line)).text).toContain('1 season for Level 10');
    expect((await answer('flaw Weak Magic', line)).text).toMatch(/needs Lab Total 30.*Level 15 = /s);
  });

  test('a Waster of Vis uses 16 pawns for 12 and 14 for 10, all of which count against the limit', async () => {
    const waster = (line) => answer('flaw Waster of Vis', line);
    expect((await waster('/lab longevity age:60 theory:8')).text).toContain('16 pawns');
    expect((await waster('/lab longevity age:50 theory:7')).text).toContain('14 pawns');
    expect((await waster('/lab longevity age:50')).text).toContain('needs Magic Theory 7');
    expect((await waster(`${ITEM} material:wood size:medium`)).text).toContain('8 pawns of Vim vis');
  });

  test('what is wasted takes no room in the item', async () => {
    const { text } = await answer(
      'flaw Waster of Vis',
      '/lab enchant lesser level:10 arts:CrIg material:glass size:tiny',
    );
    expect(text).toMatch(/1 season.*2 pawns/s);
  });

  test('Flawless Magic masters what is invented, and Mercurian Magic brings a Vigil with a Ritual', async () => {
    const troupe = await withMagus('virtue Flawless Magic, virtue Mercurian Magic');
    await troupe.press(await troupe.run('/lab invent 20 name:Aegis of the Hearth'), 'Apply');
    expect((await troupe.sheet('M')).spells.slice(1)).toMatchObject([
      { name: 'Aegis of the Hearth', level: 20, ritual: true, mastery: 1 },
      { name: "Wizard's Vigil", level: 20, ritual: false },
    ]);
  });

  test('a misspelt Ritual is still learned as one', async () => {
    const troupe = await withMagus();
    await troupe.press(await troupe.run('/lab invent 20 arts:ReVi name:Aegis of the Herth'), 'Apply');
    expect((await troupe.sheet('M')).spells[1].ritual).toBe(true);
  });
});

describe('what is forbidden', () => {
  test.each([
    ['medium wounds 1', SPELL, 'at −3 or worse'],
    ['light wounds 3', ITEM, 'at −3 or worse'],
    ['heavy wounds 1', '/lab longevity', 'at −3 or worse'],
    ['medium wounds 1', '/lab familiar arts:CrIg might:0', 'at −3 or worse'],
    ['medium wounds 1', '/lab talisman level:10 arts:CrIg', 'at −3 or worse'],
    ['light wounds 2, flaw Low Tolerance', SPELL, 'at −3 or worse'],
    ['medium wounds 2', '/lab write Ignem', 'at −6 or worse'],
    ['incapacitating wounds 1', SPELL, 'is incapacitated'],
    ['fatigue 5', ITEM, 'is unconscious'],
    ['dead', SPELL, 'is dead'],
    ['dead', '/lab write Ignem', 'is dead'],
    ['flaw "Incompatible Arts (CrIg, PeAq)"', SPELL, 'Creo with Ignem'],
    ['flaw "Incompatible Arts (CrIg, PeAq)"', '/lab total Cr(Re)Co(Ig)', 'Creo with Ignem'],
    ['flaw "Incompatible Arts (CrCo, PeAq)"', '/lab longevity', 'Creo with Corpus'],
    ['', '/lab enchant lesser level:20 total:50 name:Aegis of the Hearth', 'is a Ritual'],
    ['', "/lab talisman level:20 total:50 name:Chirugeon's Healing Touch", 'is a Ritual'],
    ['', '/lab invent 15 arts:CrIg ritual:true', 'level:20'],
    ['flaw Unstructured Caster', '/lab invent 20 name:Aegis of the Hearth', 'cannot learn a Ritual'],
    ['flaw Suppressed Gift', SPELL, 'Suppressed Gift'],
    ['virtue Heartbeast', '/lab familiar arts:CrIg might:0', 'no Bjornaer'],
    ['virtue Blood of the Nephilim', '/lab longevity', 'gains nothing'],
  ])('%s: %s', async (added, line, why) => {
    expect(await answer(added, line)).toMatchObject({ refused: true, text: expect.stringContaining(why) });
  });

  test.each([
    ['light wounds 2', SPELL],
    ['medium wounds 1, virtue Enduring Constitution', SPELL],
    ['flaw "Incompatible Arts (CrIg, PeAq)"', '/lab invent 10 arts:ReIg'],
    ['', '/lab enchant invested level:65 total:90 name:Wrath of Whirling Winds and Water'],
  ])('but not %s: %s', async (added, line) => {
    expect((await answer(added, line)).labels).toContain('Apply');
  });

  test('one who cannot work may still ask for a Lab Total, and is told', async () => {
    expect((await answer('medium wounds 1', TOTAL)).text).toMatch(/Lab Total 28.*cannot work in the laboratory/s);
  });
});

describe('judgements', () => {
  test.each([
    ['virtue Minor Magical Focus (fire)', TOTAL, 28, 'Focus: fire', 38],
    ['virtue Major Magical Focus (fire)', SPELL, 28, 'Focus: fire', 38],
    ['virtue Mythic Blood', TOTAL, 28, 'Focus', 38],
    ['virtue Major Potent Magic (fire)', TOTAL, 28, 'Potent Magic', 34],
    ['virtue Minor Potent Magic (candles)', ITEM, 28, 'Potent Magic', 31],
    ['virtue Cyclic Magic (+3 in spring and summer)', TOTAL, 28, 'Cyclic Magic', 31],
    ['flaw Cyclic Magic (-3 in autumn and winter)', TOTAL, 28, 'Cyclic Magic', 25],
    ['flaw Deleterious Circumstances (in a city)', TOTAL, 28, 'Deleterious', 14],
    ['flaw Environmental Magic Condition (indoors)', SPELL, 28, 'Environmental', 14],
    ['flaw Short-Ranged Magic', SPELL, 14, 'Short-Ranged', 28],
    ['flaw Craving for Travel', TOTAL, 28, '−1', 27],
    ['flaw Craving for Travel', TOTAL, 28, '−3', 25],
    ['flaw Deficient Form (Ignem)', '/lab total 20', 28, 'Deficient Ignem', 14],
    ['virtue Aristotelian Training', TOTAL, 28, 'Aristotelian', 29],
    ['light wounds 2', TOTAL, 28, 'Wounded all season', 26],
  ])('%s: %s is %i, and with %s %i', async (added, line, before, label, after) => {
    const troupe = await withMagus(added);
    const first = await troupe.run(line);
    const pressed = await troupe.press(first, label);
    expect([first, pressed, await troupe.press(pressed, label)].map(labTotal)).toEqual([before, after, before]);
    expect(pressed.update).toBe(true);
  });

  test.each([
    ['', TOTAL],
    ['virtue Minor Magical Focus (fire)', `${TOTAL} focus:true`],
    ['virtue Minor Magical Focus (certamen)', TOTAL],
    ['virtue Major Potent Magic (fire)', '/lab talisman total:30'],
    ['virtue Cyclic Magic (+3 by day), virtue Special Circumstances (storms), virtue Sharp Ears', TOTAL],
  ])('%s: %s has none', async (added, line) => {
    expect((await answer(added, line)).labels).toEqual([]);
  });

  test('a Focus and Potent Magic add up, and only one Potent Magic counts', async () => {
    const added =
      'virtue Minor Magical Focus (sparks), virtue Major Potent Magic (fire), virtue Minor Potent Magic (lamps)';
    expect(labTotal(await answer(added, TOTAL, 'Focus', 'fire'))).toBe(44);
    expect(labTotal(await answer(added, TOTAL, 'Focus', 'fire', 'lamps'))).toBe(41);
  });

  test('a Focus can bring a spell within reach, and is remembered for it', async () => {
    const troupe = await withMagus('virtue Minor Magical Focus (fire)');
    const short = await troupe.run('/lab invent 35 name:Ball of Abysmal Flame');
    expect(short.text).toContain('needs Lab Total 36');
    await troupe.restart();
    await troupe.press(await troupe.press(short, 'Focus'), 'Apply');
    expect((await troupe.sheet('M')).spells[1]).toMatchObject({ level: 35, focus: true });
  });

  test('only whoever ran the command can press one, and it stays with the same magus', async () => {
    const troupe = await withMagus('virtue Minor Magical Focus (fire)');
    const reply = await troupe.run(TOTAL);
    for (const other of ['bob', 'sg']) expect((await troupe.press(reply, 'Focus', other)).refused).toBe(true);
    await troupe.run('/character new N kind:magus values:Creo 1, Ignem 1');
    expect((await troupe.press(reply, 'Focus')).text).toContain('M · Lab Total 38');
  });

  test('work that has been applied is not worked out again until it is undone', async () => {
    const troupe = await withMagus('virtue Minor Magical Focus (fire)');
    const reply = await troupe.run(ITEM);
    await troupe.press(reply, 'Apply');
    expect(await troupe.press(reply, 'Focus')).toMatchObject({ refused: true, text: expect.stringContaining('/undo') });
    await troupe.run('/undo');
    expect(labTotal(await troupe.press(reply, 'Focus'))).toBe(38);
  });

  test('a hidden NPC’s Virtues are on no public button', async () => {
    const troupe = await withMagus();
    await troupe.run('/character new Foe npc:true values:Creo 9, Ignem 9, virtue Minor Magical Focus (fire)', 'sg');
    const line = `${TOTAL} character:Foe`;
    expect(await troupe.press(await troupe.run(line, 'sg'), 'Focus')).toMatchObject({ private: true, refused: false });
    expect(await troupe.post(`${line} secret:false`, 'sg')).toMatchObject({ private: false, labels: [] });
  });

  test('Night Terrors stop the work, unless the troupe allows it', async () => {
    expect((await answer('flaw Night Terrors', SPELL)).labels).not.toContain('Apply');
    expect((await answer('flaw Night Terrors', SPELL, 'Night Terrors')).labels).toContain('Apply');
  });

  test('Fatigue stands in for the vis of an imbued Form, outside the limit, at its penalty', async () => {
    const imbued = 'virtue Imbued with the Spirit of Corpus';
    expect((await answer(imbued, '/lab longevity age:65')).text).toContain('needs Magic Theory 7');
    const { text } = await answer(imbued, '/lab longevity age:65', '3 Fatigue levels');
    expect(text).toMatch(/Lab Total 25 .*10 pawns/s);
    expect((await answer(imbued, ITEM)).labels).toEqual(['Apply', 'Plan', 'Like Pilum of Fire +4']);
  });

  test('a Leper Magus takes a wound for vis, and works under it', async () => {
    const troupe = await withMagus('virtue Leper Magus');
    const reply = await troupe.press(await troupe.run('/lab longevity'), 'Medium Wound');
    expect(reply.text).toMatch(/Lab Total 25 .*2 pawns/s);
    await troupe.press(reply, 'Apply');
    expect(await troupe.sheet('M')).toMatchObject({ longevity: 5, wounds: [{ severity: 'medium' }] });
  });
});

describe('writing', () => {
  test.each([
    ['', '/lab write Ignem', 'Level 5, Quality 6'],
    ['virtue Puissant Ignem', '/lab write Ignem', 'Level 5, Quality 6'],
    ['virtue Good Teacher', '/lab write Ignem', 'Level 5, Quality 9'],
    ['flaw Incomprehensible', '/lab write Ignem', 'halves their Advancement Total'],
    ['Pilum of Fire mastery 4', '/lab write pilum', '2 seasons for Level 2'],
    ['Artes Liberales 6, virtue Academic Concentration (music)', '/lab write Artes Liberales', 'Level 2'],
  ])('%s: %s', async (added, line, wanted) => {
    expect((await answer(added, line)).text).toContain(wanted);
  });

  test('an Academic Concentration adds 3 to the score of a book on its subject', async () => {
    const added = 'Artes Liberales 6, virtue Academic Concentration (music)';
    expect((await answer(added, '/lab write Artes Liberales', 'music')).text).toContain('Level 4');
  });
});

test('the silver cord adds to Personality rolls, and it and the bronze are buttons where they could count', async () => {
  const troupe = await withMagus('trait Brave +1');
  await troupe.press(await troupe.run('/lab familiar arts:CrIg might:0 silver:2 bronze:1'), 'Apply');
  const roll = (text) => troupe.run(`/stress ${text} dice:5`);
  expect((await roll('brave')).text).toContain('Total 8');
  expect((await troupe.press(await roll('int'), 'silver cord')).text).toContain('Total 10');
  expect((await troupe.press(await roll('sta'), 'bronze cord')).text).toContain('Total 7');
  expect((await roll('int latin')).labels.join()).not.toContain('cord');
});

test('a Focus beside a typed total is refused, since the total may hold it already', async () => {
  const focus = 'virtue Minor Magical Focus (fire)';
  const reply = await answer(focus, '/lab invent 20 arts:CrIg total:28 focus:true');
  expect(reply.refused).toBe(true);
  expect(reply.text).toContain('add the lower Art');
  expect((await answer(focus, '/lab invent 20 arts:CrIg total:38 focus:false')).text).toContain('Lab Total 38');
});
