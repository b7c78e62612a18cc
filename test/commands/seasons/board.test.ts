import { gunzipSync } from 'node:zlib';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { addUp } from '../../../src/lib/numbers.js';
import { COLLECTION_NAMES } from '../../../src/saga/collections.js';
import { Troupe } from '../../support/troupe.js';
import { grog, Household, magus } from './household.js';

const EMBERS = { kind: 'summa', subject: 'Ignem', title: 'Embers', level: 9, quality: 12 };

async function records(home) {
  const { state } = await home.saga();
  return Object.fromEntries(COLLECTION_NAMES.map((name) => [name, Object.fromEntries(state.all(name))]));
}

describe('the board', () => {
  test('shows each season and who has not chosen, and its menu plans one', async () => {
    const home = await Household.of(
      [magus('Ilsabet'), grog('Odo'), grog('Hugh'), grog('Wat', {}, { owner: 'bram' })],
      {},
      [EMBERS],
    );
    await home.plan('grogs', 'practice Brawl when:always');
    const board = await home.must('/season board');
    expect(board.text).toContain('Odo and Hugh, each: practice Brawl · Brawl +4');
    expect(board.text).toContain('Not yet chosen: Ilsabet and Wat.');
    expect((await home.choose(board, 'Ilsabet', 'bram')).refused).toBe(true);
    const choices = await home.choose(board, 'Ilsabet');
    expect((await home.choose(choices, 'read Embers · Ignem +12')).text).toContain('Ignem 5 → 6');
    expect(
      (await home.submit(await home.press(choices, 'Something else'), { activity: 'extract vis' })).text,
    ).toContain('2 pawns');
    expect(await home.complete('/season plan extract vis; read emb character:Ilsabet', 'activity')).toEqual([
      { name: 'extract vis; read Embers · Ignem +12', value: 'extract vis; read b0' },
    ]);
  });

  test('a later season may build on an earlier one, and no further than a year', async () => {
    const home = await Household.of([magus('M')], {}, [EMBERS]);
    expect(await home.refusal('M', 'invent Pilum of Fire')).toContain('needs Lab Total 21. Yours is 1 short');
    expect((await home.plan('M', 'read Embers; invent pilum')).text).toContain('1 of 20');
    expect(await home.refusal('M', 'rest; rest; rest when:autumn')).toContain('a year ahead');
  });

  test('a standing cycle gives way to a chosen season, and is cleared', async () => {
    const home = await Household.of([grog('Odo')]);
    await home.plan('Odo', 'work at Brawl; practice Brawl; work at Brawl; practice Swim when:always');
    await home.plan('Odo', 'adventure Brawl 5, Swim 1');
    await home.turn(8);
    expect([await home.xp('Odo', 'Brawl'), await home.xp('Odo', 'Swim')]).toEqual([5 + 4 + 2 + 2 + 4 + 2, 1 + 4 + 4]);
    await home.plan('Odo', 'clear');
    expect((await home.must('/season board')).text).toContain('Not yet chosen: Odo');
  });

  test('/xp has Plan, which is refused after Apply', async () => {
    const home = await Household.of([magus('M')]);
    const reply = await home.must('/xp Finesse source:tractatus quality:9');
    await home.press(reply, 'Plan');
    await home.turn();
    expect(await home.xp('M', 'Finesse')).toBe(9);
    await home.store('books', 'embers', EMBERS);
    expect((await home.press(await home.must('/library read Embers'), 'Plan')).text).toContain(
      'read Embers · Ignem 5 → 6',
    );
    const again = await home.must('/xp Swim source:practice');
    await home.press(again, 'Apply');
    expect((await home.press(again, 'Plan')).refused).toBe(true);
  });

  test('a closed covenant does not pay for a player’s plan', async () => {
    const home = await Household.of([magus('M')], { closed: true, vis: { Vi: 9 } });
    expect(await home.refusal('M', 'open Staff 8')).toContain('M has none');
    await home.plan('M', 'open Staff 8', 'sg');
  });
});

