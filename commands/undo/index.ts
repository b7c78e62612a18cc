import { mayPlay } from '../../src/bot/characters.js';
import { command } from '../../src/bot/command.js';
import { describeChange } from '../../src/bot/conflicts.js';
import { code } from '../../src/bot/markup.js';
import { user } from '../../src/bot/options.js';
import { present, type Reply } from '../../src/bot/reply.js';
import { rollNumberOption } from '../../src/bot/rolls/history.js';
import { requireRoll, requireStanding, visibleRoll } from '../../src/bot/rolls/stored.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import { reversed } from '../../src/saga/draft.js';
import type { Entry, Roll } from '../../src/saga/entry.js';
import { showKey } from '../../src/saga/ids.js';
import { amendedReply } from '../rolls/amend.js';
import { undoRolls } from './rolls.js';

async function undoAmendment(turn: Turn, roll: Roll, by: string): Promise<Reply> {
  const [amendments, last] = [roll.amendments?.slice(0, -1), roll.amendments?.at(-1)];
  if (last?.by.user !== by) refuse(`${showKey(roll.key)} has been amended again since. That must be undone first.`);
  const reply = await amendedReply(turn, roll, last.before, amendments?.length ? amendments : undefined);
  return { ...reply, content: `${turn.seat.name} undid an amendment: ${reply.content}` };
}

function undoChanges(turn: Turn, { changes = [], offers = [], did, hidden }: Entry): Reply {
  for (const change of changes) {
    const character = change.in === 'characters' ? turn.get('characters', change.key) : undefined;
    if (character && !mayPlay(turn, character)) refuse(`You can no longer change ${character.name}'s sheet.`);
  }
  const stale = turn.replay(reversed(changes));
  if (stale?.in === 'requests' && stale.to === undefined && stale.field === undefined)
    refuse(`That cannot be undone (${did}), since the request has been used. Press Close on it instead.`);
  if (stale)
    refuse(
      `That cannot be undone (${did}). ${describeChange(turn, stale)} has changed since, so undo the later change first.`,
    );
  // The button that made the changes works again.
  for (const offer of offers) if (offer.taken) turn.offers.push({ ...offer, changes, taken: undefined });
  return { content: `${turn.seat.name} undid: ${did}`, private: !!hidden };
}

/** Undefined if nothing of the entry is left to undo, or the speaker may not know of it. */
async function undoEntry(turn: Turn, entry: Entry): Promise<Reply | undefined> {
  const { rolled = [], amended, did, user: by = '' } = entry;
  // A blind roll is hidden even from the player who made it.
  if (by === turn.seat.user && entry.rolls?.some(({ request, hidden }) => request && !turn.maySee(hidden)))
    refuse('Your last roll was blind, so it can be undone only by a storyguide: the one who asked for it.');
  const found = await Promise.all(present(...rolled, amended).map((key) => visibleRoll(turn, key)));
  const rolls = found.filter((roll): roll is Roll => !!roll && !roll.struckBy);
  if (rolls.length === 0 && !(did && turn.maySee(entry.hidden))) return undefined;
  if (entry.asStoryguide) turn.requireStoryguide('undo that');
  turn.undoable = { undoes: { n: entry.n, user: by } };
  if (rolls[0]) return amended ? undoAmendment(turn, rolls[0], by) : undoRolls(turn, rolls);
  return undoChanges(turn, entry);
}

async function undoLast(turn: Turn, by: string): Promise<Reply | undefined> {
  const undone = new Set<number>();
  for await (const line of turn.saga.backwards(({ cast }) => cast.includes(by))) {
    if (undone.has(line.n) || !line.text.includes(`"${by}"`)) continue;
    const entry = line.parse();
    if (entry.undoes) undone.add(entry.undoes.n);
    const reply = entry.user === by ? await undoEntry(turn, entry) : undefined;
    if (reply) return reply;
  }
  return undefined;
}

export const undo = command({
  name: 'undo',
  description: 'Take back your last command, or a roll by its number',
  examples: ['/undo'],
  options: {
    number: rollNumberOption('The roll to take back, if not your last command'),
    user: user("For a storyguide: take back this user's last command"),
  },
  async run({ number, user: other }, turn) {
    const by = other?.id ?? turn.seat.user;
    if (by !== turn.seat.user) turn.requireStoryguide("undo someone else's command");
    if (!number)
      return (
        (await undoLast(turn, by)) ??
        refuse(`There is nothing to undo. To take back a roll, give its ${code('number')}.`)
      );
    const roll = await requireRoll(turn, number, by);
    requireStanding(roll);
    return undoRolls(turn, [roll]);
  },
});
