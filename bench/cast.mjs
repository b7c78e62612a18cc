// The CPU that /cast takes beside /stress, from dispatch to the Discord message, log included. Run `npm run build` first.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { dispatch } from '../dist/src/bot/dispatch.js';
import { openHouse } from '../dist/src/bot/house.js';
import { messageOf } from '../dist/src/discord/message.js';

const [ROUNDS, WARM_UP, COMMANDS] = [11, 2, 1000];
const SHEET = Buffer.from(`Ilsabet
Characteristics: Int +2, Per +1, Pre 0, Com 0, Str 0, Sta +2, Dex 0, Qik +1
Virtues and Flaws: The Gift, Hermetic Magus, Major Magical Focus (fire), Puissant Ignem, Affinity with Creo, Tough, Book Learner, Proud, Enemies, Driven
Abilities: Artes Liberales 1 (logic), Awareness 3 (fires), Latin 4 (spells), Penetration 2 (Ignem)
Arts: Cr 12, In 0, Mu 0, Pe 4, Re 5, An 0, Aq 0, Au 0, Co 0, He 0, Ig 12+3, Im 0, Me 0, Te 1, Vi 0
Spells Known:
Moonbeam (CrIg 3/+29)
Palm of Flame (CrIg 5/+41)
Pilum of Fire (CrIg 20/+41)
Coat of Flame (CrIg 25/+41)
Ward against Heat and Flames (ReIg 25/+27)`);

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'aleator-bench-'));
const house = openHouse(folder);

async function run(user, command, options) {
  const seat = { place: 'server-1', setting: 'server', scene: 'table', user, name: user, roles: [], manager: false };
  const { reply, refused } = await dispatch(house, { seat, command, options });
  if (refused) throw new Error(reply.content);
  messageOf(reply);
}

// No botch dice, or the magus would soon be unconscious.
const CASES = {
  '/stress 7 vs 9': ['bob', 'stress', { roll: '7 vs 9', botch: 0 }],
  '/cast pilum': ['anna', 'cast', { spell: 'pilum', botch: 0 }],
  '/cast pilum score:30': ['bob', 'cast', { spell: 'pilum', score: 30, botch: 0 }],
};

async function microseconds(request, atOnce) {
  const start = process.cpuUsage();
  for (let done = 0; done < COMMANDS; done += atOnce) {
    await Promise.all(Array.from({ length: atOnce }, () => run(...request)));
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / COMMANDS;
}

await run('anna', 'character import', { file: { name: 'maga.txt', size: SHEET.length, read: async () => SHEET } });
for (const atOnce of [1, 50]) {
  const times = Object.keys(CASES).map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, request] of Object.values(CASES).entries())
      times[index].push(await microseconds(request, atOnce));
  }
  const medians = times.map((each) => each.slice(WARM_UP).sort((a, b) => a - b)[(ROUNDS - WARM_UP - 1) / 2]);
  const row = (line, index) => ({
    line,
    'at once': atOnce,
    'median µs': Math.round(medians[index]),
    ratio: Number((medians[index] / medians[0]).toFixed(2)),
  });
  console.table(Object.keys(CASES).map(row));
}
await house.store.close();
fs.rmSync(folder, { recursive: true });
