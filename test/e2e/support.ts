import { expect, onTestFinished } from 'vitest';
import { Table } from '../stand-in/table.js';

/** A stand-in for one test, which fails if the bot sends anything that Discord would refuse. */
export async function openTable(options = {}) {
  const table = await Table.open(options);
  onTestFinished(async () => {
    await table.close();
    expect(table.discord.violations).toEqual([]);
  });
  return table;
}

export async function runningBot(options = {}) {
  return (await openTable()).start(options);
}
