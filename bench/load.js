// The built bot beside a stock one, under all the load that each can take.
import { fileURLToPath } from 'node:url';
import { MAIN } from '../test/stand-in/program.js';
import { Table } from '../test/stand-in/table.js';
import { cpuSeconds, interleaved, numbered, peakMegabytes, printTable } from './figures.js';
import { pump } from './pump.js';

const BOTS = { stock: fileURLToPath(new URL('stock-bot.js', import.meta.url)), aleator: MAIN };
const USERS_IN_A_SERVER = 5;
const MEASURES = {
  perCpuSecond: ['Replies per CPU-second', { 10: { least: 2 }, 2000: { least: 1 } }],
  perSecond: ['Replies per second', {}],
  peakMb: ['Peak memory, MB', { 2000: { most: 0.5 } }],
  startMs: ['Start to first reply, ms', { 2000: { most: 0.5 } }],
};

/** Warms the bot up, until every sender has been heard, and then counts its replies. */
export async function throughput(table, sends, seconds) {
  const flood = (atLeast) => {
    const end = performance.now() + seconds * 1000;
    return pump(table, sends, (sent) => sent < atLeast || performance.now() < end);
  };
  await flood(sends.length);
  const [cpu, start] = [cpuSeconds(table.bot), performance.now()];
  const replies = await flood(0);
  return {
    perCpuSecond: replies / (cpuSeconds(table.bot) - cpu),
    perSecond: (replies * 1000) / (performance.now() - start),
  };
}

async function measure(bot, servers, seconds) {
  const table = await Table.open({ servers: numbered('server', servers), strict: false });
  try {
    await table.start({ command: [process.execPath, BOTS[bot]] });
    await table.run('/stress 9 ease:12', { server: 'server-0' });
    const startMs = performance.now() - table.bot.startedAt;
    const sends = numbered('user', USERS_IN_A_SERVER).flatMap((user) =>
      table.discord.servers.map((server) => table.prepare('/stress 9 ease:12', { server, user: `${user}-${server}` })),
    );
    return { startMs, ...(await throughput(table, sends, seconds)), peakMb: peakMegabytes(table.bot) };
  } finally {
    await table.close();
  }
}

function verdict(ratio, target) {
  if (!target) return '';
  const { least = 0, most = Number.POSITIVE_INFINITY } = target;
  return `${least ? `at least ${least}` : `at most ${most}`}: ${ratio >= least && ratio <= most ? 'met' : 'missed'}`;
}

export async function load({ rounds, seconds }) {
  const rows = [];
  for (const servers of [10, 2000]) {
    const { stock, aleator } = await interleaved(Object.keys(BOTS), rounds, (bot) => measure(bot, servers, seconds));
    for (const [key, [name, targets]] of Object.entries(MEASURES)) {
      const ratio = aleator[key] / stock[key];
      const figures = { Stock: stock[key], Aleator: aleator[key], Ratio: ratio };
      rows.push({ Measure: name, Servers: servers, ...figures, Target: verdict(ratio, targets[servers]) });
    }
  }
  printTable(`Beside a stock discord.js bot (medians of ${rounds} rounds of ${seconds} s)`, rows);
}
