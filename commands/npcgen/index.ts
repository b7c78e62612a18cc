import { command } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import type { Reply } from '../../src/bot/reply.js';
import { letOthersRun } from '../../src/lib/slices.js';
import { LIMITS } from '../../src/rules/limits.js';
import { hasArts } from '../../src/rules/sheet.js';
import { checked } from '../../src/saga/sheet.js';
import { readable, sheetOf } from '../../src/table/sheets.js';
import { npcButtons, olderButtons } from './buttons.js';
import { makeNpcs, makeOlder } from './make.js';
import { type NpcValues, npcOptions } from './options.js';

/** Digits, which are the easiest to copy on a phone. */
function newSeed(context: Context): string {
  return `${100_000 + Math.floor(context.app.random() * 900_000)}`;
}

async function advanceFrom(from: string, values: NpcValues, seed: string, context: Context): Promise<Reply> {
  const character = readable(context, from);
  context.typedSecret ||= character.access === 'npc';
  const given = sheetOf(character);
  const method = values.method ?? (hasArts(given) ? context.settings.npc_method : 'definitive');
  const advanced = await makeOlder(given, { ...values, seed, method });
  const { advancedReply } = await import('./from.js');
  const options = { ...context.asked?.options, from: character.id, seed, method };
  checked(advanced.sheet);
  const buttons = olderButtons(context, advanced.sheet, options, Boolean(values.public));
  return { ...advancedReply(given, advanced, seed), buttons, private: !values.public };
}

export const npcgen = command({
  name: 'npcgen',
  description: 'Make a magus, apprentice, Redcap, companion or some grogs, or advance a saved character',
  examples: [
    '/npcgen',
    '/npcgen age:80 house:Tremere',
    '/npcgen age:50 gauntlet:21 starting_xp:96 covenant:autumn-powerful lifestyle:worldly',
    '/npcgen kind:grog count:4',
    '/npcgen kind:apprentice year:8',
  ],
  perMinute: LIMITS.sheetsAMinute,
  options: npcOptions,
  async run(values, context) {
    const seed = values.seed?.toLowerCase() ?? newSeed(context);
    if (values.from !== undefined) return advanceFrom(values.from, values, seed, context);
    const { understood } = await import('../../src/rules/npc/asked.js');
    const { kind, specialty, house, year } = values;
    const method =
      values.method ??
      (understood({ kind, specialty, house, year }).kind === 'magus' ? context.settings.npc_method : 'definitive');
    const npcs = await makeNpcs({ ...values, seed, method });
    const { npcReply } = await import('./reply.js');
    await letOthersRun();
    const sheets = npcs.map(({ sheet }) => sheet);
    const buttons = npcButtons(context, sheets, { ...context.asked?.options, seed, method }, Boolean(values.public));
    return { ...(await npcReply(npcs, seed, values.name)), buttons, private: !values.public };
  },
});
