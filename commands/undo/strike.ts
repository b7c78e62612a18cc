// Taking a roll back.
import { code } from '../../src/bot/markup.js';
import { charge, costOf, takeBack } from '../../src/bot/rolls/consequences.js';
import { laterEdits } from '../../src/bot/rolls/later-edits.js';
import { isRollOf } from '../../src/bot/rolls/stored.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import type { Roll } from '../../src/saga/entry.js';
import { showKey } from '../../src/saga/ids.js';
import type { Find } from '../../src/saga/vis.js';

function requireMayStrike(turn: Turn, roll: Roll): void {
  if (turn.isStoryguide) return;
  if (roll.request) refuse('A requested roll can be undone only by a storyguide. Ask one.');
  if (roll.veiled) turn.requireStoryguide('undo a search whose die is hidden');
  if (roll.user !== turn.seat.user)
    turn.requireStoryguide(`undo ${isRollOf(roll, turn.seat.user) ? 'a roll made for you' : "someone else's roll"}`);
}

/** A secret search may have taken a source from near the roll's aura. Refusing to undo the aura would give that away. */
function restoreSources(turn: Turn, { changes = [] }: Roll): void {
  for (const { in: collection, key, field, to } of changes) {
    if (collection === 'finds' && !field && to) turn.patch('finds', key, { sourcesNear: (to as Find).sourcesNear });
  }
}

/** Takes back all that a roll did. It stays in history, struck out. */
export async function strikeOut(turn: Turn, roll: Roll): Promise<void> {
  requireMayStrike(turn, roll);
  const [edit] = (await laterEdits(turn, roll)).values();
  if (edit) {
    refuse(
      `${showKey(roll.key)} cannot be undone, because a later change depends on it (${edit}). Undo that first, or use ${code('/character set')}.`,
    );
  }
  restoreSources(turn, roll);
  takeBack(turn, roll, 'undone');
  charge(turn, roll, costOf(roll), {});
  const request = roll.request && turn.get('requests', roll.request.key);
  if (roll.request && request) {
    turn.patch('requests', roll.request.key, {
      answers: request.answers.filter(({ player }) => player !== roll.request?.player),
    });
  }
  turn.revised.push({ ...roll, changes: undefined, struckBy: turn.signature });
}
