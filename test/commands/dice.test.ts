import { describe, expect, test } from 'vitest';
import { expectRefusal, totalOf } from '../support/replies.js';
import { Troupe } from '../support/troupe.js';

describe('/stress and /simple', () => {
  test.each([
    ['/stress 9 vs 12 dice:1 1 5', 'Success: Total 29 against Ease Factor 12', '1 → 1 → 5 = 5 × 4 = 20', '20 + 9'],
    ['/stress 0 dice:1 0', 'Total 20', '1 → 10 = 10 × 2 = 20', 'entered by hand'],
    ['/stress 0 dice:1 10', 'Total 20'],
    ['/stress 4 b0 dice:0', 'Total 4', 'no botch dice'],
    ['/stress 5 b3 dice:0 1 1 7', 'Total 5', '3 botch dice: 1 1 7 → no zeros'],
    ['/stress 5 botch:3 dice:0 0 0 7', 'Botch: Total 0', '0 0 7 → 2 zeros'],
    ['/stress 9 ease:9 dice:10 4', 'Success: Total 9', 'had a 99% chance'],
    ['/stress -2 dice:0 0', 'Botch: Total −2'],
    // Only 7, 8, 9, or a 1 and then anything but 2 or 3: 0.3 + 0.08.
    ['/stress 5 ef12 # the wall dice:6', 'Failure: Total 11', 'anna · the wall', '#1 · had a 38% chance'],
    ['/simple 4 vs 9 dice:0', 'Success: Total 14', 'had a 60% chance'],
    ['/simple 4 vs 9 dice:1', 'Failure: Total 5'],
    [
      '/stress 7 vs 9 x3 dice:1 5 0 0 0 3',
      'Success × 1, Failure × 1, Botch × 1',
      '#1 Success: Total 17',
      '#3 Failure: Total 7',
    ],
    ['/roll 2d6+1 dice:6 3', 'Total 10', '2d6: 6, 3'],
    ['/roll d10 - d4 vs 9 dice:0 2', 'Failure: Total 8'],
    ['/roll d% x2 dice:100 1', '#1 Total 100', '#2 Total 1'],
    ['/odds 5 vs 12 b4', '38% to meet Ease Factor 12', 'Botch 3.4% with 4 botch dice', '12 ████░░░░░░ 38% ←'],
    ['/odds 3 vs 9 simple:true', '50% to meet'],
    ['/odds 14 vs 12 aura:Divine 3', '38% to meet', '4 botch dice'],
  ])('%s', async (line, ...words) => {
    const reply = await new Troupe().run(line);
    for (const each of words) expect(reply.text).toContain(each);
    expect(reply.private).toBe(false);
  });

  test('with no Ease Factor there is no verdict and no chance', async () => {
    expect((await new Troupe().run('/stress 9 dice:6')).text).not.toMatch(/Success|Failure|chance/);
  });

  test('the bot rolls the dice that were not entered', async () => {
    const troupe = new Troupe();
    troupe.loaded = [1, 4];
    expect(totalOf(await troupe.run('/stress 0 dice:1'))).toBe(16);
  });

  test('bad input is refused, and takes no number', async () => {
    const troupe = new Troupe();
    for (const [line, why] of [
      ['/stress 7 dice:5 3', /3 is left over. Give dice:5/],
      ['/stress 7 dice:115', /no 115/],
      [`/stress 7 dice:${'1 '.repeat(60)}2`, /more 1s/],
      ['/stress 7 vs 9 ease:12', /Keep one/],
      ['/stress 7 b2 botch:3', /Keep one/],
      ['/stress 7 botch:101', /0 to 100/],
      ['/stress 1000+1', /±1000/],
      [`/stress ${'+1'.repeat(51)}`, /50 parts/],
      [`/stress 7 label:${'a'.repeat(201)}`, /limit is 200/],
      ['/stress 1d10+7', /rolls its own die/],
      ['/stress per aware', /character import/],
      ['/roll 7', /no dice/],
      ['/roll 101d6', /1 to 100 dice/],
      ['/roll d1001', /2 to 1000 sides/],
      ['/roll d6 dice:7', /no 7/],
      ['/roll d6 dice:1 2', /left over/],
      ['/roll d6 b2', /cannot botch/],
    ]) {
      await expectRefusal(troupe.run(line), why);
    }
    expect((await troupe.run('/stress 7')).text).toMatch(/^#1$/m);
  });

  test('the largest rolls still get an answer', async () => {
    const troupe = new Troupe();
    const line = `/stress 1000 b100 x20 dice:0 label:${'*'.repeat(200)}`;
    expect((await troupe.run(line)).text).toContain('#1 to #20');
    expect((await troupe.run('/roll 100d1000 x20')).files).toHaveLength(1);
  });
});

describe('secret rolls', () => {
  test('are private, leave no gap, and are revealed once, by their roller, after a restart', async () => {
    const troupe = new Troupe();
    const secret = await troupe.run('/stress 7 vs 9 secret:true dice:5');
    expect(secret.private).toBe(true);
    expect((await troupe.run('/stress 1')).text).toMatch(/^#1$/m);
    await troupe.restart();
    await expectRefusal(troupe.press(secret, 'Reveal', 'bob'), /no longer stored/);
    await expectRefusal(troupe.press(secret, 'Reveal', 'sg'), /Only anna/);
    const shown = await troupe.press(secret, 'Reveal');
    expect(shown.private).toBe(false);
    expect(shown.text).toMatch(/Success: Total 12.*Rolled in secret.*#2/s);
    await expectRefusal(troupe.press(secret, 'Reveal'), /already public/);
  });

  test('stay secret through Again and Confidence', async () => {
    const troupe = new Troupe();
    const secret = await troupe.run('/stress 7 secret:true dice:5');
    expect(await troupe.press(secret, 'Confidence')).toMatchObject({ private: true, followUp: undefined });
    expect((await troupe.press(secret, 'Again')).private).toBe(true);
  });

  test('repeats are revealed together', async () => {
    const troupe = new Troupe();
    const shown = await troupe.press(await troupe.run('/stress 1 x2 secret:true dice:4 5'), 'Reveal');
    expect(shown.text).toMatch(/#1 Total 5.*#2 Total 6/s);
  });
});

test('Again rolls new dice, once, for the roller', async () => {
  const troupe = new Troupe();
  const first = await troupe.run('/stress 7 vs 9 # the wall dice:2');
  await troupe.restart();
  await expectRefusal(troupe.press(first, 'Again', 'bob'), /for anna/);
  troupe.loaded = [8];
  const second = await troupe.press(first, 'Again');
  expect(second.text).toMatch(/the wall.*Total 15 against Ease Factor 9.*#2/s);
  expect(second.text).not.toContain('by hand');
  await expectRefusal(troupe.press(first, 'Again'), /already rolled again, as #2/);
});

describe('Confidence', () => {
  test('adds 3 after a 0 that did not botch, and once only without a sheet', async () => {
    const troupe = new Troupe();
    const raised = await troupe.press(await troupe.run('/stress 22 dice:0 4'), 'Confidence');
    expect([totalOf(raised), raised.update, raised.labels]).toEqual([25, true, ['Again']]);
  });

  test('works after a restart, for the roller alone, and a double tap spends one point', async () => {
    const troupe = new Troupe();
    await troupe.seat({ confidenceScore: 2, confidence: 5 });
    const roll = await troupe.run('/stress 2 vs 9 dice:5');
    await troupe.restart();
    await expectRefusal(troupe.press(roll, 'Confidence', 'bob'), /for anna/);
    const taps = await Promise.all([troupe.press(roll, 'Confidence'), troupe.press(roll, 'Confidence')]);
    for (const tap of taps) expect(tap.text).toMatch(/Success: Total 10.*4 left.*had a 38% chance/s);
    const twice = await troupe.press(taps[1], 'Confidence');
    expect([totalOf(twice), twice.labels]).toEqual([13, ['Again']]);
    expect((await troupe.sheet('Ilsabet')).confidence).toBe(3);
  });

  test('cannot spend a point that the sheet no longer has', async () => {
    const troupe = new Troupe();
    await troupe.seat({ confidenceScore: 1, confidence: 1 });
    const [one, other] = [await troupe.run('/stress 2 dice:5'), await troupe.run('/stress 2 dice:5')];
    await troupe.press(one, 'Confidence');
    await expectRefusal(troupe.press(other, 'Confidence'), /no Confidence Points left/);
  });

  test('is not offered on a botch or on plain dice, nor to a grog', async () => {
    const troupe = new Troupe();
    expect((await troupe.run('/stress 9 dice:0 0')).labels).toEqual(['Again']);
    expect((await troupe.run('/roll 2d6')).labels).toEqual(['Again']);
    await troupe.seat({ kind: 'grog' });
    expect((await troupe.run('/stress 9 dice:5')).labels).toEqual(['Again']);
  });
});

test('/help lists the commands, explains one, and names what it does not know', async () => {
  const troupe = new Troupe();
  expect(await troupe.run('/help')).toMatchObject({ private: true, text: expect.stringContaining('/vissearch') });
  expect((await troupe.run('/help topic:/STRESS')).text).toContain('roll (required)');
  expect((await troupe.run('/help topic:vis')).text).toContain('/vis finds');
  expect((await troupe.run('/help topic:roll text')).text).toContain('b3: three botch dice');
  await expectRefusal(troupe.run('/help topic:zebra'), /no help on “zebra”/);
});
