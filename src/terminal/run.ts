import readline from 'node:readline/promises';
import type { House } from '../bot/turn.js';
import { complete } from './complete.js';
import { type Screen, TerminalTable } from './table.js';

const WELCOME = `This is Aleator's terminal table. To connect it to Discord instead, put DISCORD_TOKEN in .env (see the README).
  /stress 7 vs 9   a command, as in Discord; /help lists them, and Tab completes
  1                press a numbered button
  as anna          speak as someone else ("as you" is the host again)
  in lab/cellar    move to a channel, or to a thread in one
  quit             leave`;

async function hearAll(table: TerminalTable, next: () => Promise<string | undefined>): Promise<boolean> {
  let allWell = true;
  for (let line = await next(); line !== undefined && !/^\s*\/?(quit|exit)\s*$/i.test(line); line = await next()) {
    allWell = (await table.hear(line)) && allWell;
  }
  return allWell;
}

/** Runs the line given as arguments, or else lines from the keyboard or a pipe. Gives the exit status. */
export async function runTerminal(house: House, args: readonly string[]): Promise<number> {
  const { stdin, stdout } = process;
  const atKeyboard = stdin.isTTY && stdout.isTTY;
  let input: { lines: AsyncIterator<string>; reader: readline.Interface } | undefined;
  const ask: Screen['ask'] = async (prompt) => {
    if (!input) {
      const completer = (line: string): ReturnType<typeof complete> => complete(house, table.seat, line);
      const reader = readline.createInterface({
        input: stdin,
        crlfDelay: Number.POSITIVE_INFINITY,
        ...(atKeyboard && { output: stdout, completer }),
      });
      input = { reader, lines: reader[Symbol.asyncIterator]() };
      process.on('SIGTERM', () => reader.close());
    }
    input.reader.setPrompt(prompt);
    if (atKeyboard) input.reader.prompt();
    return (await input.lines.next()).value;
  };
  const table = new TerminalTable(house, {
    colour: atKeyboard && stdout.hasColors(),
    print: (text) => console.log(text),
    ask,
  });
  try {
    if (/^(-h|--help)$/.test(args.join())) console.log(`Usage: aleator ['/stress 7 vs 9']\n\n${WELCOME}`);
    else if (args.length > 0) return (await table.hear(args.join(' '))) ? 0 : 1;
    else {
      console.error(atKeyboard ? WELCOME : WELCOME.split('\n')[0]);
      return (await hearAll(table, () => ask(table.prompt))) || atKeyboard ? 0 : 1;
    }
    return 0;
  } finally {
    input?.reader.close();
  }
}