describe('the log', () => {
  test('tells a year, leaves out what was undone, and comes as a file', async () => {
    const home = await Household.of([magus('M')], {}, [EMBERS]);
    await home.plan('M', 'extract vis when:always');
    await home.turn(5);
    await home.plan('M', 'practice Swim');
    await home.turn();
    await home.must('/undo', 'sg');
    await home.plan('M', 'read Embers');
    await home.turn();
    await home.restart();
    const log = await home.must('/season log character:M year:1221');
    expect(log.text).toMatch(
      /Spring 1221: extract vis · 2 pawns of Vim · in no stock\nLab Total 20[\s\S]*Summer 1221: read Embers/,
    );
    expect(log.text).not.toMatch(/Swim|1220/);
    expect((await home.must('/season log character:M', 'bram')).text).not.toContain('Lab Total');
    expect(String((await home.must('/season log file:true')).files[0].data).match(/^M: /gm)).toHaveLength(6);
  });

  test('keeps nothing of someone who has erased their data', async () => {
    const home = await Household.of([magus('M'), grog('Zebedee', {}, { owner: 'bram' })]);
    await home.plan('M', 'teach Zebedee Latin; teach Zebedee Latin', 'sg');
    await home.turn();
    await home.press(await home.must('/mydata erase', 'bram'), 'Erase');
    expect(JSON.stringify(await records(home))).not.toContain('Zebedee');
    expect((await home.must('/season log')).text).toContain('teach someone Latin');
    expect((await home.turn()).text).toContain('Skipped');
  });
});

