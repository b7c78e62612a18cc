// A roll's reply, and the buttons on it.
import { CONFIDENCE_BONUS } from '../../rules/check.js';
import { refuse } from '../../rules/refusal.js';
import { count } from '../../rules/text.js';
import type { Roll } from '../../saga/entry.js';
import { showKey } from '../../saga/ids.js';
import { action } from '../command.js';
import { code } from '../markup.js';
import type { Button, Reply } from '../reply.js';
import type { Turn } from '../turn.js';
import { isMasked, rollCard, type View } from './card.js';
import { spendConfidence, whyNoConfidence } from './confidence.js';
import type { Worked } from './kind.js';
import { isRollOf, requireStanding, reveal, visibleRoll, workOut } from './stored.js';

/** The roll behind a button, for the user who made it or whose character it was made for. */
export async function ownRoll(turn: Turn, key: string | undefined): Promise<Roll> {
  const roll = (await visibleRoll(turn, key)) ?? refuse('That roll is no longer stored.');
  if (!isRollOf(roll, turn.seat.user)) refuse(`That button is for ${roll.who}, who made the roll.`);
  requireStanding(roll);
  return roll;
}

const confidence = action('confidence', async ([key, spentThen], turn) => {
  const roll = await ownRoll(turn, key);
  const spent = roll.confidence ?? 0;
  const worked = workOut(turn, roll);
  // A second tap on the same button only brings the message up to date.
  if (Number(spentThen) !== spent) return asUpdate(turn, worked);
  const revised = await spendConfidence(turn, worked);
  const reply = asUpdate(turn, revised);
  // Pressed on a private copy of a public roll: the table must hear of it too.
  return turn.inPrivate && !roll.hidden ? { ...reply, followUp: rollReply(turn, revised) } : reply;
});

export function asUpdate(turn: Turn, worked: Worked): Reply {
  return {
    ...rollReply(turn, worked, { unmasked: turn.inPrivate && worked.roll.user === turn.seat.user }),
    update: true,
  };
}

export const again = action('again', async ([key], turn) => {
  const roll = await ownRoll(turn, key);
  const repeat = await visibleRoll(turn, roll.repeatedAs);
  if (repeat && !repeat.struckBy)
    refuse(`That was already rolled again, as ${showKey(repeat.key)}. Press the button on that one.`);
  if (!roll.asked) refuse('That roll cannot be repeated. Run its command again.');
  // A button on a secret roll's private message never speaks in public, even once the roll is revealed.
  const secret = turn.inPrivate && (roll.hidden || roll.wasSecret) ? { secret: true } : undefined;
  const answer = await turn.run(roll.asked.command, { ...roll.asked.options, ...secret });
  turn.revised.push({ ...roll, repeatedAs: turn.rolls[0]?.key });
  return answer;
});

/** Reveals a secret roll to the table. Only its keeper may. */
export function revealReply(turn: Turn, roll: Roll): Reply {
  if (!roll.hidden) refuse(`${showKey(roll.key)} is already public. Read it with ${code(`/rolls show ${roll.key}`)}.`);
  if (roll.hidden.owner !== turn.seat.user) refuse(`Only ${roll.who} can reveal that roll.`);
  return rollReply(turn, reveal(turn, roll));
}

const revealAction = action('reveal', async ([key], turn) =>
  revealReply(turn, (await visibleRoll(turn, key)) ?? refuse('That roll is no longer stored.')),
);

function buttonsFor(turn: Turn, worked: Worked): Button[] {
  const { roll, kind } = worked;
  const buttons: Button[] = [];
  if (roll.hidden) buttons.push(revealAction.button('Reveal', [roll.key], 'primary'));
  // Whether a hidden NPC has Confidence left is part of its sheet.
  if (!isMasked(roll) && !whyNoConfidence(turn, worked)) {
    buttons.push(confidence.button(`Confidence +${CONFIDENCE_BONUS}`, [roll.key, roll.confidence ?? 0]));
  }
  if (roll.asked && kind.again !== false)
    buttons.push(again.button(roll.masked ? 'Again' : (kind.again ?? 'Again'), [roll.key]));
  return buttons;
}

/** The reply for one roll: private if the roll is secret. */
export function rollReply(turn: Turn, worked: Worked, view: View = {}): Reply {
  const { roll } = worked;
  const { content, card, told } = rollCard(worked, {
    unmasked: view.unmasked || !!roll.hidden,
    unveiled: view.unveiled,
  });
  const spent = roll.confidence && (!isMasked(roll) || view.unmasked);
  const character = spent && roll.character && !roll.withheld && turn.get('characters', roll.character.id);
  const note = `Spent ${count(roll.confidence ?? 0, 'Confidence Point')}${character ? `; ${character.confidence} left` : ''}`;
  return {
    content,
    card: spent ? { ...card, lines: [...card.lines, note] } : card,
    buttons: roll.struckBy ? [] : [...(told.buttons ?? []), ...buttonsFor(turn, worked)],
    menus: roll.struckBy ? [] : told.menus,
    private: !!roll.hidden,
  };
}
