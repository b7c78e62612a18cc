// A roll's reply, and the buttons on it.
import { CONFIDENCE, CONFIDENCE_BONUS } from '../../rules/check.js';
import { refuse } from '../../rules/refusal.js';
import { count } from '../../rules/text.js';
import { part } from '../../rules/total.js';
import type { Roll } from '../../saga/entry.js';
import { keyIn, numberOf, sequenceOf, showKey } from '../../saga/ids.js';
import { mayPlay } from '../characters.js';
import { action } from '../command.js';
import { bold, code } from '../markup.js';
import { type Button, dotted, present, type Reply } from '../reply.js';
import type { Turn } from '../turn.js';
import { footerOf, resultText, rollCard, rollerOf, type View } from './card.js';
import type { Worked } from './kind.js';
import { requireStanding, reveal, revise, visibleRoll, workOut } from './stored.js';
import { dieLines, sumText } from './wording.js';

/** With no sheet to say otherwise, the Confidence Score that every new magus and companion has. */
const USUAL_CONFIDENCE_SCORE = 1;

/** Why no more Confidence can go on this roll, if none can. */
function whyNoConfidence(turn: Turn, { roll, kind }: Pick<Worked, 'roll' | 'kind'>): string | undefined {
  const spent = roll.confidence ?? 0;
  if (kind.noConfidence || roll.check.die === 'none') return 'Confidence cannot be spent on this kind of roll.';
  if (roll.verdict === 'Botch') return 'Confidence cannot be spent on a botch.';
  if (!roll.character)
    return spent < USUAL_CONFIDENCE_SCORE ? undefined : 'Without a sheet, one Confidence Point is the most.';
  const character = turn.get('characters', roll.character.id);
  if (!character) return 'That character has been deleted.';
  if (spent >= character.confidenceScore)
    return `A Confidence Score of ${character.confidenceScore} allows no more on one roll.`;
  const left = character.confidence - (roll.withheld ? spent : 0);
  return left > 0 ? undefined : `${character.name} has no Confidence Points left.`;
}

/** The roll behind a button, for the user who made it or whose character it was made for. */
export async function ownRoll(turn: Turn, key: string | undefined): Promise<Roll> {
  const roll = (await visibleRoll(turn, key)) ?? refuse('That roll is no longer stored.');
  const { user } = turn.seat;
  if (roll.user !== user && roll.character?.owner !== user)
    refuse(`That button is for ${roll.who}, who made the roll.`);
  requireStanding(roll);
  return roll;
}

const confidence = action('confidence', async ([key, spentThen], turn) => {
  const roll = await ownRoll(turn, key);
  const spent = roll.confidence ?? 0;
  const worked = workOut(turn, roll);
  // A second tap on the same button only brings the message up to date.
  if (Number(spentThen) !== spent) return asUpdate(turn, worked);
  const character = roll.character && turn.get('characters', roll.character.id);
  if (character && !mayPlay(turn, character)) refuse('You no longer play that character.');
  const reason = whyNoConfidence(turn, worked);
  if (reason) refuse(reason);
  const parts = [
    ...roll.check.parts.filter(({ label }) => label !== CONFIDENCE),
    part(CONFIDENCE, CONFIDENCE_BONUS * (spent + 1)),
  ];
  const revised = revise(turn, roll, { ...roll.check, parts }, { confidence: spent + 1 });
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

const again = action('again', async ([key], turn) => {
  const roll = await ownRoll(turn, key);
  if (roll.repeatedAs)
    refuse(`That was already rolled again, as ${showKey(roll.repeatedAs)}. Press the button on that one.`);
  if (!roll.asked) refuse('That roll cannot be repeated. Run its command again.');
  // A button on a private message never speaks in public.
  const secret = turn.inPrivate && (roll.hidden || roll.wasSecret) ? { secret: true } : undefined;
  const answer = await turn.run(roll.asked.command, { ...roll.asked.options, ...secret });
  turn.rolls.unshift({ ...roll, repeatedAs: turn.rolls[0]?.key });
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
  if (!(roll.masked && !roll.hidden) && !whyNoConfidence(turn, worked)) {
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
  const spent = roll.confidence && !(roll.masked && !roll.hidden && !view.unmasked);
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

/** The reply for one roll made several times over: a line each, under their shared sum. */
export function repeatsReply(turn: Turn, rolls: readonly Worked[]): Reply {
  const [first, second] = rolls as [Worked, ...Worked[]];
  if (!second) return rollReply(turn, first);
  const { roll, kind, detail, result } = first;
  const masked = !!roll.masked && !roll.hidden;
  const tally = (['Success', 'Failure', 'Botch'] as const).map((verdict) => {
    const times = rolls.filter((each) => each.roll.verdict === verdict).length;
    return times > 0 && `${verdict} × ${times}`;
  });
  const ease = roll.check.ease === undefined || masked ? '' : ` against Ease Factor ${roll.check.ease}`;
  const title = `${present(ease ? '' : `${rolls.length} rolls`, ...tally).join(', ')}${ease}`;
  const lines = rolls.map((each) =>
    dotted(
      `${showKey(each.roll.key)} ${bold(resultText(each.roll))}`,
      ...(each.result.die
        ? dieLines(each.result.die, [], 'die')
        : (each.kind.tell(each.result, each.detail, each.roll).working ?? [])),
    ),
  );
  const shared =
    !masked &&
    result.die &&
    roll.check.parts.length > 0 &&
    `Each is the ${sumText(roll.check.parts, `${roll.check.die} die`)}`;
  const roller = rollerOf(roll, !masked);
  const byHand = rolls.some((each) => each.roll.byHand) || undefined;
  return {
    content: dotted(roller, title),
    card: {
      author: dotted(roller, !masked && kind.tell(result, detail, roll).subject, roll.label),
      title,
      lines: present(...lines, shared),
      footer: footerOf({ ...first, roll: { ...roll, byHand } }, masked).replace(
        /^\S+/,
        `$& to ${showKey(rolls.at(-1)?.roll.key ?? '')}`,
      ),
    },
    buttons: [
      ...(roll.hidden ? [revealAll.button('Reveal', [roll.key, rolls.length], 'primary')] : []),
      again.button('Again', [roll.key]),
    ],
    private: !!roll.hidden,
  };
}

const revealAll = action('reveal-all', async ([key = '', times], turn) => {
  const keys = Array.from({ length: Number(times) }, (_, index) => keyIn(sequenceOf(key), numberOf(key) + index));
  const rolls = await Promise.all(keys.map((each) => visibleRoll(turn, each)));
  const secrets = rolls.filter((roll): roll is Roll => roll?.hidden?.owner === turn.seat.user && !roll.struckBy);
  if (secrets.length === 0) refuse('Those rolls are already revealed, or undone.');
  return repeatsReply(
    turn,
    secrets.map((roll) => reveal(turn, roll)),
  );
});
