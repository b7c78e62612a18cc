import { describe, expect, test } from 'vitest';
import { auraEffect, REALMS } from '../../src/rules/realms.js';
import { expectRefusal, totalOf } from '../support/replies.js';
import { Troupe } from '../support/troupe.js';

describe('the Realm Interaction Table', () => {
  // Modifier and extra botch dice in an aura of 5, for Magic, Divine, Faerie and Infernal powers.
  test.each([
    ['magic', [5, 0, 2, -5], [0, 0, 5, 5]],
    ['divine', [-15, 5, -20, -25], [5, 0, 5, 5]],
    ['faerie', [2, 0, 5, -5], [5, 0, 0, 5]],
    ['infernal', [-5, 0, -10, 5], [5, 0, 5, 0]],
  ])('a %s aura, and a regio, which doubles only the dice', (realm, modifiers, dice) => {
    for (const regio of [false, true]) {
      const effects = REALMS.map((power) => auraEffect({ realm, strength: 5, regio }, power, 'down'));
      expect(effects.map(({ modifier }) => modifier)).toEqual(modifiers);
      expect(effects.map(({ botchDice }) => botchDice)).toEqual(dice.map((each) => (regio ? 2 * each : each)));
    }
  });

  test('half an odd aura rounds down, unless the saga rules otherwise', async () => {
    const troupe = new Troupe();
    const line = '/stress 0 aura:Faerie 3 dice:5';
    expect(totalOf(await troupe.run(line))).toBe(6);
    await expectRefusal(troupe.run('/saga rulings half_aura:up'), /Only a storyguide/);
    await troupe.run('/saga rulings half_aura:up', 'sg');
    expect(totalOf(await troupe.run(line))).toBe(7);
  });
});

test.each([
  // The core book's magus with three powers.
  ['/aura Dominion 3', 'Magic powers −9, 3 extra', 'Faerie powers −12, 3 extra', 'Infernal powers −15, 3 extra'],
  ['/aura Faerie 4', 'Magic powers +2, 4 extra', 'Faerie powers +4\n', 'Infernal powers −4, 4 extra'],
  ['/aura Divine 2 rival:Faerie 4 power:magic', 'holds sway over Divine aura 2', 'Magic powers +2'],
  ['/stress 0 aura:Faerie 4 regio dice:5', 'Total 7', 'Risked 9 botch dice'],
  ['/stress 0 aura:Infernal 6 regio power:divine dice:0 3', 'Total 0', '1 botch die: 3'],
  ['/stress 0 b0 aura:Divine 1 dice:0 0', 'Botch: Total −3'],

  ['/regio Magic 5 from:Divine 3 modifier:6 dice:5', 'Total 2 against Ease Factor 21', 'Risked 4 botch dice'],
  ['/regio Magic 5 from:Magic 3 modifier:2 dice:4', 'Success: Total 9 against Ease Factor 9', 'can be led'],
  ['/regio Faerie 2 from:Faerie 6 regio modifier:0 dice:4', 'Total 7 against Ease Factor 13', 'Risked 13 botch'],
  ['/regio Faerie 4 modifier:3 adjust:-6 by:magic-sensitivity dice:4', 'Success: Total 7 against Ease Factor 7'],
  ['/regio none from:Faerie 3 regio modifier:0 dice:4', 'against Ease Factor 11', 'into the mundane world'],
  ['/regio Infernal 2 from:Divine 3 by:sense-holiness modifier:2 dice:4', 'Total 9 against Ease Factor 15'],
  ['/regio Faerie 1 from:Divine 1 by:lost modifier:1 dice:8', 'Success: Total 9 against Ease Factor 9', 'strays'],
  ['/regio Magic 9 by:native', 'Success', 'no roll'],
  ['/regio Magic 9 by:path', 'Success', 'no roll'],
  ['/regio Magic 9 by:path modifier:4 dice:4', 'Failure: Total 8 against Ease Factor 23'],

  ['/resistance parma:3 form:10 aura:Magic 4', 'Magic Resistance 29'],
  ['/resistance might:20 realm:infernal aura:Magic 4', 'Magic Resistance 16'],
  ['/resistance might:5 realm:faerie aura:Divine 3', 'Magic Resistance 0', 'does not go below 0'],
  ['/resistance might:0 penetration:0', 'Resisted'],
  ['/resistance might:0 penetration:1', 'Penetrates'],

  ['/penetration might:30 cost:2 ability:3 realm:faerie aura:Faerie 4', 'Penetration 27'],
  ['/penetration might:10 cost:1 aura:Divine 2', 'Penetration −1'],
  ['/penetration total:18 ease:9 aura:Divine 2', 'Penetration 9', 'counts only once'],
  ['/penetration total:15 ease:20', 'Penetration −5'],
  // The core book's Mari: 16 over the level, Penetration 3 and a specialty, then Mastery.
  ['/penetration total:36 ease:20 ability:3 spec:true', 'Penetration 20'],
  ['/penetration total:36 ease:20 ability:3 spec:true multiplier:5 resistance:36', 'Resisted: Penetration 36'],
  ['/penetration total:36 ease:20 ability:4 spec:true multiplier:6 resistance:45', 'Penetrates: Penetration 46'],
])('%s', async (line, ...words) => {
  const { text } = await new Troupe().run(line);
  for (const each of words) expect(text).toContain(each);
});

