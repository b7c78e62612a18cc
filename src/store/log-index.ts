import * as z from 'zod';
import { botchDiceOf } from '../rules/check.js';
import type { Entry } from '../saga/entry.js';
import { numberedKeySchema, numberOf, sequenceOf } from '../saga/ids.js';
import { isNpcRoll, type Roll } from '../saga/roll.js';

/** What an id or a key, and a user's tally of dice, take in a snapshot. */
const NAME_BYTES = 30;
const TALLY_BYTES = 200;

const counts = z.array(z.int());
const highest = z.record(z.string(), z.int());

/** What lets any roll, or a page of anyone's history, be found without reading the whole log. */
export const logIndexSchema = z.strictObject({
  /** The highest number given out in each sequence. */
  last: highest,
  /** For each segment: the highest numbers in it, and the users, the characters and the covenant, if they appear. */
  segments: z.array(z.strictObject({ last: highest, ids: z.array(z.string()) })),
  /** The segment with the newest version of each roll or offer that changed after its own segment closed. */
  revised: z.record(numberedKeySchema, z.int()),
  /** The dice that everyone has seen the bot roll, by `<user>:<character>`. */
  luck: z.record(
    z.string(),
    z.strictObject({
      who: z.string(),
      /** How often each face, 0 to 9, came up first. */
      stress: counts,
      simple: counts,
      botches: z.int(),
      /** How many stress dice were rolled with 0, 1, 2… botch dice. */
      byBotchDice: z.record(z.string(), z.int()),
    }),
  ),
});
export type LogIndex = z.infer<typeof logIndexSchema>;
export type Segment = LogIndex['segments'][number];
export type Luck = LogIndex['luck'][string];

export function emptyIndex(): LogIndex {
  return { last: {}, segments: [], revised: {}, luck: {} };
}

/** The segment in which a roll or an offer was made. */
export function firstSegmentWith(index: LogIndex, key: string): number | undefined {
  const [sequence, number] = [sequenceOf(key), numberOf(key)];
  const segment = index.segments.findIndex(({ last }) => (last[sequence] ?? 0) >= number);
  return segment < 0 ? undefined : segment;
}

/** The segment that holds its newest version. */
export function segmentWith(index: LogIndex, key: string): number | undefined {
  return index.revised[key] ?? firstSegmentWith(index, key);
}

/** Gives roughly how many bytes the index has grown by. */
function tallyLuck(index: LogIndex, roll: Roll): number {
  const face = roll.faces.die?.[0];
  if (face === undefined || roll.hidden || roll.byHand || roll.check.die === 'none') return 0;
  const key = `${roll.user}:${isNpcRoll(roll) ? '' : (roll.character?.id ?? '')}`;
  const known = index.luck[key];
  const growth = known ? 0 : TALLY_BYTES;
  const luck: Luck = known ?? {
    who: roll.who,
    stress: Array(10).fill(0),
    simple: Array(10).fill(0),
    botches: 0,
    byBotchDice: {},
  };
  if (!known) index.luck[key] = luck;
  luck.who = roll.who;
  luck[roll.check.die][face] = (luck[roll.check.die][face] ?? 0) + 1;
  if (roll.check.die !== 'stress') return growth;
  const botchDice = botchDiceOf(roll.check);
  luck.byBotchDice[botchDice] = (luck.byBotchDice[botchDice] ?? 0) + 1;
  if (roll.verdict === 'Botch') luck.botches++;
  return growth;
}

/** Files an entry of segment `number`. Gives roughly how many bytes the index has grown by. */
export function addToIndex(index: LogIndex, entry: Entry, number: number): number {
  let growth = 0;
  const segment = index.segments[number] ?? { last: {}, ids: [] };
  index.segments[number] = segment;
  const appears = (id: string | undefined): void => {
    if (!id || segment.ids.includes(id)) return;
    segment.ids.push(id);
    growth += NAME_BYTES;
  };
  const file = (key: string): void => {
    const sequence = sequenceOf(key);
    if (numberOf(key) > (index.last[sequence] ?? 0)) {
      if (!segment.last[sequence]) growth += 2 * NAME_BYTES;
      index.last[sequence] = numberOf(key);
      segment.last[sequence] = numberOf(key);
    } else if (segmentWith(index, key) !== number) {
      index.revised[key] = number;
      growth += NAME_BYTES;
    }
  };
  appears(entry.user);
  appears(entry.undoes?.user);
  for (const { path } of entry.changes ?? []) if (path[0] === 'characters' || path[0] === 'covenant') appears(path[1]);
  for (const roll of entry.rolls ?? []) {
    file(roll.key);
    appears(roll.user);
    appears(roll.request?.player);
    appears(roll.character?.id);
    appears(roll.character?.owner);
    growth += tallyLuck(index, roll);
  }
  for (const roll of entry.revised ?? []) file(roll.key);
  for (const offer of entry.offers ?? []) file(offer.key);
  entry.erased?.forEach(file);
  return growth;
}
