import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ledger } from './ledger.js';

/**
 * Kills the bot under load, `kills` times, each up to `longestMs` after its first reply. Gives the ledger of replies,
 * for each start the time until every server had been answered, and how many kills left a journal to be read.
 */
export async function killUnderLoad(table, { kills, longestMs, random }) {
  const ledger = new Ledger();
  const startsMs = [];
  let journalsLeft = 0;
  for (let life = 0; life <= kills; life++) {
    await table.start();
    const sends = table.discord.servers.map((server) => table.prepare('/stress 7 b0', { server }));
    await table.flood(sends, { more: (sent) => sent < sends.length, onReply: ledger.note });
    startsMs.push(performance.now() - table.bot.startedAt);
    if (life === kills) break;
    const { bot } = table;
    const flood = table.flood(sends, { more: () => !bot.child.killed, onReply: ledger.note });
    await sleep(random() * longestMs);
    if (!bot.running) throw new Error(`The bot stopped by itself:\n${bot.output}`);
    await Promise.all([bot.stop('SIGKILL'), flood]);
    if (fs.readdirSync(table.data).some((name) => name.startsWith('journal-'))) journalsLeft++;
  }
  return { ledger, startsMs, journalsLeft };
}