describe('a hidden NPC', () => {
  const [SG, OTHER] = ['sg', { user: 'sg2', manager: true }];

  test('has seasons that only its storyguide sees, whoever turns them', async () => {
    const npc = magus('Xanthus', { owner: 'sg', access: 'npc', vis: { Ig: 5 } });
    const home = await Household.of([magus('M'), npc], {}, [EMBERS]);
    await home.plan('M', 'read Embers when:always');
    expect((await home.plan('Xanthus', 'read Embers; write tractatus Ignem; study Ignem from vis', SG)).private).toBe(
      true,
    );
    expect(await home.refusal('Xanthus', 'teach M Latin', SG)).toContain('hidden NPC');
    const before = await records(home);
    const seen = [await home.must('/season board', SG), await home.must('/saga advance', OTHER)];
    expect(seen[1].followUp).toBeUndefined();
    seen.push(await home.must('/undo', OTHER));
    expect(await records(home)).toEqual(before);
    const digest = await home.turn(3);
    expect(digest.followUp).toMatchObject({
      private: true,
      text: expect.stringContaining('Xanthus: study Ignem from vis'),
    });
    seen.push(digest, await home.must('/season log', SG), await home.run('/season log character:Xan', OTHER));
    for (const { message } of seen) expect(JSON.stringify(message)).not.toMatch(/Xanthus|Clash|#S/);
    expect((await home.must('/season log character:Xanthus', SG)).private).toBe(true);
    expect(await home.all('books')).toHaveLength(1);
  });

  test('ages, warps, studies vis and searches when another storyguide turns the year, who learns nothing of it', async () => {
    const hidden = { owner: 'sg', access: 'npc' };
    const elder = magus('Xanthus', { ...hidden, age: 60, vis: { Ig: 5 }, knows: { 'Magic Lore': 30 } });
    const home = await Household.of([magus('M'), elder, grog('Yvo', {}, hidden)]);
    await home.plan('Xanthus', 'study Ignem from vis; search for vis in Rhine aura:Magic 3', SG);
    expect((await home.must('/season warping auras:Faerie 9 character:Yvo', SG)).private).toBe(true);
    const before = await records(home);
    home.loaded = [6];
    const digest = await home.must('/saga advance seasons:4', OTHER);
    // Ignem 5 takes one pawn, and the die's 6 + the aura's 3 is a level and 3 over. An aura of 9 gives 4 points a year.
    expect(await home.sheet('Xanthus')).toMatchObject({ age: 61, vis: { Ig: 4 }, arts: { Ig: { score: 6, xp: 3 } } });
    expect(await home.sheet('Yvo')).toMatchObject({ age: 21, warping: 4 });
    expect(await home.all('finds')).toMatchObject([{ hidden: { owner: 'sg' } }]);

    const seen = [digest];
    for (const line of ['/season log', '/rolls history', '/vis finds', '/saga export', '/mydata export'])
      seen.push(await home.run(line, OTHER));
    for (const { message, files = [], followUp } of seen) {
      const texts = files.map(({ name, data }) => String(name.endsWith('.gz') ? gunzipSync(data) : data));
      expect(JSON.stringify([message, texts, followUp])).not.toMatch(/Xanthus|Yvo|#S|S\d@/);
    }
    const own = (await home.must('/season log', SG)).followUp;
    expect(own).toMatchObject({ private: true, text: expect.stringMatching(/#S1[\s\S]*#S2[\s\S]*aging.*#S3/) });
    expect((await home.must('/rolls show S3', SG)).text).toContain('aging at 60');

    await home.must('/undo', OTHER);
    expect(await records(home)).toEqual(before);
    expect((await home.turn(4)).followUp.text).toMatch(/Xanthus, 60[\s\S]*Yvo: 4 Warping Points/);

    await home.press(await home.must('/mydata erase', SG), 'Erase');
    const entries = [];
    for await (const entry of (await home.saga()).backwards({})) entries.push(entry);
    expect(JSON.stringify(entries)).not.toMatch(/Xanthus|Yvo/);
  });

  test('lives its years where the table keeps none only if its storyguide plans for it', async () => {
    const home = new Household();
    await home.seat(magus('Xanthus', { access: 'npc', age: 60 }), 'sg');
    await home.seat(magus('M', { age: 60 }));
    await home.turn(4);
    expect((await home.sheet('Xanthus')).age).toBe(60);
    await home.plan('Xanthus', 'practice Latin when:always', SG);
    expect((await home.turn(4)).text).toContain('No aging roll in 1221 for M');
    expect([(await home.sheet('Xanthus')).age, (await home.sheet('M')).age]).toEqual([61, 60]);
  });
});

describe('winter', () => {
  test.each([
    ['', 6, grog('Odo'), 2],
    ['', 9, grog('Odo'), 8],
    ['', 9, magus('Odo', { age: 20 }), 0],
    ['', 9, grog('Odo', { 'Second Sight': 1 }), 0],
    ['auras:Magic 6 half, Magic 7 quarter, Magic 8 quarter', 3, grog('Odo'), 2],
    ['auras:Faerie 7 half', 3, magus('Odo', { age: 20 }), 1],
    ['', 3, magus('Odo', { longevity: 5 }), 2],
    ['effects:Sun spells', 3, grog('Odo'), 2],
    ['effects:powerful flight', 3, grog('Odo'), 10],
  ])('two years of Warping, case %#: %s', async (set, strength, sheet, points) => {
    const home = await Household.of([sheet], { aura: { realm: 'magic', strength } });
    await home.must(`/season warping ${set}`);
    await home.turn(8);
    expect((await home.sheet('Odo')).warping).toBe(points);
  });

  test('15 points take a Warping Score from 2 to 3', async () => {
    const home = await Household.of([grog('Odo', {}, { warping: 15 })]);
    await home.must('/season warping effects:powerful flight');
    expect((await home.turn(8)).text).not.toContain('Warping Score');
    expect((await home.turn(4)).text).toContain('Warping Score 3');
  });

  test('ages everyone once, and undo takes back even points placed since', async () => {
    const home = await Household.of([magus('M', { age: 60 })]);
    await home.turn(3);
    const before = await records(home);
    const digest = await home.turn(1, 4);
    await home.press(await home.choose(digest, 'M: 1 Aging Point', 'anna'), 'Apply');
    expect(await home.sheet('M')).toMatchObject({ age: 61, decrepitude: 1 });
    await home.must('/undo', 'sg');
    expect(await records(home)).toEqual(before);
  });

  test('points that nobody placed do not cost a year of age', async () => {
    const home = await Household.of([magus('M', { age: 60 })]);
    await home.turn(3);
    const first = await home.turn(1, 4);
    const before = await records(home);
    expect((await home.turn(8, 4, 2)).text).toContain("Last year's Aging Points are placed for M");
    expect(await home.sheet('M')).toMatchObject({ age: 63, decrepitude: 2 });
    await home.must('/undo', 'sg');
    expect(await records(home)).toEqual(before);
    await home.press(await home.choose(first, 'M: 1 Aging Point', 'anna'), 'Apply');
    expect(await home.sheet('M')).toMatchObject({ age: 61, decrepitude: 1 });
  });

  test('offers each year’s harvest once', async () => {
    const home = await Household.of([], { vis: {} });
    await home.store('sources', 'well', { name: 'Well', art: 'Aq', pawns: 3, season: 'autumn', harvested: 1219 });
    const digest = await home.turn(8);
    await home.press(digest, 'Harvest');
    expect((await home.press(digest, 'Harvest')).refused).toBe(true);
    expect((await home.all('covenant'))[0].vis).toEqual({ Aq: 6 });
    expect((await home.turn()).labels.join()).not.toContain('Harvest');
  });

  test('without a covenant or a plan, nobody ages or warps unasked', async () => {
    const troupe = new Troupe();
    const sheet = await troupe.seat(magus('M', { age: 60 }));
    expect((await troupe.run('/saga advance seasons:4', 'sg')).text).toContain('No aging roll in 1220');
    expect(await troupe.sheet('M')).toEqual(sheet);
  });
});

test.each([1, 2, 3])(
  'random play %i conserves vis, and undoing a season restores every record',
  async (seed) => {
    const random = seedrandom(`board ${seed}`);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const names = ['Ann', 'Bea', 'Cy'];
    const magi = names.map((name, index) =>
      magus(name, { age: 33 + 12 * index, arts: { Cr: 12 + index }, vis: { Vi: 4, Ig: 2, Co: 8 } }),
    );
    const home = await Household.of(
      [...magi, grog('Odo')],
      { aura: { realm: 'magic', strength: 6 }, vis: { Vi: 9, Ig: 6, Cr: 3 } },
      [EMBERS],
    );
    await home.laboratory('Bea', { safety: -3, warping: 2 });
    home.random = random;
    const activities = () => [
      'extract vis',
      'extract vis stock:covenant',
      'study Ignem from vis',
      'search for vis in Rhine',
      'read Embers',
      'copy Embers',
      'write summa Creo',
      'longevity',
      'teach Odo Latin',
      'open Rod 6; instill Glow CrIg 15 into Rod',
      'instill Glow CrIg 12 into Rod experiment:3',
      `invent Spell${Math.floor(random() * 99)} CrIg 20 experiment:2`,
      `help ${pick(names)}`,
    ];
    const pawns = ({ characters, covenant }) =>
      addUp([...Object.values(characters), covenant.covenant].flatMap(({ vis = {} }) => Object.values(vis)));
    const told = (text, pattern) =>
      addUp(
        text.split('\n').map((line) => {
          const sharing = line.split(':')[0].match(/Ann|Bea|Cy/g)?.length ?? 0;
          return sharing * addUp(pattern.exec(line)?.[1].match(/\d+/g).map(Number) ?? []);
        }),
      );
    let moved = 0;
    for (let turn = 0; turn < 10; turn++) {
      for (const name of names) await home.run(`/season plan ${pick(activities())} character:${name}`);
      const before = await records(home);
      await home.turn(pick([1, 1, 2, 5]));
      await home.must('/undo', 'sg');
      expect(await records(home)).toEqual(before);
      const { text } = await home.turn();
      const [made, spent] = [told(text, /· (\d+) pawns? of Vim/), told(text, /spends (.*?) from/)];
      expect(pawns(await records(home)), text).toBe(pawns(before) + made - spent);
      moved += spent;
    }
    expect(moved).toBeGreaterThan(0);
  },
  60_000,
);
