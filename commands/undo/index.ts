import { mayPlay } from '../../src/bot/characters.js';
import { command } from '../../src/bot/command.js';
import { describeChange } from '../../src/bot/conflicts.js';
import { code, mention, strike } from '../../src/bot/markup.js';
import { user } from '../../src/bot/options.js';
import { dotted, present, type Reply } from '../../src/bot/reply.js';
import { resultText, rollerOf } from '../../src/bot/rolls/card.js';
import { costOf } from '../../src/bot/rolls/consequences.js';
import { rollNumberOption } from '../../src/bot/rolls/history.js';
import { rollReply } from '../../src/bot/rolls/reply.js';
import { requireRoll, requireStanding, revise, visibleRoll } from '../../src/bot/rolls/stored.js';
import { tollText } from '../../src/bot/rolls/wording.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import { listOf } from '../../src/rules/text.js';
import { reversed } from '../../src/saga/draft.js';
import type { Entry, Roll } from '../../src/saga/entry.js';
import { showKey } from '../../src/saga/ids.js';
import { REQUESTED, strikeOut } from './strike.js';

function struckLine(roll: Roll): string {
  const isShown = !roll.masked || !!roll.hidden;
  const cost = isShown && tollText(costOf(roll));
  return dotted(
    strike(`${showKey(roll.key)} ${dotted(rollerOf(roll, isShown), roll.label, resultText(roll))}`),
    cost && `${cost} taken back`,
    roll.request && 'it can be rolled again',
  );
}

/** Told as widely as the rolls were, so that nobody rerolls quietly. */
async function undoRolls(turn: Turn, rolls: readonly Roll[]): Promise<Reply> {
  for (const roll of rolls.toReversed()) await strikeOut(turn, roll);
  const [open, secret] = [rolls.filter(({ hidden }) => !hidden), rolls.filter(({ hidden }) => hidden)];
  const tell = (told: readonly Roll[], isPrivate: boolean): Reply => ({
    content: `${turn.seat.name} undid ${listOf(told.map(({ key }) => showKey(key)))}`,
    card: {
      title: 'Undone',
      lines: told.map(struckLine),
      footer: 'All that it changed is as it was. It stays in history, struck out.',
    },
    private: isPrivate,
  });
  if (open.length > 0) return { ...tell(open, false), followUp: secret.length ? tell(secret, true) : undefined };
  // That a blind roll was made is no secret, and its player must know to make it again.
  const players = secret.flatMap(({ request }) => request?.player ?? []);
  const content = `${turn.seat.name} asks ${listOf(players.map((player) => mention(player)))} to roll again.`;
  return { ...tell(secret, true), followUp: players.length ? { content, ping: players } : undefined };
}

function undoAmendment(turn: Turn, roll: Roll, by: string): Reply {
  const [amendments, last] = [roll.amendments?.slice(0, -1), roll.amendments?.at(-1)];
  if (last?.by.user !== by) refuse(`${showKey(roll.key)} has been amended again since. That must be undone first.`);
  const reply = rollReply(
    turn,
    revise(turn, roll, { check: last.before, amendments: amendments?.length ? amendments : undefined }),
  );
  return { ...reply, content: `${turn.seat.name} undid an amendment: ${reply.content}` };
}

function undoChanges(turn: Turn, { changes = [], did, hidden }: Entry): Reply {
  for (const change of changes) {
    const character = change.in === 'characters' ? turn.get('characters', change.key) : undefined;
    if (character && !mayPlay(turn, character)) refuse(`You can no longer change ${character.name}'s sheet.`);
  }
  const stale = turn.replay(reversed(changes));
  if (stale)
    refuse(
      `That cannot be undone (${did}). ${describeChange(turn, stale)} has changed since, so undo the later change first.`,
    );
  return { content: `${turn.seat.name} undid: ${did}`, private: !!hidden };
}

/** Undefined if nothing of the entry is left to undo, or the speaker may not know of it. */
async function undoEntry(turn: Turn, entry: Entry): Promise<Reply | undefined> {
  const { rolled = [], amended, did, user: by = '' } = entry;
  // A blind roll is hidden even from the player who made it.
  if (by === turn.seat.user && entry.rolls?.some(({ request, hidden }) => request && !turn.maySee(hidden)))
    refuse(REQUESTED);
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
