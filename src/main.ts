#!/usr/bin/env node
import v8 from 'node:v8';
import { openApp } from './app.js';
import { Pace } from './bot/pace.js';
import { readSettings, requireNoStrayToken, requireWhole, StartFailure } from './host/settings.js';
import { HOST_COMMANDS } from './host/usage.js';
import { log, setLogLevel } from './lib/log.js';
import { makeFolder } from './store/disk.js';
import { systemCode } from './store/faults.js';

const BOT_FLAGS = [
  // The HTTP parser is WebAssembly. Optimising it takes up to 30 MB, and saves next to nothing on answers so short.
  '--no-wasm-tier-up --no-wasm-dynamic-tiering',
  // Otherwise the heap may grow fourfold between collections.
  '--heap-growing-percent=50',
  // One busy moment can convince V8 that a reply's objects are long-lived, and collection then costs three times as much.
  '--no-allocation-site-pretenuring',
  // So little outlives a reply that waking other threads to help costs more than they save.
  '--no-parallel-scavenge',
];

/** Gives the exit status. Each interface is loaded only if it is wanted. */
async function main(lines: string[]): Promise<number> {
  const settings = readSettings();
  setLogLevel(settings.LOG_LEVEL);
  if (HOST_COMMANDS.test(lines[0] ?? ''))
    return (await import('./host/run.js')).runHostCommand(lines, settings, (data) => openApp(data).store);
  if (lines.length === 0 && !settings.DISCORD_TOKEN) requireNoStrayToken();
  requireWhole(settings.DATA_DIR);
  const app = openApp(settings.DATA_DIR, settings.MB_PER_SERVER);
  try {
    makeFolder(settings.DATA_DIR);
    if (lines.length > 0 || !settings.DISCORD_TOKEN)
      return await (await import('./terminal/run.js')).runTerminal(app, lines);
    app.servesMany = true;
    if (settings.LIMIT_HEAVY_COMMANDS) app.pace = new Pace();
    v8.setFlagsFromString(BOT_FLAGS.join(' '));
    await (await import('./discord/connect.js')).runBot(app, settings, settings.DISCORD_TOKEN);
    return 0;
  } catch (error) {
    const code = systemCode(error);
    throw code
      ? new StartFailure(`DATA_DIR must be a folder that can be written to, and ${settings.DATA_DIR} is not (${code}).`)
      : error;
  } finally {
    await app.store.close();
  }
}

process.on('unhandledRejection', (error) => log.error('Something failed unnoticed', error));
// A reader that has gone, such as `head`, is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const status = await main(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof StartFailure) console.error(error.message);
  else log.error('Aleator stopped', error);
  return 1;
});
// Idle connections would keep the process alive, but piped output must drain first.
process.stdout.write('', () => process.exit(status));