test.each([
  ['/regio Faerie 3 by:sense-holiness modifier:4', /only Divine and Infernal/],
  ['/regio none', /no regio/],
  ['/regio Magic 3 by:native dice:4', /needs no roll/],
  ['/resistance', /might:20/],
  ['/resistance might:10 parma:2', /do not add up/],
  ['/resistance parma:2 form:Ignem', /needs a sheet/],
  ['/penetration', /might:20 cost:2/],
  ['/penetration total:12', /both its total and its Ease Factor/],
  ['/penetration total:12 ease:3 might:5', /mixes/],
])('%s is refused', (line, why) => expectRefusal(new Troupe().run(line), why));

describe("a scene's aura", () => {
  const SUPERNATURAL = '/stress 0 power:magic dice:5';

  test('outlives a restart, and counts in supernatural rolls only', async () => {
    const troupe = new Troupe();
    const asked = await troupe.run('/aura Divine 3');
    expect(totalOf(await troupe.run(SUPERNATURAL))).toBe(5);
    await expectRefusal(troupe.press(asked, 'Set', 'bob'), /Only a storyguide/);
    await troupe.press(asked, 'Set');
    await troupe.restart();
    expect(totalOf(await troupe.run(SUPERNATURAL, 'bob'))).toBe(-4);
    expect(totalOf(await troupe.run('/stress 0 dice:5'))).toBe(5);
    expect(totalOf(await troupe.run(`${SUPERNATURAL} aura:none`))).toBe(5);
    expect(totalOf(await troupe.run(SUPERNATURAL, { channel: 'inn' }))).toBe(5);
    expect((await troupe.run('/resistance might:10')).text).toContain('Magic Resistance 1\n');
    expect((await troupe.run('/regio Magic 5 modifier:0')).text).toContain('Ease Factor 21');
  });

  test("is the channel's in a thread, until the thread sets its own", async () => {
    const troupe = new Troupe();
    const thread = { thread: 'cellar' };
    await troupe.run('/aura Magic 3 set:true');
    expect(totalOf(await troupe.run(SUPERNATURAL, thread))).toBe(8);
    await troupe.run('/aura none set:true', thread);
    expect(totalOf(await troupe.run(SUPERNATURAL, thread))).toBe(5);
    expect(totalOf(await troupe.run(SUPERNATURAL))).toBe(8);
    await troupe.run('/aura here inherit:true', thread);
    expect(totalOf(await troupe.run(SUPERNATURAL, thread))).toBe(8);
  });

  test("is a storyguide's choice when two tie", async () => {
    const troupe = new Troupe();
    const tie = await troupe.run('/aura Divine 3 rival:Faerie 3 set:true');
    expect(tie.text).toContain('A tie');
    expect(totalOf(await troupe.run(SUPERNATURAL))).toBe(5);
    await expectRefusal(troupe.press(tie, 'Faerie'), /Only a storyguide/);
    await troupe.press(tie, 'Faerie', 'sg');
    expect(totalOf(await troupe.run(SUPERNATURAL))).toBe(6);
  });
});
